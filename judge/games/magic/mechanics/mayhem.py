"""Mayhem (rule 702.187)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class JustDiscarded(Condition, frozen=True):
    """You discarded this card this turn."""


@MECHANIC.keyword_with_cost("mayhem")
def _mayhem(mayhem: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("mayhem", mayhem.cost, JustDiscarded(), "graveyard")


@MECHANIC.condition(JustDiscarded)
def _just_discarded(condition: JustDiscarded, ctx: Context) -> bool:
    return any(each.detail == "discard" and each.result is ctx.source for each in ctx.game.history)
