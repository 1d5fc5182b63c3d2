"""The four dungeons, room by room from the top. They are in no deck, and so not in the card data."""

from __future__ import annotations

from typing import NamedTuple

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import fetch
from judge.games.magic.mechanics.predefined_tokens import predefined
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Continuous, Effect, Filter, Ref
from judge.games.magic.model.card import face, token
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.continuous import Boost, Cant, Gain, MayPlay, Modify, Must
from judge.games.magic.model.effects import (
    Create,
    Discard,
    Draw,
    GainLife,
    LoseLife,
    Move,
    Reveal,
    Sacrifice,
    Scry,
    Shuffle,
    plus_counters,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, PLAYER, Among, ControlledBy, Not, all_of, any_of
from judge.games.magic.model.flow import Apply, Do, Unless, seq
from judge.games.magic.model.refs import (
    ACTOR,
    CARD_IN_HAND,
    EACH_PLAYER,
    OPPONENTS,
    YOU,
    Both,
    Chosen,
    Remembered,
    Target,
    That,
    Top,
)


class Chamber(NamedTuple):
    name: str
    effect: Effect
    exits: tuple[int, ...] = ()
    """The rooms that its arrows lead to, counted from 1."""


def _each_loses_two_unless(cost: Effect) -> Effect:
    return Do(EACH_PLAYER, Unless(LoseLife(2), (cost,)))


def _own(kind: Filter | str) -> Ref:
    return Chosen(all_of(kind, ControlledBy(ACTOR)))


def _until_your_next_turn(*effects: Continuous) -> Effect:
    return seq(*(Apply(effect, "your next turn") for effect in effects))


_A_CREATURE = Target(CREATURE)
_ATTACKS = On(Kind.ATTACK, Among(_A_CREATURE))
_TREASURE = Create(predefined("Treasure"))
_DISCARD = Discard(Chosen(CARD_IN_HAND))
_OFFERINGS = ("Artifact", "Creature", "Land")
_ONE_OF_EACH = Both(
    tuple(
        Remembered(_own(all_of(kind, *(Not(Among(That(other))) for other in _OFFERINGS[:place]))), kind)
        for place, kind in enumerate(_OFFERINGS)
    )
)
_ATROPAL = face(
    "The Atropal",
    None,
    "Legendary Creature — God Horror",
    Keyword("deathtouch"),
    pt=(4, 4),
    colors=("black",),
)
_THRONE = seq(
    Reveal(Top(10, YOU)),
    Move(Chosen(all_of(CREATURE, Among(That("revealed")))), "battlefield", counters=(("+1/+1", 3),)),
    _until_your_next_turn(Modify(That("moved"), (Gain(Keyword("hexproof")),))),
    Shuffle(),
)
_ATTACKS_ANOTHER = replace(_ATTACKS, other=all_of(PLAYER, Not(Among(YOU))))
_GOAD = _until_your_next_turn(Must(_ATTACKS, goad=True), Must(_ATTACKS_ANOTHER, goad=True))

UNDERCITY = "Undercity"
DUNGEONS = {
    "Lost Mine of Phandelver": (
        Chamber("Cave Entrance", Scry(1), (2, 3)),
        Chamber("Goblin Lair", Create(token("Creature — Goblin", pt=(1, 1), colors=("red",))), (4, 5)),
        Chamber("Mine Tunnels", _TREASURE, (5, 6)),
        Chamber("Storeroom", plus_counters(1, _A_CREATURE), (7,)),
        Chamber("Dark Pool", seq(LoseLife(1, OPPONENTS), GainLife(1)), (7,)),
        Chamber("Fungi Cavern", _until_your_next_turn(Modify(_A_CREATURE, (Boost(-4, 0),))), (7,)),
        Chamber("Temple of Dumathoin", Draw()),
    ),
    "Dungeon of the Mad Mage": (
        Chamber("Yawning Portal", GainLife(1), (2,)),
        Chamber("Dungeon Level", Scry(1), (3, 4)),
        Chamber("Goblin Bazaar", _TREASURE, (5,)),
        Chamber("Twisted Caverns", _until_your_next_turn(Cant(_ATTACKS)), (5,)),
        Chamber("Lost Level", Scry(2), (6, 7)),
        Chamber(
            "Runestone Caverns",
            seq(Move(Top(2, YOU), "exile"), Apply(MayPlay(Among(That("exiled"))), "forever")),
            (8,),
        ),
        Chamber(
            "Muiral's Graveyard", Create(token("Creature — Skeleton", pt=(1, 1), colors=("black",)), 2), (8,)
        ),
        Chamber("Deep Mines", Scry(3), (9,)),
        Chamber("Mad Wizard's Lair", seq(Draw(3), Reveal(That("drawn")), CastOneOf(That("drawn")))),
    ),
    "Tomb of Annihilation": (
        Chamber("Trapped Entry", LoseLife(1, EACH_PLAYER), (2, 4)),
        Chamber("Veils of Fear", _each_loses_two_unless(_DISCARD), (3,)),
        Chamber("Sandfall Cell", _each_loses_two_unless(Sacrifice(_own(any_of(*_OFFERINGS)))), (5,)),
        Chamber("Oubliette", seq(_DISCARD, Sacrifice(_ONE_OF_EACH)), (5,)),
        Chamber("Cradle of the Death God", Create(_ATROPAL)),
    ),
    UNDERCITY: (
        Chamber("Secret Entrance", fetch(all_of("Basic", "Land")), (2, 3)),
        Chamber("Forge", plus_counters(2, _A_CREATURE), (4, 5)),
        Chamber("Lost Well", Scry(2), (5, 6)),
        Chamber("Trap!", LoseLife(5, Target(PLAYER)), (7,)),
        Chamber("Arena", _GOAD, (7, 8)),
        Chamber("Stash", _TREASURE, (8,)),
        Chamber("Archives", Draw(), (9,)),
        Chamber(
            "Catacombs",
            Create(token("Creature — Skeleton", Keyword("menace"), pt=(4, 1), colors=("black",))),
            (9,),
        ),
        Chamber("Throne of the Dead Three", _THRONE),
    ),
}
