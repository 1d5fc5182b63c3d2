"""What each kind of change does to an object's characteristics, and in which layer."""

from __future__ import annotations

from functools import lru_cache

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import Stat, Times
from judge.games.magic.model.base import Ability, Amount
from judge.games.magic.model.filters import Is, OfChosen
from judge.games.magic.model.mana import mana_value
from judge.games.magic.model.refs import That
from judge.games.magic.model.types import (
    BASIC_LAND_TYPES,
    CARD_TYPES,
    CREATURE_TYPES,
    SUBTYPES_OF,
    SUPERTYPES,
)
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, objects, players, value
from judge.games.magic.rules.evaluate.filters import chosen_word
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.traits import Traits, land_abilities

RULES = Rules()


def with_change(change: c.Change, traits: Traits, ctx: Context) -> Traits:
    result: Traits = ctx.meanings[type(change)](change, traits, ctx)
    return result


class Copied(c.Change, frozen=True):
    """A `CopyOf` whose copiable values have been fixed (rule 707.2)."""

    traits: Traits


@RULES.change(Copied, layer="1")
def _copied(change: Copied, traits: Traits, ctx: Context) -> Traits:
    """A copy of a back face does not get the front's mana value (rule 202.3b)."""
    return replace(
        change.traits, controller=traits.controller, mana_value=mana_value(change.traits.cost or "")
    )


@RULES.change(c.Retain, layer="1")
def _retain(change: c.Retain, traits: Traits, ctx: Context) -> Traits:
    if change.what == "name":
        return replace(traits, name=ctx.source.card.name)
    assert ctx.ability is not None
    return replace(traits, abilities=(*traits.abilities, ctx.ability))


@RULES.change(c.Control, layer="2")
def _control(change: c.Control, traits: Traits, ctx: Context) -> Traits:
    found = players(change.player, ctx)
    return replace(traits, controller=found[0]) if found else traits


class Given(c.Change, frozen=True):
    """A `Control` whose player has been fixed (rule 608.2h)."""

    player: Player


@RULES.change(Given, layer="2")
def _given(change: Given, traits: Traits, ctx: Context) -> Traits:
    return traits if change.player.lost else replace(traits, controller=change.player)  # 800.4a


def _split(words: tuple[str, ...], ctx: Context) -> tuple[frozenset[str], frozenset[str]]:
    """Supertypes and card types; subtypes."""
    if c.CHOSEN in words:
        aspect = "basic land type" if ctx.choice("basic land type") else "creature type"
        words = tuple(chosen_word(aspect, ctx) if word == c.CHOSEN else word for word in words)
    types = frozenset(word for word in words if word in CARD_TYPES or word in SUPERTYPES)
    return types, frozenset(words) - types


def with_types(traits: Traits, types: frozenset[str], subtypes: frozenset[str]) -> Traits:
    subtypes, lost, gained = _retyped(traits.subtypes, types, subtypes)
    abilities = (
        tuple(ability for ability in traits.abilities if ability not in lost) if lost else traits.abilities
    )
    return replace(traits, types=types, subtypes=subtypes, abilities=abilities + gained)


@lru_cache(maxsize=4096)
def _retyped(
    earlier: frozenset[str], types: frozenset[str], subtypes: frozenset[str]
) -> tuple[frozenset[str], tuple[Ability, ...], tuple[Ability, ...]]:
    """A subtype needs its card type (rules 205.1a, 205.3d), and a basic land type brings its mana."""
    orphaned = {word for kind, words in SUBTYPES_OF.items() if kind not in types for word in subtypes & words}
    kept = {word for kind in types & SUBTYPES_OF.keys() for word in orphaned & SUBTYPES_OF[kind]}
    subtypes -= orphaned - kept
    return subtypes, land_abilities(earlier - subtypes), land_abilities(sorted(subtypes - earlier))


@RULES.change(c.AddTypes, layer="4")
def _add_types(change: c.AddTypes, traits: Traits, ctx: Context) -> Traits:
    types, subtypes = _split(change.words, ctx)
    return with_types(traits, traits.types | types, traits.subtypes | subtypes)


@RULES.change(c.AllCreatureTypes, layer="4")
def _all_creature_types(change: c.AllCreatureTypes, traits: Traits, ctx: Context) -> Traits:
    subtypes = traits.subtypes - CREATURE_TYPES if change.lost else traits.subtypes | CREATURE_TYPES
    return with_types(traits, traits.types, subtypes)


