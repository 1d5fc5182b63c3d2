"""Finality counters (rule 122.1h)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Continuous
from judge.games.magic.model.continuous import Divert, Replace
from judge.games.magic.model.events import dies
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()


_EXILED_INSTEAD = Replace(dies(ITSELF), Divert("exile"))

MECHANIC.phrases("counter_kind", {"finality": "finality"})


@MECHANIC.derived_effects.append
def _is_exiled(permanent: Obj) -> tuple[Continuous, ...]:
    return (_EXILED_INSTEAD,) if "finality" in permanent.counters else ()
