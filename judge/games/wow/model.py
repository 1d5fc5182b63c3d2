"""What a card says, as small typed parts."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

Target: TypeAlias = Literal["character", "ally", "ability"]
"""A hero or ally in play, an ally in play, or an ability card on the chain."""


class Damage(Struct, frozen=True):
    amount: int
    kind: Literal["fire", "shadow", "plain"] = "plain"
    to: Literal["target", "host"] = "target"


class Heal(Struct, frozen=True):
    """Removes up to that much damage from the target."""

    amount: int


class Destroy(Struct, frozen=True):
    """The target."""


class Exhaust(Struct, frozen=True):
    """The target."""


class Interrupt(Struct, frozen=True):
    """The target."""


class Ready(Struct, frozen=True):
    """The card itself."""


class ReturnToHand(Struct, frozen=True):
    """The card itself, from the graveyard that it went to."""


class HostControllerDiscards(Struct, frozen=True):
    """One card, of that player's choice."""


Effect: TypeAlias = (
    Damage | Heal | Destroy | Exhaust | Interrupt | Ready | ReturnToHand | HostControllerDiscards
)
When: TypeAlias = Literal[
    "your_turn", "each_turn", "attacks", "opposing_attack", "destroyed", "host_destroyed"
]


class Power(Struct, frozen=True):
    """A triggered power."""

    when: When
    effect: Effect
    target: Target | None = None
    optional: bool = False


class Limit(Struct, frozen=True):
    """A tag such as Fire Totem (1): how many cards that bear it one player may have in play."""

    tag: str
    most: int


class Card(Struct, frozen=True):
    name: str
    type: Literal["hero", "ally", "totem", "weapon", "equipment", "ability", ""]
    cost: int = 0
    atk: int = 0
    health: int = 0
    keywords: tuple[str, ...] = ()
    strike_cost: int = 0
    limit: Limit | None = None
    target: Target | None = None
    attaches: bool = False
    effect: Effect | None = None
    """What it does as it resolves."""
    powers: tuple[Power, ...] = ()
    stops_opposing_allies: bool = False
    """While it is in play, they cannot attack."""
    unread: str = ""
    """Text that the judge has no rule for."""

    @property
    def permanent(self) -> bool:
        return self.type != "ability" or self.attaches

    @property
    def is_character(self) -> bool:
        return self.type in ("hero", "ally", "totem")
