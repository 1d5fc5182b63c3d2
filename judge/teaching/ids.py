"""Names the card behind each `id`: a class does not have the file that a ruling points to."""

from __future__ import annotations

from typing import TypeVar, cast

from msgspec.structs import replace

from judge.record import CardName, Event, Message, Record, Value, say
from judge.scenario.model import Scenario

V = TypeVar("V", bound=Value)


def with_names(record: Record, scenario: Scenario) -> Record:
    """The record, with a card's name beside each `id` in its rulings."""
    entries = (entry for player in scenario.setup.players for zone in player.zones.values() for entry in zone)
    ids = {each.id: say("name.with_id", card=CardName(each.card), id=each.id) for each in entries if each.id}

    def retold(event: Event) -> Event:
        if not (ruling := event.ruling):
            return event
        ruling = replace(ruling, attempt=_named(ruling.attempt, ids), reason=_named(ruling.reason, ids))
        return replace(event, ruling=ruling)

    return replace(record, events=tuple(map(retold, record.events)))


def _named(value: V, ids: dict[str, Message]) -> V:
    named: Value = value
    if isinstance(value, Message):
        named = Message(value.key, {name: _named(each, ids) for name, each in value.values.items()})
    elif isinstance(value, tuple):
        named = tuple(_named(each, ids) for each in value)
    elif isinstance(value, CardName):
        named = ids.get(value, value)
    return cast(V, named)
