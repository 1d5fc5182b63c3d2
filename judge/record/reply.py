"""What the judge says to a call in a player's words."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

from judge.record.message import CardName, Message
from judge.record.record import Event
from judge.record.table import Table

ReplyOutcome = Literal["answered", "unclear", "needs", "undecided"]
REPLY_EXIT_CODES: dict[ReplyOutcome, int] = {"answered": 0, "unclear": 2, "needs": 3, "undecided": 3}


class Excerpt(Struct, frozen=True):
    """Official text that may bear on a call. It is reading, and no ruling."""

    source: CardName | str
    """A card, or a rule's number."""
    text: str


class Reply(Struct, frozen=True, kw_only=True):
    outcome: ReplyOutcome
    language: str
    value: bool | int | str | None = None
    text: tuple[Message, ...] = ()
    """The answer and its cause; or else why there is none."""
    rules: tuple[str, ...] = ()
    understood: tuple[Message, ...] = ()
    ignored: tuple[str, ...] = ()
    assumptions: tuple[Message, ...] = ()
    notes: tuple[Message, ...] = ()
    """What the latest messages undid or reworded."""
    readings: tuple[str | Message, ...] = ()
    """What an unclear clause may have meant, to pick from by number."""
    hints: tuple[Message, ...] = ()
    """How to go on from a call that has no answer."""
    excerpts: tuple[Excerpt, ...] = ()
    scenario: str | None = None
    state: Table | None = None
    events: tuple[Event, ...] = ()
    in_full: bool = False
    """The player has asked for every step."""
    seats: tuple[str, ...] = ()
    """The names that stand for the speaker and for an unnamed other player."""
    stand_ins: dict[str, Message] = {}
    """What each card that has no name is, by what the scenario calls it."""
    heard_by: Literal["grammar", "model"] = "grammar"
    internal: bool = False
