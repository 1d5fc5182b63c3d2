"""Shield counters (rule 122.1c)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.continuous import Instead, Prevent, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import ITSELF, THIS

MECHANIC = Mechanic()
_REMOVE_ONE = RemoveCounters("shield", 1, THIS)
MECHANIC.counter(
    "shield",
    Replace(On(Kind.DESTROY, ITSELF, Is("object")), Instead(_REMOVE_ONE)),  # By an effect.
    Replace(On(Kind.DAMAGE, ITSELF), Prevent(), _REMOVE_ONE),
)
