"""Lessons as the data that the page's script draws. Every word and every answer is settled here."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import count
from typing import Any

from msgspec.json import encode

from judge.names import fold
from judge.record import say
from judge.render import prose
from judge.render.catalogue import Catalogue
from judge.render.html.pool import Pool
from judge.render.html.scene import Scenes
from judge.render.lesson import Lesson, Question

_LABELS = (
    "replay.priority", "replay.active", "replay.top", "replay.hidden", "replay.changed",
    "view.stack", "view.stack_empty",
)  # fmt: skip


def film(lessons: Sequence[Lesson], words_of: Callable[[str], Catalogue]) -> dict[str, Any]:
    pool = Pool()
    made: dict[str, dict[str, Any]] = {}
    for lesson in lessons:
        slug = re.sub(r"[^a-z0-9]+", "-", fold(lesson.name)).strip("-") or "scenario"
        slug = next(each for n in count(1) if (each := f"{slug}-{n}" if n > 1 else slug) not in made)
        words = words_of(lesson.record.game)
        neutral = words.text(say("replay.situation", number=len(made) + 1))
        made[slug] = {"slug": slug, "neutralTitle": neutral, **_lesson(lesson, words, pool)}
    # Answers that a browser has kept are for these very questions.
    stamp = sha256(encode([each["questions"] for each in made.values()])).hexdigest()[:16]
    return {"lessons": list(made.values()), "parts": pool.parts, "stamp": stamp}


def _lesson(lesson: Lesson, words: Catalogue, pool: Pool) -> dict[str, Any]:
    record, scenes = lesson.record, Scenes(lesson, words, pool)
    tables = [moment.table for moment in lesson.moments]
    steps = [
        pool.add(short=words.template(f"{record.game}_steps.{step}") or name, name=name)
        for step in record.steps
        if (name := words.sentence(say("replay.step", step=step)))
    ]
    moments = [
        {
            "scene": scenes.add(moment.table, before),
            "told": [
                pool.add(**prose.paragraph(beat, words)._asdict(), held=lesson.held_for(beat))
                for beat in moment.beats
            ],
        }
        for moment, before in zip(lesson.moments, [tables[0], *tables], strict=False)
    ]
    return {
        "title": words.text(lesson.title),
        "about": words.text(record.about or ""),
        "premises": " ".join(map(words.sentence, lesson.premises)),
        "chapter": words.text(lesson.chapter or ""),
        "size": words.text(say("replay.size", moments=len(moments) - 1, questions=len(lesson.questions))),
        "labels": pool.add(**{key.partition(".")[2]: words.text(say(key)) for key in _LABELS}),
        "steps": steps,
        "moments": moments,
        "questions": [
            _question(each, lesson, words, scenes)
            | {"count": words.text(say("quiz.question", number=number, total=len(lesson.questions)))}
            for number, each in enumerate(lesson.questions, 1)
        ],
    }


def _question(question: Question, lesson: Lesson, words: Catalogue, scenes: Scenes) -> dict[str, Any]:
    before = lesson.moments[max(0, question.moment - 1)].table
    return {
        "moment": question.moment,
        "told": question.told,
        "scene": scenes.add(question.table, before),
        "hides": "stack" if question.hides_stack else "priority" if question.hides_priority else "",
        "prompt": words.sentence(question.prompt),
        "options": [words.sentence(option) for option in question.options],
        "answer": question.answer,
        "correction": words.text(say("replay.correction", option=question.options[question.answer])),
        "mistakes": {str(place): words.sentence(belief) for place, belief in question.mistakes.items()},
        "reason": "" if lesson.is_ruled_next(question) else prose.reason(question, words),
    }
