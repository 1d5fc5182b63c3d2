"""What the table looks like at one moment."""

from __future__ import annotations

from msgspec import Struct

from judge.record.message import Value


class CardView(Struct, frozen=True, kw_only=True):
    key: int
    """Follows the physical card from zone to zone."""
    name: str
    label: Value
    references: frozenset[str]
    """Every folded name that a script may call it by."""
    zone: str
    owner: str
    controller: str
    cost: str = ""
    types: tuple[str, ...] = ()
    supertypes: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    counters: dict[str, int] = {}
    damage: int = 0
    tapped: bool = False
    summoning_sick: bool = False
    face_down: bool = False
    token: bool = False
    attached_to: Value | None = None
    attacking: Value | None = None
    blocking: tuple[Value, ...] = ()
    blocked: bool = False
    host_key: int | None = None
    blocking_keys: tuple[int, ...] = ()
    """The `key` of what it is attached to, and of those that it blocks: namesakes may share a label."""
    commander_casts: int | None = None
    """For a commander: how often it has been cast from the command zone."""


class StackView(Struct, frozen=True, kw_only=True):
    key: int
    name: str
    label: Value
    references: frozenset[str]
    controller: str
    targets: tuple[Value, ...] = ()


class PlayerView(Struct, frozen=True, kw_only=True):
    name: str
    life: int
    poison: int = 0
    lost: bool = False
    team: str | None = None
    mana: str = ""
    commander_damage: dict[str, int] = {}
    zones: dict[str, tuple[CardView, ...]] = {}

    def mana_count(self, symbol: str = "{") -> int:
        """`mana` is a row of symbols, or for a large pool `1000 × {G}, 1 × {U}`."""
        runs = (run.rpartition(" × ") for run in self.mana.split(", "))
        return sum(int(times or 1) * symbols.count(symbol) for times, _, symbols in runs)


class Table(Struct, frozen=True, kw_only=True):
    turn: int
    step: str
    active: str
    priority: str | None
    stack: tuple[StackView, ...]
    """Top first."""
    players: tuple[PlayerView, ...]
    drawn: bool = False
    """The game ended in a draw."""
