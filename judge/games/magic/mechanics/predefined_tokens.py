"""The tokens that the rules define (rule 111.10), each built when first asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from judge.games.magic.mechanics.explore import Explore
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, Keyword
from judge.games.magic.model.base import Ability, Condition, Cost, Effect
from judge.games.magic.model.card import Face, face, token
from judge.games.magic.model.conditions import SorceryTiming
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.effects import (
    TAP,
    AddMana,
    Discard,
    Draw,
    GainLife,
    Move,
    PayMana,
    Sacrifice,
    Scry,
    Search,
    Shuffle,
    plus_counters,
)
from judge.games.magic.model.filters import CREATURE, SPELL, Among, In, Is, Not, OwnedBy, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.mana import ANY_COLOR
from judge.games.magic.model.refs import ACTOR, THIS, YOU, YOURS, Chosen, Target, That, Top

MECHANIC = Mechanic()


_SPENT = Sacrifice(THIS)


def artifact_token(subtype: str, cost: Cost, effect: Effect, only: Condition | None = None) -> Face:
    return token(f"Artifact — {subtype}", Activated(cost, effect, only))


def _powerstone(subtype: str, *more: Ability) -> Face:
    not_on_nonartifact_spells = Not(all_of(SPELL, Not(Is("Artifact"))))
    mana = Activated((TAP,), AddMana(("C",), only_for=not_on_nonartifact_spells))
    return token(f"Artifact — {subtype}", *more, mana)


def _blood() -> Face:
    discard = Discard(Chosen(all_of("card", In("hand"), OwnedBy(ACTOR))))
    return artifact_token("Blood", (PayMana("{1}"), TAP, discard, _SPENT), Draw())


def _junk() -> Face:
    play = seq(Move(Top(1, YOU), "exile"), Apply(MayPlay(Among(That("exiled")))))
    return artifact_token("Junk", (TAP, _SPENT), play, SorceryTiming())


def _lander() -> Face:
    fetch = (
        Search(all_of("Basic", "Land", "card")),
        Move(That("found"), "battlefield", tapped=True),
        Shuffle(),
    )
    return artifact_token("Lander", (PayMana("{2}"), TAP, _SPENT), seq(*fetch))


PREDEFINED: dict[str, Callable[[], Face]] = {
    "Treasure": lambda: artifact_token("Treasure", (TAP, _SPENT), AddMana(ANY_COLOR)),
    "Food": lambda: artifact_token("Food", (PayMana("{2}"), TAP, _SPENT), GainLife(3)),
    "Gold": lambda: artifact_token("Gold", (_SPENT,), AddMana(ANY_COLOR)),
    "Clue": lambda: artifact_token("Clue", (PayMana("{2}"), _SPENT), Draw()),
    "Blood": _blood,
    "Junk": _junk,
    "Lander": _lander,
    "Map": lambda: artifact_token(
        "Map", (PayMana("{1}"), TAP, _SPENT), Explore(Target(all_of(CREATURE, YOURS))), SorceryTiming()
    ),
    "Mutagen": lambda: artifact_token(
        "Mutagen", (PayMana("{1}"), TAP, _SPENT), plus_counters(1, Target(CREATURE)), SorceryTiming()
    ),
    "Powerstone": lambda: _powerstone("Powerstone"),
    "Vibranium": lambda: _powerstone("Vibranium", Keyword("indestructible")),
    "Shard": lambda: token("Enchantment — Shard", Activated((PayMana("{2}"), _SPENT), seq(Scry(1), Draw()))),
    "Walker": lambda: face("Walker", None, "Creature — Zombie", pt=(2, 2), colors=("black",)),
}


@cache
def predefined(name: str) -> Face:
    return PREDEFINED[name]()


MECHANIC.phrases("predefined", {name.lower(): name for name in PREDEFINED})
MECHANIC.rule("token", "<predefined> token[s]")(predefined)
