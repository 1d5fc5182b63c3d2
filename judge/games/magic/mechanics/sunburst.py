"""Sunburst (rule 702.44)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, entering
from judge.games.magic.model.base import Ability
from judge.games.magic.model.casting import ColorsSpent
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.effects import PutCounters, plus_counters
from judge.games.magic.model.filters import Is
from judge.games.magic.model.flow import If
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.layers.derive import copiable

MECHANIC = Mechanic()


@MECHANIC.plain_keyword("sunburst")
def _sunburst(_: Keyword) -> Iterator[Ability]:
    colors = ColorsSpent(THIS)
    yield entering(
        If(Fits(THIS, Is("printed creature")), plus_counters(colors), PutCounters("charge", colors, THIS))
    )


MECHANIC.statuses["printed creature"] = lambda obj: "Creature" in copiable(obj).types
