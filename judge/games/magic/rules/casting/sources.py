"""Mana abilities (rule 605), and what a player's permanents could produce with them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache

from msgspec import Struct

from judge.games.magic.model import casting as c
from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Effect, every, walk
from judge.games.magic.model.continuous import Cant, Replace
from judge.games.magic.model.effects import TAP, AddMana, ChooseWord, Move, PayMana, Sacrifice, Search
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import In
from judge.games.magic.model.flow import May, OneOf
from judge.games.magic.model.mana_making import ChosenColor, JustProduced, MoreMana
from judge.games.magic.model.refs import THIS, Chosen, Top
from judge.games.magic.rules.casting.palettes import MOST_MIXED, outcomes
from judge.games.magic.rules.context import Context, Notes
from judge.games.magic.rules.evaluate import count
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import AbilityObj, Mana, Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import adds_mana, listeners
from judge.kernel.errors import Illegal, Undecided

RULES = Rules({"cast.mana": ("601.2g", "601.2f")})


class Way(Struct, frozen=True):
    """One way to get mana from a permanent."""

    source: Obj
    ability: Activated
    option: int
    mana: tuple[Mana, ...]

    @property
    def free(self) -> bool:
        """It only taps, and only adds mana."""
        return self.ability.cost == (TAP,) and isinstance(self.ability.effect, AddMana)

    @property
    def restricted(self) -> bool:
        return any(mana.only_for for mana in self.mana)


def is_mana_ability(ability: Activated, game: State) -> bool:
    return ability.loyalty is None and adds_mana(ability) and not is_slowed_by_library(ability, game)


def is_slowed_by_library(ability: Activated, game: State) -> bool:
    """Whether it would be a mana ability, but for moving a card to or from a library (rule 605.1a)."""
    otherwise_one = ability.loyalty is None and adds_mana(ability)
    return otherwise_one and game.edition != "2014" and _moves_library_card(ability)


@cache
def _moves_library_card(ability: Activated) -> bool:
    parts = list(walk((ability.cost, ability.effect)))
    if any(isinstance(part, Effect) and part.moves_library_cards for part in parts):
        return True
    moves = [part for part in parts if isinstance(part, Move)]
    from_there = In("library") in parts or any(isinstance(part, Top | Search) for part in parts)
    return any(from_there or move.to == "library" for move in moves)


def involves_choice(ability: Activated) -> bool:
    """Whether using it takes a decision besides the kind of mana, so that trying it once proves nothing."""
    return any(
        part == X or isinstance(part, Chosen | ChooseWord | May | OneOf) or "X" in getattr(part, "mana", "")
        for part in walk((ability.cost, ability.effect))
    )


def is_single_use(ability: Activated) -> bool:
    """Whether it uses its source up for no mana, as a land does; a filter or an altar is not."""
    spent = TAP in ability.cost or Sacrifice(THIS) in ability.cost or ability.zones == ("hand",)
    costs_mana = any(isinstance(part, PayMana) for part in ability.cost)
    return spent and not costs_mana and not involves_choice(ability)


def mana_abilities(player: Player, game: State) -> Iterator[tuple[Obj, Activated]]:
    """Those that the player might use in the middle of a payment."""
    for obj in (*game.battlefield, *player.hand, *player.graveyard):
        if obj.controller is player:
            for ability in obj.kit.activated:
                usable = obj.zone in ability.zones and not (obj.tapped and TAP in ability.cost)
                if usable and is_mana_ability(ability, game) and not ability.as_instant:
                    yield obj, ability


def options(ctx: Context, single_use: bool) -> Iterator[tuple[Obj, Activated, int]]:
    for obj, ability in list(mana_abilities(ctx.actor, ctx.game)):
        if is_single_use(ability) == single_use:
            yield from ((obj, ability, option) for option in range(_variety(obj, ability)))


def _variety(obj: Obj, ability: Activated) -> int:
    """In how many ways the kind of mana can be chosen."""
    most = 1
    for part in every(ability.effect, AddMana):
        if not part.is_fixed and not involves_choice(ability):
            with suppress(Undecided):  # Using it says so again.
                most = max(most, len(outcomes(part, Context(obj.game, obj))))
        else:
            most = max(most, len(part.options))
    return most


def meddled_with(game: State) -> bool:
    """Whether anything could make a mana ability do other than it says."""
    watched = {each.effect.on.kind for kind in (Cant, Replace) for each in active(game, kind)}
    more = bool(listeners(game, Kind.MANA)) or any(active(game, MoreMana))
    return more or not watched.isdisjoint((Kind.MANA, Kind.ACTIVATE, Kind.TAP))


def ways(ctx: Context, doubts: list[Undecided] | None = None, spared: Sequence[Obj] = ()) -> list[list[Way]]:
    """For each source that can make mana now, how. Those that the player would miss least come first.

    A source whose mana cannot be worked out is left out, and the reason is added to `doubts`.
    """
    meddling = meddled_with(ctx.game)
    found: dict[Obj, list[Way]] = {}
    for obj, ability, option in list(options(ctx, single_use=True)):
        try:
            if obj not in spared and (mana := _produced(obj, ability, option, meddling)):
                found.setdefault(obj, []).append(Way(obj, ability, option, mana))
        except Undecided as doubt:
            if doubts is not None:
                doubts.append(doubt)
    plenty = Counter(obj.name for obj in found)

    def worth(obj: Obj) -> tuple[object, ...]:
        other_uses = any(not is_mana_ability(ability, obj.game) for ability in obj.kit.activated)
        restricted = any(way.restricted for way in found[obj])
        precious = (obj.zone == "hand", obj.is_a("Creature"), not restricted, other_uses)
        return (*precious, len(found[obj]), -plenty[obj.name])

    return [
        sorted(found[obj], key=lambda way: (not way.free, not way.restricted))
        for obj in sorted(found, key=worth)
    ]


def _produced(obj: Obj, ability: Activated, option: int, meddling: bool) -> tuple[Mana, ...]:
    effect, player = ability.effect, obj.controller
    simple = ability == Activated((TAP,), effect) and not (meddling or obj.is_a("Creature"))
    if simple and isinstance(effect, AddMana):
        lots = outcomes(effect, Context(obj.game, obj))
        return tuple(Mana(letter, obj, effect.only_for) for letter in (lots[option] if lots else ""))
    before = len(player.pool)
    with obj.game.trial():
        try:
            use(obj, ability, option)
        except Illegal:
            return ()
        return player.pool[before:]


def unexplored(ctx: Context) -> Obj | None:
    """A source that might make other mana than a payment's search gets from it."""
    game = ctx.game
    for obj, ability in list(mana_abilities(ctx.actor, game)):
        mixes = (part.times for part in every(ability.effect, AddMana) if part.mixed)
        large = any(count(times, Context(game, obj)) > MOST_MIXED for times in mixes)
        if large or involves_choice(ability):
            with game.trial(), suppress(Illegal):
                use(obj, ability, 0)
                return obj
    for listener in listeners(game, Kind.MANA):
        for part in every(listener.ability.effect, AddMana):
            if len(part.options) > 1 and not isinstance(part.palette, JustProduced | ChosenColor):
                return listener.source
    return None


def use(obj: Obj, ability: Activated, option: int, sparing: tuple[str, ...] = ()) -> None:
    """Activate a mana ability as part of a payment."""
    obj.game.activate_to_pay(obj.controller, obj, ability, Notes(mana_option=option, sparing=sparing))


def tapped_for_mana(ctx: Context) -> Event:
    return Event(Kind.MANA, ctx.source, player=ctx.controller, detail=ctx.notes.mana_added)


@RULES.filter(c.AbilityKind)
def _ability_kind(filter: c.AbilityKind, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or not isinstance(ability := thing.ability, Activated):
        return False
    kinds = {"mana": is_mana_ability(ability, ctx.game), "loyalty": ability.loyalty is not None}
    return kinds.get(filter.name, ability.name == filter.name)
