"""What an amount comes to."""

from __future__ import annotations

from judge.games.magic.model import amounts as a
from judge.games.magic.model.mana import COLORS, symbols
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import QUANTITIES, inspect, recall, value
from judge.games.magic.rules.evaluate.patterns import this_turn
from judge.games.magic.rules.objects import Obj, Player, Thing


def stat_of(stat: str, thing: Thing) -> int:
    if isinstance(thing, Player):
        return {"life": thing.team.life, "poison": thing.team.poison, "hand size": len(thing.hand)}.get(
            stat, 0
        )
    traits = thing.traits
    if stat == "mana value":  # 202.3e
        x = thing.cast_as.x if thing.cast_as and thing.zone == "stack" else 0
        return traits.mana_value + x * symbols(traits.cost or "").count("X")
    if stat == "loyalty":
        return thing.counters.get("loyalty", 0)
    return {"power": traits.power, "toughness": traits.toughness}.get(stat) or 0


@QUANTITIES.case(a.Variable)
def _variable(amount: a.Variable, ctx: Context) -> int:
    return {"x": ctx.x, "that much": ctx.that_much, "result": ctx.result}[amount.name]


@QUANTITIES.case(a.Count)
def _count(amount: a.Count, ctx: Context) -> int:
    return len(recall(amount.ref, ctx))


@QUANTITIES.case(a.Stat)
def _stat(amount: a.Stat, ctx: Context) -> int:
    from judge.games.magic.rules.evaluate.filters import known

    things = [thing for thing in inspect(amount.ref, ctx) if not isinstance(thing, Obj) or known(thing, ctx)]
    values = [stat_of(amount.stat, thing) for thing in things]
    if amount.combined == "total":
        return sum(values)
    return (max if amount.combined == "greatest" else min)(values, default=0)


@QUANTITIES.case(a.CountersOn)
def _counters_on(amount: a.CountersOn, ctx: Context) -> int:
    return sum(
        number
        for thing in inspect(amount.ref, ctx)
        for kind, number in thing.counters.items()
        if amount.kind in (None, kind)
    )


@QUANTITIES.case(a.Devotion)
def _devotion(amount: a.Devotion, ctx: Context) -> int:  # 700.5
    letters = [letter for letter, color in COLORS.items() if color in amount.colors]
    costs = [obj.traits.cost or "" for obj in ctx.game.permanents(ctx.controller)]
    return sum(any(letter in symbol for letter in letters) for cost in costs for symbol in symbols(cost))


@QUANTITIES.case(a.TimesPaid)
def _times_paid(amount: a.TimesPaid, ctx: Context) -> int:
    casting = ctx if ctx.paid else ctx.source.cast_as
    return casting.paid.get(amount.name, 0) if casting else 0


@QUANTITIES.case(a.TimesThisTurn)
def _times_this_turn(amount: a.TimesThisTurn, ctx: Context) -> int:
    return sum(happening.amount if amount.summed else 1 for happening in this_turn(amount.on, ctx))


@QUANTITIES.case(a.Sum)
def _sum(amount: a.Sum, ctx: Context) -> int:
    return sum(value(term, ctx) for term in amount.terms)


@QUANTITIES.case(a.Times)
def _times(amount: a.Times, ctx: Context) -> int:
    return value(amount.factor, ctx) * value(amount.amount, ctx)


@QUANTITIES.case(a.Half)
def _half(amount: a.Half, ctx: Context) -> int:
    return (value(amount.amount, ctx) + amount.rounded_up) // 2
