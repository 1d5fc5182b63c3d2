"""What an amount comes to."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations

from judge.games.magic.model import amounts as a
from judge.games.magic.model.base import Ref, has
from judge.games.magic.model.continuous import CHOSEN
from judge.games.magic.model.mana import letters_of, symbols
from judge.games.magic.model.refs import Each
from judge.games.magic.model.types import BASIC_LAND_TYPES, PERMANENT_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import fits, inspect, recall, stat_of, value
from judge.games.magic.rules.evaluate.filters import aspect_of, chosen_word, known, places
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules

RULES = Rules()


@RULES.quantity(a.Variable)
def _variable(amount: a.Variable, ctx: Context) -> int:
    return {"x": ctx.x, "that much": ctx.that_much, "result": ctx.result}[amount.name]


@RULES.quantity(a.Count)
def _count(amount: a.Count, ctx: Context) -> int:
    ref = amount.ref
    if isinstance(ref, Each) and places(ref.filter) == ("players",) and has(ref.filter, a.TimesThisTurn):
        return sum(fits(ref.filter, seat, ctx) for seat in ctx.game.seats)  # 800.4i: those who left, too.
    return len(recall(ref, ctx))


@RULES.quantity(a.Stat)
def _stat(amount: a.Stat, ctx: Context) -> int:
    measured = inspect(amount.ref, ctx, amount.stat)
    things = [thing for thing in measured if not isinstance(thing, Obj) or known(thing, ctx)]
    values = [stat_of(amount.stat, thing) for thing in things]
    if amount.combined == "total":
        return sum(values)
    return (max if amount.combined == "greatest" else min)(values, default=0)


@RULES.quantity(a.CountersOn)
def _counters_on(amount: a.CountersOn, ctx: Context) -> int:
    return sum(
        number
        for thing in inspect(amount.ref, ctx)
        for kind, number in thing.counters.items()
        if amount.kind in (None, kind)
    )


@RULES.quantity(a.Devotion)
def _devotion(amount: a.Devotion, ctx: Context) -> int:  # 700.5
    letters = letters_of([chosen_word("color", ctx) if each == CHOSEN else each for each in amount.colors])
    counted = _known_objects(amount.ref, ctx) if amount.ref else ctx.game.permanents(ctx.controller)
    costs = [obj.traits.cost or "" for obj in counted]
    return sum(any(letter in symbol for letter in letters) for cost in costs for symbol in symbols(cost))


@RULES.quantity(a.TimesPaid)
def _times_paid(amount: a.TimesPaid, ctx: Context) -> int:
    casting = ctx if ctx.paid else ctx.source.cast_as
    return casting.paid.get(amount.name, 0) if casting else 0


@RULES.quantity(a.Sum)
def _sum(amount: a.Sum, ctx: Context) -> int:
    return sum(value(term, ctx) for term in amount.terms)


@RULES.quantity(a.Times)
def _times(amount: a.Times, ctx: Context) -> int:
    return value(amount.factor, ctx) * value(amount.amount, ctx)


@RULES.quantity(a.Half)
def _half(amount: a.Half, ctx: Context) -> int:
    return (value(amount.amount, ctx) + amount.rounded_up) // 2


_PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")


def _known_objects(ref: Ref, ctx: Context) -> list[Obj]:
    return [thing for thing in inspect(ref, ctx) if isinstance(thing, Obj) and known(thing, ctx)]


def _kinds(aspect: a.Aspect, obj: Obj) -> Iterable[object]:
    match aspect:
        case "permanent type":
            return obj.traits.types & PERMANENT_TYPES
        case "basic land type":
            return filter(obj.is_a, BASIC_LAND_TYPES)
        case "power" | "mana value":
            return (stat_of(aspect, obj),)
        case "name":
            return (obj.name,) if obj.name else ()
    return aspect_of(aspect, obj)


@RULES.quantity(a.Variety)
def _variety(amount: a.Variety, ctx: Context) -> int:
    return len({kind for obj in _known_objects(amount.ref, ctx) for kind in _kinds(amount.aspect, obj)})


@RULES.quantity(a.PartySize)
def _party_size(_: a.PartySize, ctx: Context) -> int:
    """Each creature fills one place (rule 700.8): the places, less the worst shortage among any of them."""
    creatures = ctx.game.permanents(ctx.controller, "Creature")
    return len(_PARTY) - max(
        size - sum(any(map(obj.is_a, places)) for obj in creatures)
        for size in range(len(_PARTY) + 1)
        for places in combinations(_PARTY, size)
    )
