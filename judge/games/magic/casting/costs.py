"""The total cost of a spell or ability, and paying it (rules 601.2f to 601.2h)."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from judge.cards.model.base import Cost
from judge.cards.model.continuous import CostChange
from judge.cards.model.effects import PayMana, Tap, TapSymbol
from judge.games.magic.casting import mana
from judge.games.magic.casting.price import Price
from judge.games.magic.context import Context
from judge.games.magic.evaluate import count, execute, matches, value
from judge.games.magic.happening import Happening
from judge.games.magic.in_force import active, used
from judge.kernel.errors import Illegal
from judge.record import CardName

Request = Mapping[str, Any]
"""What the script announced: the keys of the verb in the vocabulary."""


def pay(ctx: Context, cost: Cost, request: Request, purpose: Happening | None = None) -> None:
    """Pay in full or raise `Illegal`. Effects that change costs apply if they match `purpose`."""
    price = Price()
    for part in cost:
        if isinstance(part, PayMana):
            price = price.plus(Price.of(part.mana * count(part.times, ctx), ctx.x))
    if purpose:
        price = _adjusted(price, purpose, ctx)
    ctx.paying, ctx.offered = True, list(request.get("paying", ()))
    # What is tapped for the cost cannot also make mana; what is sacrificed for it can, first.
    for part in cost:
        if isinstance(part, TapSymbol | Tap):
            execute(part, ctx)
    mana.pay(ctx, price, request.get("pay_life"))
    for part in cost:
        if not isinstance(part, TapSymbol | Tap | PayMana):
            execute(part, ctx)
    if ctx.offered:
        raise Illegal("cast.pay", "cost.not_needed", offered=map(CardName, ctx.offered), card=ctx.source)
    ctx.paying = False


def _adjusted(price: Price, purpose: Happening, ctx: Context) -> Price:
    game = ctx.game
    changes = []
    for each in list(active(game, CostChange)):
        if matches(each.effect.on, purpose, each.context) and (
            times := value(each.effect.times, each.context)
        ):
            changes.append((times, each))
    for times, each in sorted(changes, key=lambda change: change[0] < 0):  # Increases come first.
        change = Price.of(each.effect.mana * abs(times))
        price = price.plus(change) if times > 0 else price.minus(change)
        key = "cost.more" if times > 0 else "cost.less"
        game.log(
            "cost", key, rule="cast.total", source=each.source, change=change.written, total=price.written
        )
        used(game, each)
    return price
