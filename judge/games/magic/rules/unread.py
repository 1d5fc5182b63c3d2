"""Stops a run as soon as text that the judge cannot read could matter, and says what it sets aside."""

from __future__ import annotations

import re

from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, Unknowable, Unread, UnreadMana, UnreadTrigger
from judge.games.magic.model.aside import Aside, ManaIsAssumed
from judge.games.magic.model.base import Continuous
from judge.games.magic.model.continuous import Instead, Replace
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.in_force import ABILITY_SOURCES, works_in
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import printed
from judge.kernel.errors import Undecided
from judge.record import CardName, say

RULES = Rules()
_DECLARATIONS = ("declare_attackers", "declare_blockers")
_TOLD: Memory[frozenset[tuple[str, str]]] = Memory(frozenset())


def check(game: State) -> None:
    for obj in game.derived(
        "unread", lambda _: game.collect(_if_unread, game.ability_sources()), ABILITY_SOURCES
    ):
        for ability in (*obj.base_kit.unread, *obj.kit.unread):
            if works_in(ability.zones, obj) and _matters_now(ability, game):
                raise _doubt(obj, obj.card.name, ability.clause)
            if obj.zone == "battlefield":
                _tell_of(ability, obj)


def _if_unread(obj: Obj) -> tuple[Obj, ...]:
    return (obj,) if obj.base_kit.unread or obj.kit.unread else ()


def _matters_now(text: Unread, game: State) -> bool:
    if isinstance(text, UnreadMana) or (isinstance(text, Aside) and text.mana):
        return _tracks_mana(game)
    if isinstance(text, Aside):
        return text.combat and game.step in _DECLARATIONS and bool(game.permanents(game.active, "Creature"))
    return True


def _tracks_mana(game: State) -> bool:
    return not game.mana_assumed or any(player.mana_tracked for player in game.seats)


def _tell_of(text: Unread, obj: Obj) -> None:
    game = obj.game
    if (told := (obj.card.name, text.clause)) not in _TOLD[game]:
        _TOLD[game] |= {told}
        game.log("assumption", "aside.set_aside", card=CardName(obj.card.name), clause=text.clause)


@RULES.derived_effects.append
def _watch_what_is_replaced(obj: Obj) -> tuple[Continuous, ...]:
    """An unread replacement effect stops the run when such an event is about to happen."""
    return tuple(
        Replace(replace(each.replaces, whilst=Unknowable(each.clause)), Instead())
        for each in obj.kit.unread
        if isinstance(each, Aside) and each.replaces
    )


@RULES.condition(ManaIsAssumed)
def _mana_is_assumed(condition: ManaIsAssumed, ctx: Context) -> bool:
    if _tracks_mana(ctx.game):
        raise _doubt(ctx.source, ctx.source.card.name, condition.sentence.clause)
    _tell_of(condition.sentence, ctx.source)
    return True


def note_unknown_cards(game: State) -> None:
    """The layers take an unknown card to fit no description, which is an assumption if something asked."""
    for asker, owner, zone in list(game.unseen):
        if not asker.gone and game.once(("unknown card", asker, owner, zone)):
            game.log("assumption", "doubt.unknown_card_assumed", asker=asker, owner=owner, zone=zone)
    game.unseen.clear()


def require_read(card: Obj, zone: str | None = None, face: int | None = None) -> None:
    """The card is about to be used, in that zone or in any way at all."""
    traits = printed(card.card, card.face if face is None else face)
    for ability in (
        *card.game.ruleset.kit(traits.abilities).unread,
        *(card.kit.unread if zone is None else ()),
    ):
        if isinstance(ability, Aside):
            continue
        if zone in ability.zones if zone else not isinstance(ability, UnreadTrigger):
            raise _doubt(CardName(traits.name), traits.name, ability.clause)


def activated_in_order(card: Obj) -> list[Activated | Unread]:
    """A permanent's activated abilities: unread text of another kind is a trigger, or has stopped the run."""
    kinds = (each for each in card.kit.all if isinstance(each, Activated | Unread))
    return [each for each in kinds if not isinstance(each, UnreadTrigger | Aside)]


def require_read_ability(card: Obj, place: int | None, loyalty: int | None) -> None:
    """One ability of a permanent can be used if none of the unread ones could be meant."""
    abilities = activated_in_order(card)
    if card.zone != "battlefield" or (place is None and loyalty is None):
        return require_read(card)
    if place is not None:
        suspects = abilities[place - 1 : place]
    else:  # Abilities with one cost are printed next to each other.
        found = [
            n for n, each in enumerate(abilities) if isinstance(each, Activated) and each.loyalty == loyalty
        ]
        suspects = abilities[max(0, found[0] - 1) : found[-1] + 2] if found else abilities
        suspects = [each for each in suspects if not found or _may_cost(each, loyalty)]
    for ability in suspects:
        if isinstance(ability, Unread):
            raise _doubt(card, card.name, ability.clause)
    return None


def _may_cost(ability: Activated | Unread, loyalty: int | None) -> bool:
    shown = re.match(r"\[?([-+\u2212]?\d+)\]?:", ability.clause) if isinstance(ability, Unread) else None
    return not shown or int(shown[1].replace("\N{MINUS SIGN}", "-")) == loyalty


@RULES.condition(Unknowable)
def _unknowable(condition: Unknowable, ctx: Context) -> bool:
    raise _doubt(ctx.source, ctx.source.card.name, condition.clause)


def _doubt(card: object, name: str, clause: str) -> Undecided:
    parts = [say("doubt.unread", card=card, clause=clause), say("manual.how", name=name)]
    return Undecided("word.sentences", parts=parts)
