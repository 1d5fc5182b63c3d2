"""The ways in which a model's help comes to nothing."""

from __future__ import annotations

from judge.record import Message, Reply, say


class NoHelp(Exception):
    """There is no restatement, and no use in asking again."""

    def __init__(self, key: str, /, **facts: object) -> None:
        super().__init__(key)
        self.cause = say(key, **facts)


class Refused(Exception):
    """The restatement cannot be used as it is.

    `cause` is for the player, and so holds none of the model's own words. `advice` is for the model's second
    try. `reply` stands in for the refusal if that fails too: it asks for a missing fact,
    or rules on a step that the model stands by.
    """

    def __init__(self, cause: Message | str, advice: str, reply: Reply | None = None) -> None:
        super().__init__(advice)
        self.cause = say(cause) if isinstance(cause, str) else cause
        self.advice, self.reply = advice, reply
