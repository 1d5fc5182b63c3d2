"""Amounts that are worked out from other amounts, and numbers that a player picks."""

from __future__ import annotations

from collections import Counter
from math import isqrt
from typing import Literal

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Condition, Effect, Palette, Quantity, Ref
from judge.games.magic.model.flow import Modal, SetX
from judge.games.magic.model.stacking import CountedModal
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count, execute, holds, players, recall, value
from judge.games.magic.rules.evaluate.filters import aspect_of, known
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()
Combined = Literal["total", "greatest", "least"]


class Over(Quantity, frozen=True):
    """The amount for each of the things, which is `That("item")`, combined."""

    things: Ref
    amount: Amount
    combined: Combined = "total"


class Extreme(Quantity, frozen=True):
    which: Literal["greatest", "least"]
    amounts: tuple[Amount, ...]


class Depending(Quantity, frozen=True):
    condition: Condition
    then: Amount
    otherwise: Amount = 0


class Quotient(Quantity, frozen=True):
    """Rounded down."""

    amount: Amount
    divisor: Amount


class ColorsIn(Quantity, frozen=True):
    """How many colours a palette has; with `letter`, 1 or 0 for that one."""

    palette: Palette
    letter: str | None = None
    reads = ""


class XOf(Quantity, frozen=True):
    """The X that was announced for a spell."""

    spell: Ref


class KindsOfCounter(Quantity, frozen=True):
    among: Ref


class LargestTribe(Quantity, frozen=True):
    """The greatest number of the things that have a creature type in common."""

    among: Ref


class IsPrime(Condition, frozen=True):
    number: Amount


class PickX(SetX, frozen=True):
    """The actor picks X, from `amount` to `most` (None: with no limit)."""

    most: Amount | None = None
    at_random: bool = False
    """The script says how it comes out."""


class PickNumbers(Effect, frozen=True):
    """Each of the players picks a number of 0 or more, for `NumberOf`."""

    by: Ref


class NumberOf(Quantity, frozen=True):
    player: Ref


def _combine(how: Combined, numbers: list[int]) -> int:
    return sum(numbers) if how == "total" else (max if how == "greatest" else min)(numbers, default=0)


@MECHANIC.quantity(Over)
def _over(over: Over, ctx: Context) -> int:
    return _combine(
        over.combined, [value(over.amount, ctx.fork(item=each)) for each in recall(over.things, ctx)]
    )


@MECHANIC.quantity(Extreme)
def _extreme(extreme: Extreme, ctx: Context) -> int:
    return _combine(extreme.which, [value(each, ctx) for each in extreme.amounts])


@MECHANIC.quantity(Depending)
def _depending(amount: Depending, ctx: Context) -> int:
    return value(amount.then if holds(amount.condition, ctx) else amount.otherwise, ctx)


@MECHANIC.quantity(Quotient)
def _quotient(quotient: Quotient, ctx: Context) -> int:
    return count(quotient.amount, ctx) // max(1, value(quotient.divisor, ctx))


@MECHANIC.quantity(ColorsIn)
def _colors_in(colors: ColorsIn, ctx: Context) -> int:
    letters = set(ctx.meanings[type(colors.palette)](colors.palette, ctx))
    return len(letters.intersection(colors.letter or "WUBRG"))


@MECHANIC.quantity(XOf)
def _x_of(amount: XOf, ctx: Context) -> int:
    spells = (each for each in recall(amount.spell, ctx) if isinstance(each, Obj) and each.zone == "stack")
    return sum(spell.cast_as.x for spell in spells if spell.cast_as)


@MECHANIC.quantity(KindsOfCounter)
def _kinds_of_counter(amount: KindsOfCounter, ctx: Context) -> int:
    return len({kind for thing in recall(amount.among, ctx) for kind in thing.counters})


@MECHANIC.effect(PickX)
def _pick_x(pick: PickX, ctx: Context) -> None:
    most = None if pick.most is None else count(pick.most, ctx)
    question = ctx.question("reckoning.which_number" if pick.at_random else "choice.x")
    ctx.x = ctx.game.chooser.number(question, count(pick.amount, ctx), most)


@MECHANIC.effect(PickNumbers)
def _pick_numbers(effect: PickNumbers, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        number = ctx.game.chooser.number(ctx.question("reckoning.a_number"), 0, None)
        ctx.note_tally(f"number of {player.name}", number)
        ctx.game.log("choice", "reckoning.picks", player, number=number)


@MECHANIC.quantity(NumberOf)
def _number_of(amount: NumberOf, ctx: Context) -> int:
    return sum(ctx.notes.tallies.get(f"number of {player.name}", 0) for player in players(amount.player, ctx))


@MECHANIC.quantity(LargestTribe)
def _largest_tribe(amount: LargestTribe, ctx: Context) -> int:
    members = (each for each in recall(amount.among, ctx) if isinstance(each, Obj) and known(each, ctx))
    tribes = Counter(word for each in members for word in aspect_of("creature type", each))
    return max(tribes.values(), default=0)


@MECHANIC.condition(IsPrime)
def _is_prime(condition: IsPrime, ctx: Context) -> bool:
    number = count(condition.number, ctx)
    return number > 1 and all(number % divisor for divisor in range(2, isqrt(number) + 1))


@MECHANIC.effect(CountedModal)
def _counted_modal(modal: CountedModal, ctx: Context) -> None:
    execute(Modal(modal.modes), ctx)
