"""Finality counters (rule 122.1h)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.continuous import Divert, Replace
from judge.games.magic.model.events import dies
from judge.games.magic.model.refs import ITSELF

MECHANIC = Mechanic()


MECHANIC.counter("finality", Replace(dies(ITSELF), Divert("exile")))
