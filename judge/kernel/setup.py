"""A starting position and the things players say they do, as any game receives them.

Names are still the author's references here; the game decides what they point to.
"""

from __future__ import annotations

from typing import Any

from msgspec import Struct


class Entry(Struct, frozen=True, kw_only=True):
    """One line of a zone's set-up."""

    card: str
    line: int = 0
    count: int = 1
    id: str | None = None
    tapped: bool = False
    counters: dict[str, int] = {}
    damage: int = 0
    attached_to: str | None = None
    face_down: bool = False
    summoning_sick: bool = False
    owner: str | None = None
    token: bool = False
    paired_with: str | None = None
    attacking: str | None = None
    blocking: str | None = None
    chosen: tuple[str, ...] = ()
    """What was chosen for it as it entered: a colour, a type, a name, a player."""
    commander: bool = False
    casts: int = 0
    """How often a commander has been cast from the command zone."""


class PlayerSetup(Struct, frozen=True, kw_only=True):
    name: str
    line: int = 0
    zones: dict[str, tuple[Entry, ...]] = {}
    """Only the zones that were written."""
    details: dict[str, Any] = {}
    """The written keys of `Vocabulary.player_keys`."""


class TeamSetup(Struct, frozen=True, kw_only=True):
    name: str
    players: tuple[str, ...]
    life: int | None = None
    poison: int = 0


class CardSetup(Struct, frozen=True, kw_only=True):
    """A card that the scenario defines itself."""

    name: str
    line: int = 0
    details: dict[str, Any] = {}
    """The written keys of `Vocabulary.card_keys`."""


class Setup(Struct, frozen=True, kw_only=True):
    players: tuple[PlayerSetup, ...]
    active: str
    step: str
    turn: int = 1
    first_turn: bool = False
    teams: tuple[TeamSetup, ...] = ()
    cards: tuple[CardSetup, ...] = ()
    options: dict[str, Any] = {}
    """The written keys of `Vocabulary.options`."""
    lines: dict[str, int] = {}
    """The line of each option."""


class Action(Struct, frozen=True, kw_only=True):
    player: str
    verb: str
    subject: str = ""
    """The verb's value, when it is a reference or a word."""
    pairs: tuple[tuple[str, str | None], ...] = ()
    """The verb's value, when it lists things or maps them to others (attackers, blockers)."""
    details: dict[str, Any] = {}
    """The written keys of the verb's `Verb.keys`."""
