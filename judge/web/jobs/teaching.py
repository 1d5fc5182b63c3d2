"""The bundled course, and a live quiz's questions."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from judge import api
from judge.kernel.errors import Invalid
from judge.record import Record, say
from judge.render import handout, html
from judge.render.lesson import Lesson
from judge.teaching.course_file import Listed, bundled_course
from judge.teaching.exam import draw
from judge.teaching.lesson import prepare
from judge.web.endpoints import MOST_QUESTIONS
from judge.web.limits import Refusal
from judge.web.questions import Question, Situation, Solution
from judge.wording import words_in


@cache
def _listed() -> dict[str, Listed]:
    """A request's name is only ever a key of this."""
    return {Path(each.file).stem: each for each in bundled_course()}


@cache
def course(language: str) -> dict[str, Any]:
    words = words_in(language)
    chapters: dict[str, list[dict[str, Any]]] = {}
    for name, listed in _listed().items():
        scenario = api.load(listed.file)[0]
        entry = {"name": name, "title": words.text(scenario.title or name), "game": scenario.game}
        chapters.setdefault(words.text(listed.chapter or ""), []).append(entry)
    return {"chapters": [{"title": title, "lessons": lessons} for title, lessons in chapters.items()]}


def lesson(name: str, language: str) -> dict[str, Any]:
    prepared = _prepared(name)
    return {
        "page": html.replay([prepared], prepared.title, partial(words_in, language)),
        "scenario": Path(_listed()[name].file).read_text(encoding="utf-8"),
    }


def quiz(lessons: list[str], exam: int | None, seed: int | None, language: str) -> list[Question]:
    chosen = [_prepared(name) for name in dict.fromkeys(lessons)]
    if exam:
        try:
            chosen = draw(chosen, exam, secrets.randbits(32) if seed is None else seed)
        except Invalid as fault:
            raise Refusal(422, fault.problem.cause) from None
    count = sum(len(each.questions) for each in chosen)
    if not 0 < count <= MOST_QUESTIONS:
        raise Refusal(422, say("web.question_count", count=count, most=MOST_QUESTIONS))
    return [question for each in chosen for question in _questions(each, language)]


def _prepared(name: str) -> Lesson:
    if not (listed := _listed().get(name)):
        raise Refusal(404, say("web.no_lesson"))
    prepared = prepare(api.load(listed.file)[0], listed.chapter, listed.topic)
    if isinstance(prepared, Record):
        assert prepared.problem
        raise Refusal(422, prepared.problem.cause)
    return prepared


def _questions(lesson: Lesson, language: str) -> Iterator[Question]:
    """Each stands alone, as in an exam, for whoever comes late."""
    words = words_in(language, lesson.record.game)
    for question in lesson.questions:
        sheet = handout.sheet(replace(lesson, questions=(question,)), words)
        (exercise,) = sheet.exercises
        title = sheet.title if question is lesson.questions[-1] else ""
        named_first = sorted(sheet.cards, key=lambda card: card.name not in exercise.prompt)
        yield Question(
            Situation(
                premises=sheet.premises,
                story=[each.text for each in exercise.story if each.kind != "heading"],
                facts=exercise.facts,
                seats=[each._asdict() for each in exercise.seats],
                cards=[each._asdict() for each in named_first],
                prompt=exercise.prompt,
                options=[text for _, text in exercise.options],
            ),
            Solution(question.answer, exercise.reason, lesson=title, topic=sheet.chapter),
            # A board shows the stack and who holds priority, so a question about either has none.
            board=html.board(question.table, words, lesson.cards) if question.needs_the_position else "",
        )
