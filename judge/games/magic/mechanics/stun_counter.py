"""Stun counters (rule 122.1d)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.continuous import Instead, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.refs import ITSELF, THIS

MECHANIC = Mechanic()


MECHANIC.counter("stun", Replace(On(Kind.UNTAP, ITSELF), Instead(RemoveCounters("stun", 1, THIS))))
