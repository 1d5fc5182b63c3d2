"""Where a story leaves something open, the judge takes one reading and can come back to try the others."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from judge.record import Message

T = TypeVar("T")
HOW_MANY = "how many"
"""The guess that "how many does it take?" asks for. Its options count from one."""


WHICH = "which one"
"""The guess that "which one can?" asks for."""
WHOSE = "whose"
"""With a card's name: the guess at its side, which is doubted if the card plays no part there."""


class Guess(NamedTuple):
    options: int
    ask: Message | None
    """The question that settles it, if the answer has to be the same whichever way it goes."""


class Guesses:
    def __init__(self, taken: Mapping[Hashable, int] | None = None) -> None:
        self.taken = dict(taken or {})
        self.met: dict[Hashable, Guess] = {}

    def pick(self, key: Hashable, options: Sequence[T], ask: Message | None = None) -> T:
        """The likeliest comes first. With no `ask`, the others serve only if the story fails."""
        if len(options) > 1:
            self.met[key] = Guess(len(options), ask)
        return options[min(self.taken.get(key, 0), len(options) - 1)]


class Impossible(Exception):
    """The story cannot have gone as it was read."""

    def __init__(self, reason: Message, rules: tuple[str, ...] = ()) -> None:
        super().__init__(reason.key)
        self.reason, self.rules = reason, rules


class NotFollowed(Exception):
    """Each word of a clause is known, and still the judge cannot tell what it is about."""

    def __init__(self, reason: Message | None = None, text: str = "") -> None:
        super().__init__(text)
        self.reason, self.text = reason, text
