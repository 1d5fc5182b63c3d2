"""Parts that look at the turn so far, at how a spell was cast, or at the variety in a group."""

from __future__ import annotations

from typing import Literal, TypeAlias

from judge.games.magic.model.base import Effect, Filter, Quantity, Ref
from judge.games.magic.model.events import On

Aspect: TypeAlias = Literal[
    "card type", "permanent type", "basic land type", "creature type", "color", "name", "power", "mana value"
]


class Involved(Ref, frozen=True):
    """Whatever has had that part in such an event this turn."""

    on: On
    role: Literal["subject", "other", "player", "result"] = "subject"
    """`result`: the new object that a move made."""


class WasCast(Filter, frozen=True):
    """A spell that was cast, or the permanent that it became."""

    origin: str | None = None
    by: Ref | None = None


class Became(Filter, frozen=True):
    """That object, or the one that it was just before its last move."""

    ref: Ref


class ExiledWith(Filter, frozen=True):
    source: Ref


class FromSource(Filter, frozen=True):
    """An ability whose source fits."""

    source: Filter


class Fighting(Filter, frozen=True):
    """A creature's relation in combat to one that fits `other`: `attacking`, `blocking` or `blocked by`."""

    relation: Literal["attacking", "blocking", "blocked by"]
    other: Filter


class AttackedBy(Ref, frozen=True):
    """The player or permanent that it is attacking."""

    attacker: Ref


class Variety(Quantity, frozen=True):
    """How many different colours, card types, names... there are among some objects."""

    aspect: Aspect
    ref: Ref


class PartySize(Quantity, frozen=True):
    """The number of creatures in your party."""


class ManaSpent(Quantity, frozen=True):
    """How much mana was spent to cast it; with `letter`, of that one kind."""

    ref: Ref
    letter: str | None = None


class ColorsSpent(Quantity, frozen=True):
    ref: Ref


class NoteResolution(Effect, frozen=True):
    """Comes first in an ability that asks for `TimesResolved`."""


class TimesResolved(Quantity, frozen=True):
    """How often this ability has resolved this turn, this time included."""


class ColorSymbols(Quantity, frozen=True):
    """The mana symbols of a colour in some objects' mana costs."""

    color: str
    ref: Ref


class TimesThisStep(Quantity, frozen=True):
    on: On


class NthThisTurn(Filter, frozen=True):
    """What the nth such event of the turn happened to."""

    on: On
    nth: int


class Costing(Filter, frozen=True):
    """With exactly that mana cost."""

    mana: str
