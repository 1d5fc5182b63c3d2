"""Sunburst (rule 702.44)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import entering
from judge.games.magic.model.casting import ColorsSpent
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.effects import PutCounters, plus_counters
from judge.games.magic.model.filters import Is
from judge.games.magic.model.flow import If
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.layers.derive import copiable

MECHANIC = Mechanic()


_COLORS = ColorsSpent(THIS)
MECHANIC.plain_keyword(
    "sunburst",
    entering(
        If(Fits(THIS, Is("printed creature")), plus_counters(_COLORS), PutCounters("charge", _COLORS, THIS))
    ),
)


MECHANIC.statuses["printed creature"] = lambda obj: "Creature" in copiable(obj).types
