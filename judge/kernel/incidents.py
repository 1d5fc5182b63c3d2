"""Things that went wrong at the table, as a referee reports them to a game's tournament policy."""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from judge.kernel.things import Seat, StackItem
from judge.record import Message

Deadline: TypeAlias = Literal["choices", "visible", "unseen", "automatic"]
"""What decides by when a trigger must be shown: it has choices to announce, it changes what is on the table,
it changes only what cannot be seen, or it need never be shown."""


class MissedTrigger(NamedTuple):
    player: Seat
    trigger: StackItem | None = None
    """None if it triggered before the scenario starts."""
    turn: int = 0
    step: str = ""


class IllegalAction(NamedTuple):
    player: Seat
    play_went_on: bool


class OutOfOrder(NamedTuple):
    player: Seat
    legal_order: tuple[Message, ...]


Incident: TypeAlias = MissedTrigger | IllegalAction | OutOfOrder
