"""Which kinds of mana an instruction can add as things stand (rules 106.5 and 106.7)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

from judge.games.magic.model import mana_making as m
from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.base import Effect, has, walk
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.flow import If, Seq
from judge.games.magic.model.mana import letters_of
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, holds, inspect
from judge.games.magic.rules.evaluate.filters import chosen_word, known
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


MOST_MIXED = 5
"""Of a larger amount of mana "in any combination", a payment tries only some of the combinations."""


def kinds(effect: AddMana, ctx: Context) -> tuple[str, ...]:
    if effect.palette is None:
        return effect.options
    allowed = set(ctx.meanings[type(effect.palette)](effect.palette, ctx))
    return tuple(option for option in effect.options if option in allowed)


def outcomes(effect: AddMana, ctx: Context) -> tuple[str, ...]:
    """Each lot of mana that it could add."""
    options, times = kinds(effect, ctx), count(effect.times, ctx)
    if effect.one_of_each:
        return ("".join(options),)
    if effect.mixed and times:
        mixes = combinations_with_replacement(options, min(times, MOST_MIXED))
        return tuple("".join(mix).rjust(times, mix[0]) for mix in mixes)
    return tuple(option * times for option in options)


@RULES.palette(m.ChosenColor)
def _chosen(palette: m.ChosenColor, ctx: Context) -> Iterable[str]:
    return (*letters_of([chosen_word("color", ctx)]), *palette.also)


@RULES.palette(m.JustProduced)
def _just_produced(palette: m.JustProduced, ctx: Context) -> Iterable[str]:
    return (ctx.event and ctx.event.detail) or ""


@RULES.palette(m.ColorsAmong)
def _colors_among(palette: m.ColorsAmong, ctx: Context) -> Iterable[str]:
    objects = [thing for thing in inspect(palette.ref, ctx) if isinstance(thing, Obj) and known(thing, ctx)]
    return letters_of({color for obj in objects for color in obj.traits.colors})


@RULES.palette(m.CouldProduce)
def _could_produce(palette: m.CouldProduce, ctx: Context, asked: tuple[Obj, ...] = ()) -> Iterator[str]:
    for obj in inspect(palette.ref, ctx):
        if not isinstance(obj, Obj) or obj in asked or not known(obj, ctx):
            continue
        own = Context(ctx.game, obj)
        abilities: tuple[Activated | Triggered, ...] = (*obj.kit.activated, *obj.kit.triggered)
        for effect in (each for ability in abilities for each in _live(ability.effect, own)):
            if isinstance(effect.palette, m.CouldProduce):
                further = _could_produce(effect.palette, own, (*asked, obj))
                yield from (letter for letter in further if letter in effect.options)
            else:
                yield from "".join(outcomes(effect, own))


def _live(effect: Effect | None, ctx: Context) -> Iterator[AddMana]:
    """The mana instructions that would be reached if the effect resolved now."""
    if isinstance(effect, Seq):
        for each in effect.effects:
            yield from _live(each, ctx)
    elif isinstance(effect, If) and Done() not in walk(effect.condition):
        yield from _live(effect.then if holds(effect.condition, ctx) else effect.otherwise, ctx)
    elif isinstance(effect, AddMana):
        yield effect
    elif has(effect, AddMana):
        raise Undecided("paying.could_produce", card=ctx.source)
