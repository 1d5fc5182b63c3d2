"""What one server will take, and how it refuses the rest."""

from __future__ import annotations

from msgspec import Struct

from judge.record import Message


class Limits(Struct, frozen=True, kw_only=True):
    body_bytes: int = 256 * 1024
    burst: int = 600
    """Requests from one address at once. A whole room may share it."""
    per_second: float = 100
    workers: int = 3
    seconds: float = 10
    """For one ruling. Neither the wait for a worker nor its start counts."""
    megabytes: int = 256
    """For one worker."""
    waiting: int = 200
    """Calls in the queue for a worker."""
    waiting_seconds: float = 60
    rooms: int = 50
    room_hours: int = 24
    """How long a room is kept after its host last moved it on."""
    learners: int = 200
    """In one room."""


class Refusal(Exception):
    """A request that is not served, with the HTTP status that says so."""

    def __init__(self, status: int, reason: Message) -> None:
        self.status, self.reason = status, reason
