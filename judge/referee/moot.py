"""Finds out whether the choices that a script leaves open make any difference, by trying each answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from judge.record import CardView, Record

MOST_PLAYS = 32
"""How often one scenario is played before its open choices are taken to matter."""

Guesses = dict[int, int]
"""For the n-th unanswered question of a run, which of its possible answers to take."""


class Fork(NamedTuple):
    """The unanswered question at which a run stopped."""

    ordinal: int
    answers: int
    """How many it has; 0 if there are too many to try."""


def settle(play: Callable[[Guesses], tuple[Record, Fork | None]]) -> Record:
    """The run as written; or, if it stops at choices and all their answers end alike, one of those runs."""
    written, fork = play({})
    if fork is None or not fork.answers:
        return written
    pending, ends = _branches({}, fork), list[Record]()
    for _ in range(MOST_PLAYS):
        guesses = pending.pop()
        record, fork = play(guesses)
        if fork and fork.answers:
            pending += _branches(guesses, fork)
        elif record.problem or (ends and _upshot(record) != _upshot(ends[0])):
            break
        else:
            ends.append(record)
        if not pending:
            return ends[0]
    return written


def _branches(guesses: Guesses, fork: Fork) -> list[Guesses]:
    return [guesses | {fork.ordinal: answer} for answer in reversed(range(fork.answers))]


def _upshot(record: Record) -> object:
    """The verdicts and the last position, without the keys that only count what happened on the way."""
    assert record.end
    zones = [_contents(zone, cards) for player in record.end.players for zone, cards in player.zones.items()]
    table = replace(
        record.end,
        stack=tuple(replace(item, key=0) for item in record.end.stack),
        players=tuple(replace(player, zones={}) for player in record.end.players),
    )
    failures = [event.message for event in record.events if event.kind == "mismatch"]
    return [(ruling.index, ruling.verdict) for ruling in record.rulings], failures, table, zones


def _contents(zone: str, cards: Sequence[CardView]) -> list[CardView]:
    keyless = [replace(card, key=0, host_key=None, blocking_keys=()) for card in cards]
    return keyless if zone == "library" else sorted(keyless, key=lambda card: card.name)
