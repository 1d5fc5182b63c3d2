"""Shield counters (rule 122.1c)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Continuous
from judge.games.magic.model.continuous import Instead, Prevent, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()
_REMOVE_ONE = RemoveCounters("shield", 1, THIS)
_SHIELDS = (
    Replace(On(Kind.DESTROY, ITSELF, Is("object")), Instead(_REMOVE_ONE)),  # By an effect.
    Replace(On(Kind.DAMAGE, ITSELF), Prevent(), _REMOVE_ONE),
)

MECHANIC.phrases("counter_kind", {"shield": "shield"})


@MECHANIC.derived_effects.append
def _shields(permanent: Obj) -> tuple[Continuous, ...]:
    return _SHIELDS if "shield" in permanent.counters else ()
