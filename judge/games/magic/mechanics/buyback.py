"""Buyback (rule 702.27)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AdditionalCost
from judge.games.magic.model.base import Effect
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.text import bound_for_graveyard
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.registry import Addition

MECHANIC = Mechanic({"keyword.buyback": ("702.27a", "702.26a")})
MECHANIC.keyword_with_cost("buyback")(lambda buyback: [AdditionalCost(buyback.cost, "buyback")])


class BuyBack(Effect, frozen=True):
    """The last step of resolving."""


@MECHANIC.additions.append
def _last_step(ctx: Context, request: Request) -> Iterator[Addition]:
    if "buyback" in ctx.paid:
        yield Addition(BuyBack())


@MECHANIC.effect(BuyBack)
def _buy_back(effect: BuyBack, ctx: Context) -> None:
    if bound_for_graveyard(ctx):
        ctx.game.log("rule", "buyback.returns", rule="keyword.buyback", card=ctx.source)
        zones.move(ctx.game, [zones.going(ctx.source, "hand")], quietly=True)
