"""Tells a loop of mandatory actions from play that is merely long, or that someone could stop."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from judge.kernel import drift
from judge.kernel.journal import Journal
from judge.kernel.questions import Chooser, Question, Shares
from judge.kernel.things import Seat, T, Thing, all_alike

LONGEST_LAP = 40
"""In rounds of passes."""
MOST_LAPS = 1000
"""How long a loop is followed to see it past the last number that a card looks for."""


class Watched(Protocol):
    journal: Journal
    chooser: Chooser

    def levels(self) -> drift.Levels: ...


Prospect = Literal["repeats", "grows", "up to a player", "runs down", "unknown"]


def watch(game: Watched, go_on: Callable[[], bool]) -> Prospect:
    """Play on, and see whether this can never end.

    It cannot if the same things keep happening, and every number either stays or moves steadily away from
    all that the rules and the cards could compare it with. But a choice that is assumed could go otherwise.
    """
    events, chooser = game.journal.events, game.chooser
    game.chooser = witness = Witness(chooser)

    def lap(rounds: int) -> drift.Trace | None:
        start = len(events)
        return (
            drift.trace(events[start:])
            if all(go_on() and not (witness.free and chooser.has_more_to_say()) for _ in range(rounds))
            else None
        )

    try:
        shapes: list[object] = []
        while len(shapes) < 2 * LONGEST_LAP and (one := lap(1)):
            shapes.append(one.shape)
        size = drift.period(shapes, LONGEST_LAP) if len(shapes) == 2 * LONGEST_LAP else None
        levels, traces = deque[drift.Levels](maxlen=4), deque[drift.Trace](maxlen=3)
        laps = len(shapes) // size if size else 0
        while size and (one := lap(size)):
            laps += 1
            levels.append(game.levels())
            traces.append(one)
            if len(levels) < 4:
                continue
            course = drift.course(levels, traces, laps)
            if course is None:
                break
            if (ahead := course.laps_to_threshold()) is None:
                return "up to a player" if witness.free else "grows" if course.grows else "repeats"
            if course.runs_down:
                return "runs down"
            if laps + ahead > MOST_LAPS:
                break
            if ahead > 4 and lap(size * (ahead - 2)):
                laps += ahead - 2
                levels.clear()
        return "unknown"
    finally:
        game.chooser = chooser


class Witness(Chooser):
    """Passes each question on, and notes whether any left a player a choice."""

    def __init__(self, chooser: Chooser) -> None:
        self.chooser, self.assuming = chooser, chooser.assuming
        self.free = False

    def confirm(
        self, question: Question, objects: Callable[[], Sequence[Thing]] = tuple, usual: bool | None = None
    ) -> bool:
        self.free = True
        return self.chooser.confirm(question, objects, usual)

    def pick(
        self,
        question: Question,
        options: Sequence[T],
        least: int = 1,
        most: int = 1,
        *,
        usual: Sequence[T] | None = None,
        ordered: bool = False,
    ) -> list[T]:
        takes_all = least >= len(options) and not (ordered and not all_alike(options))
        self.free |= not (takes_all or (least == most and all_alike(options)))
        return self.chooser.pick(question, options, least, most, usual=usual, ordered=ordered)

    def number(self, question: Question, least: int, most: int | None, usual: int | None = None) -> int:
        self.free |= least != most
        return self.chooser.number(question, least, most, usual)

    def order(self, player: Seat, triggers: Sequence[T]) -> list[T]:
        self.free |= not all_alike(triggers)
        return self.chooser.order(player, triggers)

    def assign(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None], usual: Shares
    ) -> Shares:
        self.free = True
        return self.chooser.assign(question, recipients, check, usual)

    def forced_assign(
        self, question: Question, check: Callable[[Shares], None], only: Shares, last: bool
    ) -> None:
        self.chooser.forced_assign(question, check, only, last)

    def listed(self, question: Question, fits: Callable[[Sequence[str]], bool]) -> Sequence[str] | None:
        said = self.chooser.listed(question, fits)
        self.free |= said is not None
        return said

    def has_more_to_say(self) -> bool:
        return self.chooser.has_more_to_say()

    def names_waiting(self, question: Question) -> list[str]:
        return self.chooser.names_waiting(question)

    def one_of(self, question: Question, matches: Sequence[T]) -> T:
        self.free |= not all_alike(matches)
        return self.chooser.one_of(question, matches)
