"""Numbers that depend on the game."""

from __future__ import annotations

from typing import Literal, TypeAlias

from judge.games.magic.model.base import Amount, Quantity, Ref
from judge.games.magic.model.events import On


class Variable(Quantity, frozen=True):
    """`x`; `that much` (the event's amount); `result` (the last instruction's)."""

    name: str


class Count(Quantity, frozen=True):
    ref: Ref


class Stat(Quantity, frozen=True):
    """`power`, `toughness`, `mana value`, `loyalty`, `life`, `poison` or `hand size`, over some things."""

    stat: str
    ref: Ref
    combined: Literal["total", "greatest", "least"] = "total"


class CountersOn(Quantity, frozen=True):
    kind: str | None
    ref: Ref


class Devotion(Quantity, frozen=True):
    """The mana symbols of these colours in some objects' mana costs. With no `ref`: of your permanents."""

    colors: tuple[str, ...]
    ref: Ref | None = None


class TimesPaid(Quantity, frozen=True):
    """How often the additional or alternative cost with this name was paid for this spell."""

    name: str


class TimesThisTurn(Quantity, frozen=True):
    """How often it has happened this turn; with `summed`, the total of the amounts."""

    on: On
    summed: bool = False
    this_step: bool = False


class Sum(Quantity, frozen=True):
    terms: tuple[Amount, ...]


class Times(Quantity, frozen=True):
    factor: Amount
    amount: Amount


class Half(Quantity, frozen=True):
    amount: Amount
    rounded_up: bool


X = Variable("x")
THAT_MUCH = Variable("that much")


Aspect: TypeAlias = Literal[
    "card type", "permanent type", "basic land type", "creature type", "color", "name", "power", "mana value"
]


class Variety(Quantity, frozen=True):
    """How many different colours, card types, names... there are among some objects."""

    aspect: Aspect
    ref: Ref


class PartySize(Quantity, frozen=True):
    """The number of creatures in your party."""


class Tally(Quantity, frozen=True):
    """What this ability has come to so far: `life lost`, `damage dealt`, `counters removed`, `rolled`."""

    name: str


class EvenShare(Quantity, frozen=True):
    """The amount divided by the number of things, rounded down."""

    amount: Amount
    among: Ref


class GreatestShare(Quantity, frozen=True):
    """How many of the cards belong to the player who owns the most of them."""

    cards: Ref
