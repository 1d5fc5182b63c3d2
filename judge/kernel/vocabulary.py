"""The words that a game's scenarios may use. The loader checks a file against these alone."""

from __future__ import annotations

from typing import Literal, TypeAlias

from msgspec import Struct

Shape: TypeAlias = (
    Literal["text", "texts", "reference", "references", "count", "counts", "integer", "flag"]
    | Literal["tally", "entry", "any"]
    | tuple[str, ...]
)
"""What a key's value must be. Plurals load as tuples; a `count` is not negative; a `tally` maps names
to counts; an `entry` is one set-up entry; `any` is plain data that the game checks itself; a tuple lists
the allowed words."""


class Verb(Struct, frozen=True):
    value: Shape | Literal["pairs"] = "reference"
    keys: dict[str, Shape] = {}
    repeatable: bool = False
    """Takes `times`."""
    step: str | None = None
    """For a declaration: the step that it goes on to."""
    required: tuple[str, ...] = ()
    """For a manual step: the keys that it cannot do without."""


class Shortcut(Struct, frozen=True):
    interrupted_in: str
    ends_in: str
    next_turn: bool = False
    """It ends in the following turn."""
    unless_it_stops_a_trigger: bool = False
    """An interruption that keeps an ability from triggering there happens before that step instead."""


class Vocabulary(Struct, frozen=True, kw_only=True):
    steps: tuple[str, ...]
    default_step: str
    zones: tuple[str, ...]
    verbs: dict[str, Verb]
    manual: dict[str, Verb] = {}
    """Changes that the players make by hand. They need no priority."""
    has_policy: bool = False
    """Whether there is tournament policy to advise from, and so the steps `missed` and `noticed`."""
    shortcuts: dict[str, Shortcut] = {}
    options: dict[str, Shape] = {}
    player_keys: dict[str, Shape] = {}
    """A zone that is also named here is set up in this shape, not as a list of cards."""
    card_keys: dict[str, Shape] = {}
    step_synonyms: dict[str, str] = {}
    key_synonyms: dict[str, str] = {}
    """Other words for a verb, a zone or any other key."""
