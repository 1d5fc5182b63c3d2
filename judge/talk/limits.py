"""How much a call may say, and how much work goes into following it."""

from __future__ import annotations

from collections.abc import Sequence
from time import thread_time

from judge.record import Message, say
from judge.talk.clauses import Budget

LONGEST_MESSAGE = 4_000
MOST_MESSAGES = 200
LONGEST_SENTENCE = 120
"""In words."""
MOST_DOUBTS = 6
"""How many unclear clauses are quoted at a time."""
MOST_STEPS = 60_000
SECONDS_TO_HEAR = 1.4
SECONDS_IN_ALL = 1.75
"""With the search for likely readings. What is left of two seconds is for the step that is under way."""


class OverLimit(ValueError):
    def __init__(self, reason: Message) -> None:
        super().__init__(reason.key)
        self.reason = reason


def check(messages: Sequence[str], before: int = 0) -> None:
    """`before` is how many messages the call has had."""
    if before + len(messages) > MOST_MESSAGES:
        raise OverLimit(say("reply.too_many_messages", most=MOST_MESSAGES))
    for number, message in enumerate(messages, before + 1):
        if len(message) > LONGEST_MESSAGE:
            raise OverLimit(say("reply.message_too_long", number=number, most=LONGEST_MESSAGE))


class Allowance(Budget):
    """Steps differ too much in cost to bound the time by themselves, so the processor's time counts too."""

    def __init__(self, seconds: float = SECONDS_TO_HEAR) -> None:
        super().__init__(MOST_STEPS)
        self._began, self._seconds = thread_time(), seconds

    @property
    def seconds_used(self) -> float:
        return thread_time() - self._began

    def spend(self, steps: int) -> None:
        if self.seconds_used > self._seconds:
            self.left = -1
        super().spend(steps)
