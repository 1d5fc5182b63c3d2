"""Mana is made first, and the rest of a cost is paid with what that leaves (rules 601.2g and 601.2h).

A script does not say how the mana is made, so the judge looks for a way that lets all of it be paid.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from judge.games.magic.model.base import Cost, every, has, walk
from judge.games.magic.model.effects import Sacrifice, Tap, TapForPower
from judge.games.magic.model.filters import In
from judge.games.magic.model.refs import THIS, Chosen
from judge.games.magic.rules.casting import sources
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import distinct

MOST_TRIES = 40


class Order(NamedTuple):
    taps_last: bool = False
    """What is to be tapped is chosen once the mana is made, and not before."""
    spared: tuple[Obj, ...] = ()
    """They make no mana."""
    first: sources.Way | None = None
    """A source that is sacrificed for mana before all else, so that the cost finds it in the graveyard."""


Attempt = Callable[[Order, Context], None]


def workable(ctx: Context, cost: Cost, price: Price, attempt: Attempt) -> Order:
    """One in which the attempt succeeds; or else the plain one, to be refused for real."""
    game, plain = ctx.game, Order()
    from_graveyard = In("graveyard") in walk(cost) or (ctx.source.zone == "stack" and ctx.source.has("delve"))
    tracked = price.size and not (game.mana_assumed and not ctx.actor.mana_tracked)
    competes = from_graveyard or has(cost, Chosen, TapForPower)
    if not (tracked and competes) or ctx.notes.mana_option is not None:
        return plain
    pending = [plain]
    if has(cost, Tap, TapForPower) and not ctx.offered:
        pending.append(Order(taps_last=True))
    cracked = _self_sacrificing(ctx) if from_graveyard else []
    pending += [Order(first=way) for way in cracked]
    makers = list(dict.fromkeys(obj for obj, _ in sources.mana_abilities(ctx.actor, game)))
    for tries, order in enumerate(pending):
        if tries == MOST_TRIES:
            raise Undecided("doubt.mana_too_involved", player=ctx.actor, cost=price.written)
        with game.trial():
            try:
                attempt(order, ctx.fork())
                return order
            except Undecided:  # The script may have the answer that a trial lacks.
                return order
            except Illegal:
                spent = [obj for obj in makers if obj.gone or (order.taps_last and obj.tapped_by_judge)]
        further = (order._replace(spared=(*order.spared, obj)) for obj in distinct(spent))
        pending += [] if order.first else further
    if len({way.source for way in cracked}) > 1:
        raise Undecided("paying.unexplored", player=ctx.actor, cost=price.written, card=cracked[0].source)
    return plain


def _self_sacrificing(ctx: Context) -> list[sources.Way]:
    everything = (way for ways in sources.ways(ctx) for way in ways)
    return [way for way in everything if Sacrifice(THIS) in way.ability.cost and not way.source.token]


def left_for_last(part: object) -> bool:
    return any(each.at_random for each in every(part, Chosen))  # 601.2h
