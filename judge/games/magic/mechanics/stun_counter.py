"""Stun counters (rule 122.1d)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Continuous
from judge.games.magic.model.continuous import Instead, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()


_REMOVED_INSTEAD = Replace(On(Kind.UNTAP, ITSELF), Instead(RemoveCounters("stun", 1, THIS)))

MECHANIC.phrases("counter_kind", {"stun": "stun"})


@MECHANIC.derived_effects.append
def _stays_tapped(permanent: Obj) -> tuple[Continuous, ...]:
    return (_REMOVED_INSTEAD,) if "stun" in permanent.counters else ()