@RULES.change(c.RemoveTypes, layer="4")
def _remove_types(change: c.RemoveTypes, traits: Traits, ctx: Context) -> Traits:
    types, subtypes = _split(change.words, ctx)
    return with_types(traits, traits.types - types, traits.subtypes - subtypes)


@RULES.change(c.SetTypes, layer="4")
def _set_types(change: c.SetTypes, traits: Traits, ctx: Context) -> Traits:
    types, subtypes = _split(change.words, ctx)
    kept_types = traits.types.intersection(SUPERTYPES) if types.intersection(CARD_TYPES) else traits.types
    kept_subtypes = traits.subtypes
    for words in SUBTYPES_OF.values():
        if subtypes & words:
            kept_subtypes -= words
    traits = with_types(traits, kept_types | types, kept_subtypes | subtypes)
    if subtypes & BASIC_LAND_TYPES.keys():  # 305.7
        return replace(traits, abilities=land_abilities(sorted(traits.subtypes)))
    return traits


@RULES.change(c.SetColors, layer="5")
def _set_colors(change: c.SetColors, traits: Traits, ctx: Context) -> Traits:
    colors = frozenset(chosen_word("color", ctx) if color == c.CHOSEN else color for color in change.colors)
    return replace(traits, colors=colors | traits.colors if change.keep_others else colors)


@RULES.change(c.Gain, layer="6")
def _gain(change: c.Gain, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, abilities=(*traits.abilities, _settled(change.ability, ctx)))


@RULES.change(c.GainActivated, layer="6")
def _gain_activated(change: c.GainActivated, traits: Traits, ctx: Context) -> Traits:
    gained = (ability for card in objects(change.cards, ctx) for ability in card.kit.activated)
    return replace(traits, abilities=(*traits.abilities, *gained))


def _settled(ability: Ability, ctx: Context) -> Ability:
    """ "Protection from the chosen color" means the colour chosen for the effect's own source."""
    if isinstance(ability, Keyword) and isinstance(ability.quality, OfChosen):
        return replace(ability, quality=Is(chosen_word(ability.quality.aspect, ctx)))
    return ability


@RULES.change(c.Rename, layer="3")
def _rename(change: c.Rename, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, name=change.name)


@RULES.change(c.Lose, layer="6")
@RULES.change(c.CantHave, layer="6")
def _lose(change: c.Lose | c.CantHave, traits: Traits, ctx: Context) -> Traits:
    kept = (
        each for each in traits.abilities if not (isinstance(each, Keyword) and each.name == change.keyword)
    )
    return replace(traits, abilities=tuple(kept))


@RULES.change(c.LoseAllAbilities, layer="6")
def _lose_all(change: c.LoseAllAbilities, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, abilities=())


@RULES.change(c.LoseThisAbility, layer="6")
def _lose_this(change: c.LoseThisAbility, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, abilities=tuple(each for each in traits.abilities if each != ctx.ability))


@RULES.change(c.SetPT, layer="7b")
def _set_pt(change: c.SetPT, traits: Traits, ctx: Context) -> Traits:
    return replace(
        traits,
        power=traits.power if change.power is None else value(change.power, ctx),
        toughness=traits.toughness if change.toughness is None else value(change.toughness, ctx),
    )


def bonus(amount: Amount, ctx: Context) -> int:
    """The X of +X/+X or -X/-X is never negative, except in doubling, and in 2014 (rule 107.1b)."""
    match amount:
        case Times(int(sign), inner) if sign < 0:
            return sign * bonus(inner, ctx)
        case int() | Stat(_, That("each")) | Times(int(), Stat(_, That("each"))):
            return value(amount, ctx)
    return value(amount, ctx) if ctx.game.edition == "2014" else count(amount, ctx)


def with_numbers(change: c.Change, ctx: Context) -> c.Change:
    """With its amounts as they are now."""
    match change:
        case c.Boost(power, toughness):
            return c.Boost(bonus(power, ctx), bonus(toughness, ctx))
        case c.SetPT(power, toughness):
            return c.SetPT(*(None if each is None else value(each, ctx) for each in (power, toughness)))
    return change


@RULES.change(c.Boost, layer="7c")
def _boost(change: c.Boost, traits: Traits, ctx: Context) -> Traits:
    power = bonus(change.power, ctx)
    toughness = power if change.toughness == change.power else bonus(change.toughness, ctx)
    return traits.resized((traits.power or 0) + power, (traits.toughness or 0) + toughness)


@RULES.change(c.SwitchPT, layer="7d")
def _switch(change: c.SwitchPT, traits: Traits, ctx: Context) -> Traits:
    return traits.resized(traits.toughness, traits.power)
