"""Picks, from all that was narrated, the few events that explain an answer."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from judge.record import Event, Message
from judge.referee.evidence import names_in

MOST_CAUSES = 3
_TELLING = {
    "rule": 5,
    "state": 4,
    "cost": 3,
    "damage": 3,
    "trigger": 3,
    "life": 2,
    "effect": 2,
    "move": 2,
    "game": 1,
    "draw": 1,
    "order": 2,
    "choice": 3,
}
"""How much an event of each kind explains."""
_ROUTINE = (
    "resolve.resolves",
    "cost.taps",
    "cost.pays_with",
    "commander.no_tax",
    "move.draw_unknown",
    "move.shuffle",
    "state.tokens_vanish",
    "effect.tap",
    "effect.untap",
)
_BY_MEASURE = {
    "cost": {"cost": 6},
    "triggers": {"trigger": 6},
    "first": {"order": 6, "stacked": 4, "cast": 3, "activate": 3},
    "damage": {"damage": 5},
    "total": {"life": 4},
    "gain": {"life": 5},
    "lose": {"life": 5},
    "makes": {"trigger": 4},
}


def causes(
    events: Sequence[Event], about: Collection[str], measure: str, most: int = MOST_CAUSES
) -> list[Event]:
    """`about` are the folded names of the cards and players that the question is about."""
    weights = _TELLING | _BY_MEASURE.get(measure, {})
    scored: dict[str, tuple[int, int, Event]] = {}
    for place, event in enumerate(events):
        weight = 6 if event.kind == "resolve" else weights.get(event.kind, 0)
        if (
            not weight
            or event.message.key in _ROUTINE
            or (event.kind == "cost" and measure != "cost" and not event.rules)
        ):
            continue
        concerns = not about or any(name in about for name in names_in(event.message))
        if concerns or weight > 4:
            scored[repr(event.message)] = (weight + 2 * concerns + bool(event.rules), place, event)
    best = sorted(scored.values(), key=lambda each: each[:2], reverse=True)[:most]
    return [event for _, _, event in sorted(best, key=lambda each: each[1])]


def messages(events: Sequence[Event]) -> list[Message]:
    return [each.message for each in events]
