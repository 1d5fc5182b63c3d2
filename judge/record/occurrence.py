"""What happened in a game, as facts that a question can be put to. Events say the same in words."""

from __future__ import annotations

from msgspec import Struct


class Party(Struct, frozen=True):
    """A player, a card, or an ability under its source's name, as it was at that moment."""

    name: str
    player: str
    """The controller, or the player themselves."""
    key: int | None = None
    """As `CardView.key`. None for a player."""
    kinds: frozenset[str] = frozenset()
    """Its types and subtypes, and `token`, `copy` or `ability`."""
    power: int | None = None
    toughness: int | None = None


class Occurrence(Struct, frozen=True, kw_only=True):
    kind: str
    """One that a trigger can wait for, or `trigger`, `resolve`, `fizzle` or `pay`."""
    subject: Party | None = None
    other: Party | None = None
    player: str | None = None
    detail: str | None = None
    amount: int = 1
    origin: str | None = None
    destination: str | None = None
    cause: Party | None = None
    """What was resolving."""
    told: int = 0
    """How many events had been narrated by then."""
