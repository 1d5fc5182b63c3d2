"""What tournament policy says of an error, for the head judge to decide on."""

from __future__ import annotations

from msgspec import Struct

from judge.record.message import Message


class Advice(Struct, frozen=True, kw_only=True):
    player: str
    infraction: str
    """A stable name, such as `missed_trigger`; its words are `infraction.<name>`."""
    section: str
    """`IPG 2.1`, `MTR 4.3`."""
    remedy: Message
    rel: str
    """The rules enforcement level."""
    penalty: Message | None = None
    """None where the event gives no penalties."""
