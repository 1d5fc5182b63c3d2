"""Rampage (rule 702.23)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.amounts import Times
from judge.games.magic.model.base import Ability, Quantity
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.flow import pump
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class ExtraBlockers(Quantity, frozen=True):
    """How many creatures block this one beyond the first."""


@MECHANIC.keyword_with_number("rampage")
def _rampage(rampage: Keyword) -> Iterator[Ability]:
    bonus = Times(number(rampage), ExtraBlockers())
    yield when(On(Kind.BLOCKED, ITSELF), pump(bonus, bonus))


@MECHANIC.quantity(ExtraBlockers)
def _extra_blockers(amount: ExtraBlockers, ctx: Context) -> int:
    return max(0, sum(ctx.source in obj.blocking for obj in ctx.game.battlefield) - 1)
