"""The interface for programs: run scenarios, read the rulings, ask in a player's words. See docs/api.md.

Every other module of the package is internal.
"""

from __future__ import annotations

from collections.abc import Iterable
from itertools import islice
from os import PathLike, fspath
from typing import Any, NamedTuple

import msgspec

from judge import batch
from judge.record import EXIT_CODES, REPLY_EXIT_CODES, Outcome, Record, Verdict
from judge.record.reply import ReplyOutcome
from judge.referee import run_scenario
from judge.render.json import error_text, to_json
from judge.scenario.model import Scenario
from judge.wording import words_in

__all__ = [
    "Answer",
    "CallTooLong",
    "InvalidScenario",
    "Result",
    "Ruling",
    "Scenario",
    "ask",
    "load",
    "loads",
    "run",
]


class InvalidScenario(ValueError):
    """The text cannot be used. The message gives the file, the line, the cause and a fix."""


class CallTooLong(ValueError):
    """A call has more than 200 messages, or one of more than 4,000 characters."""


class Ruling(NamedTuple):
    step: int
    """The place in the script, from 0."""
    line: int
    player: str | None
    verdict: Verdict
    rules: tuple[str, ...]
    reason: str


class Result(NamedTuple):
    outcome: Outcome
    exit_code: int
    error: str | None
    rulings: tuple[Ruling, ...]
    assumptions: tuple[str, ...]
    warnings: tuple[str, ...]
    data: dict[str, Any]
    """The whole answer, as `judge run --format json` gives it."""


def load(path: str | PathLike[str]) -> list[Scenario]:
    """The scenarios in a file, or the bundled one of that name."""
    return _usable(batch.load(fspath(path)))


def loads(text: str) -> list[Scenario]:
    """The scenarios in a YAML text."""
    return _usable(batch.load_text(text))


def run(scenario: Scenario, language: str = "en", events: bool = True) -> Result:
    """Play a scenario. An unknown card gives the outcome `invalid`; nothing is raised.

    Without `events`, that list is left empty in `data`, which saves most of the time of a long run.
    """
    record = run_scenario(scenario)
    data = msgspec.json.decode(to_json(record, words_in(language, record.game), events))
    return Result(
        record.outcome,
        EXIT_CODES[record.outcome],
        data["error"],
        tuple(
            Ruling(
                each["index"],
                each["line"],
                each["player"],
                each["verdict"],
                tuple(each["rules"]),
                each["reason"],
            )
            for each in data["rulings"]
        ),
        tuple(data["assumptions"]),
        tuple(data["warnings"]),
        data,
    )


class Answer(NamedTuple):
    outcome: ReplyOutcome
    exit_code: int
    value: bool | int | str | None
    text: str
    """The answer in words, or else why there is none."""
    rules: tuple[str, ...]
    data: dict[str, Any]
    """The whole answer, as `judge ask --format json` gives it."""


def ask(messages: str | Iterable[str], language: str | None = None, model: str | None = None) -> Answer:
    """Answer the last question of a call in a player's own words, by default in the call's language.

    `model` restates a call that is unclear (docs/model.md). None leaves it to `JUDGE_MODEL`; "" is none.
    """
    from judge.render.reply import to_data
    from judge.talk import conversation, limits
    from judge.talk.restating.endpoint import configured

    said = [messages] if isinstance(messages, str) else list(islice(messages, limits.MOST_MESSAGES + 1))
    if language not in (None, "en", "fr"):
        raise ValueError(f"language is {language!r}; it can be 'en', 'fr' or None")
    try:
        reply = conversation.ask(said, language, configured(model))
    except limits.OverLimit as refusal:
        raise CallTooLong(words_in(language or "en").text(refusal.reason)) from None
    try:
        encoded = msgspec.json.encode(to_data(reply, words_in(reply.language)))
    except Exception as fault:
        reply = conversation.failed(fault, reply.language)
        encoded = msgspec.json.encode(to_data(reply, words_in(reply.language)))
    data = msgspec.json.decode(encoded)
    text = data["reason"] or data["answer"]["text"]
    return Answer(reply.outcome, REPLY_EXIT_CODES[reply.outcome], reply.value, text, reply.rules, data)


def _usable(loaded: list[Scenario | Record]) -> list[Scenario]:
    for each in loaded:
        if isinstance(each, Record):
            raise InvalidScenario(error_text(each, words_in("en")))
    return [each for each in loaded if isinstance(each, Scenario)]
