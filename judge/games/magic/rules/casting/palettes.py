"""Which kinds of mana an instruction can add as things stand (rules 106.5 and 106.7)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement

from msgspec.structs import astuple

from judge.games.magic.model import mana_making as m
from judge.games.magic.model.abilities import Activated, Triggered, Unread
from judge.games.magic.model.base import Effect, Node, walk
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.continuous import CostChange
from judge.games.magic.model.effects import AddMana, PayMana
from judge.games.magic.model.flow import If, Seq
from judge.games.magic.model.mana import ANY_COLOR, COLORS
from judge.games.magic.rules import commander
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, holds, inspect
from judge.games.magic.rules.evaluate.filters import chosen_word, known
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.registry import Registry
from judge.games.magic.rules.traits import land_abilities
from judge.kernel.errors import Undecided

PALETTES: Registry[Iterable[str]] = Registry()
MOST_MIXED = 5
"""Of a larger amount of mana "in any combination", a payment tries only some of the combinations."""


def kinds(effect: AddMana, ctx: Context) -> tuple[str, ...]:
    if not isinstance(effect, m.Produce) or effect.palette is None:
        return effect.options
    allowed = set(PALETTES(effect.palette, ctx))
    return tuple(option for option in effect.options if option in allowed)


def outcomes(effect: AddMana, ctx: Context) -> tuple[str, ...]:
    """Each lot of mana that it could add."""
    options, times = kinds(effect, ctx), count(effect.times, ctx)
    if isinstance(effect, m.Produce) and effect.one_of_each:
        return ("".join(options),)
    if isinstance(effect, m.Produce) and effect.mixed and times:
        mixes = combinations_with_replacement(options, min(times, MOST_MIXED))
        return tuple("".join(mix).rjust(times, mix[0]) for mix in mixes)
    return tuple(option * times for option in options)


def _letters(colors: Iterable[str]) -> list[str]:
    return [letter for letter, color in COLORS.items() if color in colors]


@PALETTES.case(m.ChosenColor)
def _chosen(palette: m.ChosenColor, ctx: Context) -> Iterable[str]:
    return (*_letters([chosen_word("color", ctx)]), *palette.also)


@PALETTES.case(m.JustProduced)
def _just_produced(palette: m.JustProduced, ctx: Context) -> Iterable[str]:
    return (ctx.event and ctx.event.detail) or ""


@PALETTES.case(m.ColorsAmong)
def _colors_among(palette: m.ColorsAmong, ctx: Context) -> Iterable[str]:
    objects = [thing for thing in inspect(palette.ref, ctx) if isinstance(thing, Obj) and known(thing, ctx)]
    return _letters({color for obj in objects for color in obj.traits.colors})


@PALETTES.case(m.CouldProduce)
def _could_produce(palette: m.CouldProduce, ctx: Context, asked: tuple[Obj, ...] = ()) -> Iterator[str]:
    for obj in inspect(palette.ref, ctx):
        if not isinstance(obj, Obj) or obj in asked or not known(obj, ctx):
            continue
        own = Context(ctx.game, obj)
        abilities: tuple[Activated | Triggered, ...] = (*obj.kit.activated, *obj.kit.triggered)
        for effect in (each for ability in abilities for each in _live(ability.effect, own)):
            if isinstance(effect, m.Produce) and isinstance(effect.palette, m.CouldProduce):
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
    elif any(isinstance(part, AddMana) for part in walk(effect)):
        raise Undecided("paying.could_produce", card=ctx.source)


@PALETTES.case(m.CommanderIdentity)
def _identity(palette: m.CommanderIdentity, ctx: Context) -> Iterator[str]:  # 903.4
    for card in commanders(ctx.controller, ctx):
        for face in card.card.faces:
            yield from (*_letters(face.colors), *(face.cost or ""))
            yield from _symbols_in((*land_abilities(face.subtypes), *face.abilities), card)


def commanders(player: Player, ctx: Context) -> list[Obj]:
    found = commander.cards_of(ctx.game, player)
    if not found:
        raise Undecided("paying.no_commander", card=ctx.source, player=player)
    return found


def _symbols_in(part: object, card: Obj) -> Iterator[str]:
    if isinstance(part, Unread):
        raise Undecided("doubt.unread", card=card, clause=part.clause)
    if isinstance(part, AddMana) and not set(ANY_COLOR) <= set(part.options):
        yield from "".join(part.options)
    elif isinstance(part, PayMana | CostChange):
        yield from part.mana
    elif isinstance(part, tuple | Node):
        for each in part if isinstance(part, tuple) else astuple(part):
            yield from _symbols_in(each, card)
