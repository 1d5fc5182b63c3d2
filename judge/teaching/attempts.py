"""Says each attempt in full. A ruling points to a line of the file, and a class does not have the file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar, cast

from msgspec.structs import replace

from judge.kernel.setup import Action
from judge.record import CardName, Event, Message, Record, Value, say
from judge.scenario.model import Act, Scenario

_ANNOUNCED = (
    "using", "ability", "loyalty", "modes", "x", "kicker", "replicate", "splice", "divide",
    "against", "paying", "pay_life", "free",
)  # fmt: skip
_CARDS = ("splice", "against", "paying")

V = TypeVar("V", bound=Value)


def in_full(record: Record, scenario: Scenario) -> Record:
    """The record, with what each action announced (X, modes, kicker) and with a card's name for each `id`."""
    entries = (entry for player in scenario.setup.players for zone in player.zones.values() for entry in zone)
    ids = {each.id: say("name.with_id", card=CardName(each.card), id=each.id) for each in entries if each.id}

    def retold(event: Event) -> Event:
        if not (ruling := event.ruling):
            return event
        step, attempt = scenario.script[ruling.index], ruling.attempt
        if isinstance(step, Act) and (particulars := list(_particulars(step.action))):
            attempt = _beside_the_card(attempt, particulars)
        ruling = replace(ruling, attempt=_named(attempt, ids), reason=_named(ruling.reason, ids))
        return replace(event, ruling=ruling)

    return replace(record, events=tuple(map(retold, record.events)))


def _particulars(action: Action) -> Iterator[Message]:
    for key in filter(action.details.__contains__, _ANNOUNCED):
        value = action.details[key]
        if not value and key not in ("x", "loyalty"):
            continue
        if key in _CARDS:
            value = CardName(value) if isinstance(value, str) else [CardName(each) for each in value]
        elif key == "loyalty" and value:
            value = f"{value:+}".replace("-", "−")
        elif key == "kicker" and value > 1:
            key = "multikicker"
        yield say(f"quiz.with_{key}", value=value)


def _beside_the_card(attempt: Message, particulars: list[Message]) -> Message:
    """The targets and the timing are wrapped round the `action` that names the card."""
    if isinstance(action := attempt.values.get("action"), Message):
        return Message(attempt.key, attempt.values | {"action": _beside_the_card(action, particulars)})
    return say("quiz.in_full", attempt=attempt, particulars=particulars)


def _named(value: V, ids: dict[str, Message]) -> V:
    named: Value = value
    if isinstance(value, Message):
        named = Message(value.key, {name: _named(each, ids) for name, each in value.values.items()})
    elif isinstance(value, tuple):
        named = tuple(_named(each, ids) for each in value)
    elif isinstance(value, CardName):
        named = ids.get(value, value)
    return cast(V, named)
