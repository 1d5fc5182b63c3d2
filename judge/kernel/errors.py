"""The three ways in which a step can fail to be simply legal."""

from collections.abc import Callable
from functools import cached_property

from judge.record import Message, Problem, say


class Illegal(Exception):
    """The rules forbid it. `rules` are stable names, which the game's edition turns into numbers."""

    hopeless = False
    """No other moment would do either, so the referee need not look for one."""

    def __init__(self, rules: str | tuple[str, ...], key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.rules = (rules,) if isinstance(rules, str) else rules
        self.reason = say(key, **facts)


class Undecided(Exception):
    """The judge cannot rule, and says what it needs."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.reason = say(key, **facts)


class Exhausted(Undecided):
    """The run has used up its budget. Nothing can be tried after this, in a trial or otherwise."""

    def explain(self, cause: Message) -> None:
        self.reason = say("word.sentences", parts=[self.reason, cause])


class Invalid(Exception):
    """The input cannot be used."""

    def __init__(
        self, cause: Message, line: int | None = None, fix: Message | Callable[[], Message] | None = None
    ) -> None:
        """A `fix` that takes a search can be a function, which is called only if the `problem` is wanted."""
        super().__init__(cause.key)
        self.cause, self._line, self._fix = cause, line, fix

    @cached_property
    def problem(self) -> Problem:
        try:
            fix = self._fix() if callable(self._fix) else self._fix
        except Invalid as graver:
            return graver.problem
        return Problem(cause=self.cause, line=self._line, fix=fix)
