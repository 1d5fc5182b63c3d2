"""Calls and scenarios. A scenario is only ever read as YAML, never as the name of a file."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from judge import api, batch
from judge.games.magic.cards.catalog import Catalog
from judge.record import CardName, Problem, Record, say
from judge.render import html
from judge.render.json import LISTED_ZONES, error_text, to_data
from judge.render.lesson import Lesson
from judge.teaching.lesson import prepare
from judge.web import endpoints
from judge.web.limits import Refusal
from judge.wording import words_in

MOST_TRIED_MESSAGES = 40
_NAME = "<text>"


def ask(messages: list[str] | str, language: str | None) -> dict[str, Any]:
    try:
        return api.ask(messages, language).data
    except api.CallTooLong as refusal:
        raise Refusal(413, say("word.verbatim", text=str(refusal))) from None


def converse(messages: list[str] | str, language: str | None) -> dict[str, Any]:
    data = ask(messages, language)
    catalog, words = Catalog(), words_in(data["language"])
    names = dict.fromkeys(_cards_in(data["state"]) if data["state"] else ())
    real = (name for name in names if name != "unknown" and catalog.knows(name))
    cards = [{"name": name, "label": words.text(CardName(name))} for name in real]
    return data | {"cards": cards, "choices": _leading_on(messages, data)}


def _leading_on(messages: list[str] | str, data: dict[str, Any]) -> list[str]:
    """The choices are to be buttons, so one that would only bring the same question back is left out."""
    said = [messages] if isinstance(messages, str) else messages
    if len(said) * len(data["choices"]) > MOST_TRIED_MESSAGES:
        return list(data["choices"])
    return [each for each in data["choices"] if api.ask([*said, each], model="").text != data["reason"]]


def _cards_in(state: dict[str, Any]) -> Iterator[str]:
    yield from state["stack"]
    for player in state["players"].values():
        yield from (each["name"] for each in player["battlefield"])
        yield from (name for zone in LISTED_ZONES for name in player[zone])


def run(scenario: str, language: endpoints.Language) -> dict[str, Any]:
    loaded = _loaded(scenario)
    return (
        to_data(loaded, words_in(language)) if isinstance(loaded, Record) else api.run(loaded, language).data
    )


def position(scenario: str, language: endpoints.Language) -> dict[str, Any]:
    lesson = _filmed(scenario)
    if isinstance(lesson, Record):
        return to_data(lesson, words_in(language)) | {"board": None, "choice": None}
    record = lesson.record
    words = words_in(language, record.game)
    board = record.end and html.board(record.end, words, lesson.cards)
    return to_data(record, words) | {"board": board, "choice": _open_choice(record, language)}


def _open_choice(record: Record, language: str) -> dict[str, Any] | None:
    """The question that stopped the run. An option's `answer` is what a `choose` step would say."""
    cause = record.problem and record.problem.cause
    if not cause or cause.key not in ("ask.needs_answer", "ask.needs_assign"):
        return None
    english, words, facts = words_in("en"), words_in(language), cause.values
    options = facts.get("options", ())
    return {
        "player": facts["player"],
        "question": words.sentence(say("web.has_to_choose", player=facts["player"], what=facts["what"])),
        "options": [
            {"answer": english.text(each), "label": words.text(each)}
            for each in (options if isinstance(options, tuple) else (options,))
        ],
    }


def replay(scenario: str, language: endpoints.Language) -> dict[str, Any]:
    lesson = _filmed(scenario)
    if isinstance(lesson, Record):
        raise Refusal(422, say("word.verbatim", text=error_text(lesson, words_in(language)) or ""))
    titled = replace(lesson, name=words_in(language).text(say("web.replay")))
    return {"page": html.replay([titled], titled.title, lambda game: words_in(language, game))}


def _filmed(text: str) -> Lesson | Record:
    loaded = _loaded(text)
    return loaded if isinstance(loaded, Record) else prepare(loaded)


def _loaded(text: str) -> api.Scenario | Record:
    loaded = batch.load_text(text, _NAME)
    if len(loaded) == 1:
        return loaded[0]
    problem = Problem(cause=say("web.one_scenario", count=len(loaded)))
    return Record(file=_NAME, outcome="invalid", problem=problem)
