"""The tokens that the rules define (rule 111.10), each built when first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from judge.games.magic.model.abilities import Activated, Keyword, static, when
from judge.games.magic.model.amounts import Count, Stat
from judge.games.magic.model.base import Ability, Condition, Cost, Effect, Ref
from judge.games.magic.model.card import Card, Face, face, token
from judge.games.magic.model.conditions import Compare, SorceryTiming
from judge.games.magic.model.continuous import Boost, Change, Gain, MayPlay, Modify, SetPT
from judge.games.magic.model.effects import (
    TAP,
    AddMana,
    Discard,
    Draw,
    GainLife,
    LoseLife,
    Move,
    PayMana,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
    Transform,
)
from judge.games.magic.model.events import On, dies
from judge.games.magic.model.filters import CREATURE, SPELL, Among, In, Is, Not, OwnedBy, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.keyword_actions import Explore, plus_counters
from judge.games.magic.model.mana import ANY_COLOR
from judge.games.magic.model.refs import (
    ACTOR,
    HOST,
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Each,
    Target,
    That,
    Top,
)

_SPENT = Sacrifice(THIS)


def _artifact(subtype: str, cost: Cost, effect: Effect, only: Condition | None = None) -> Face:
    return token(f"Artifact — {subtype}", Activated(cost, effect, only))


def _role(name: str, changes: tuple[Change, ...], *more: Ability) -> Face:
    enchant = Keyword("enchant", quality=CREATURE)
    return face(name, None, "Enchantment — Aura Role", enchant, static(Modify(HOST, changes)), *more)


def _powerstone(subtype: str, *more: Ability) -> Face:
    not_on_nonartifact_spells = Not(all_of(SPELL, Not(Is("Artifact"))))
    mana = Activated((TAP,), AddMana(("C",), only_for=not_on_nonartifact_spells))
    return token(f"Artifact — {subtype}", *more, mana)


def _blood() -> Face:
    discard = Discard(Chosen(all_of("card", In("hand"), OwnedBy(ACTOR))))
    return _artifact("Blood", (PayMana("{1}"), TAP, discard, _SPENT), Draw())


def _junk() -> Face:
    play = seq(Move(Top(1, YOU), "exile"), Apply(MayPlay(Among(That("exiled")))))
    return _artifact("Junk", (TAP, _SPENT), play, SorceryTiming())


def _lander() -> Face:
    fetch = (
        Search(all_of("Basic", "Land", "card")),
        Move(That("found"), "battlefield", tapped=True),
        Shuffle(),
    )
    return _artifact("Lander", (PayMana("{2}"), TAP, _SPENT), seq(*fetch))


def _virtuous() -> Face:
    enchantments = Count(Each(all_of("Enchantment", YOURS)))
    return _role("Virtuous", (Boost(enchantments, enchantments),))


def _young_hero() -> Face:
    grows = when(On("attack", ITSELF), plus_counters(1), Compare(Stat("toughness", THIS), "<=", 3))
    return _role("Young Hero", (Gain(grows),))


PREDEFINED: dict[str, Callable[[], Face]] = {
    "Treasure": lambda: _artifact("Treasure", (TAP, _SPENT), AddMana(ANY_COLOR)),
    "Food": lambda: _artifact("Food", (PayMana("{2}"), TAP, _SPENT), GainLife(3)),
    "Gold": lambda: _artifact("Gold", (_SPENT,), AddMana(ANY_COLOR)),
    "Clue": lambda: _artifact("Clue", (PayMana("{2}"), _SPENT), Draw()),
    "Blood": _blood,
    "Junk": _junk,
    "Lander": _lander,
    "Map": lambda: _artifact(
        "Map", (PayMana("{1}"), TAP, _SPENT), Explore(Target(all_of(CREATURE, YOURS))), SorceryTiming()
    ),
    "Mutagen": lambda: _artifact(
        "Mutagen", (PayMana("{1}"), TAP, _SPENT), plus_counters(1, Target(CREATURE)), SorceryTiming()
    ),
    "Powerstone": lambda: _powerstone("Powerstone"),
    "Vibranium": lambda: _powerstone("Vibranium", Keyword("indestructible")),
    "Shard": lambda: token("Enchantment — Shard", Activated((PayMana("{2}"), _SPENT), seq(Scry(1), Draw()))),
    "Walker": lambda: face("Walker", None, "Creature — Zombie", pt=(2, 2), colors=("black",)),
}
ROLE_TOKENS: dict[str, Callable[[], Face]] = {
    "Cursed": lambda: _role("Cursed", (SetPT(1, 1),)),
    "Monster": lambda: _role("Monster", (Boost(1, 1), Gain(Keyword("trample")))),
    "Royal": lambda: _role("Royal", (Boost(1, 1), Gain(Keyword("ward", (PayMana("{1}"),))))),
    "Sorcerer": lambda: _role("Sorcerer", (Boost(1, 1), Gain(when(On("attack", ITSELF), Scry(1))))),
    "Virtuous": _virtuous,
    "Wicked": lambda: _role("Wicked", (Boost(1, 1),), when(dies(ITSELF), LoseLife(1, OPPONENTS))),
    "Young Hero": _young_hero,
}


class CreateRole(Effect, frozen=True):
    """One Role token attached to each of the creatures."""

    role: str
    on: Ref


@cache
def predefined(name: str) -> Face:
    return (PREDEFINED | ROLE_TOKENS)[name]()


def incubator() -> Card:
    front = _artifact("Incubator", (PayMana("{2}"),), Transform(THIS))
    return Card((front, token("Artifact Creature — Phyrexian", pt=(0, 0))), "transform")
