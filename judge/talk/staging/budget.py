"""How much work may go into playing a story."""

from __future__ import annotations

from judge.kernel.errors import Undecided
from judge.talk.draft import Data
from judge.talk.guesses import Guesses

MOST_WORK = 100_000
"""A step costs as many as there are events before it, since the game is looked through for each."""
REFUSAL = 4_000
"""What an illegal step costs besides: the referee searches for a moment when it would be legal."""
EVENTS_IN_A_STEP = 10
MOST_SHARES = 5


class TooLong(Undecided):
    def __init__(self) -> None:
        super().__init__("answer.too_long")


class Budget:
    def __init__(self, guesses: Guesses) -> None:
        self._guesses, self._spent = guesses, 0

    def spend_on(self, step: Data, events: int) -> None:
        """Before it is played, since a step that repeats cannot be stopped half-way."""
        times = step.get("times", 1)
        self.spend(times * (events + times * EVENTS_IN_A_STEP))

    def spend(self, work: int) -> None:
        self._spent += work
        if self._spent * self._shares > MOST_WORK:
            raise TooLong

    @property
    def _shares(self) -> int:
        """The first reading leaves room for those that are played after it."""
        if self._guesses.taken:
            return 1
        return min(1 + sum(each.options - 1 for each in self._guesses.met.values() if each.ask), MOST_SHARES)
