"""Draws a paper from lessons: seeded, balanced, and with no question that gives another away."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say
from judge.render import handout
from judge.render.lesson import Lesson, Question
from judge.render.story import Line

_ROUTINE = ("priority", "stack", "next")
"""Kinds of question that any lesson can supply, and that are seldom its point."""
_POINTED = ("own", "outcome")
"""These are its point, and get a double share."""


def among(lessons: Sequence[Lesson], topics: Collection[str], levels: Collection[int]) -> list[Lesson]:
    """Those of these topics and levels. If none is given, any will do."""
    known = {fold(lesson.topic): lesson.topic for lesson in lessons if lesson.topic}
    for topic in topics:
        if fold(topic) not in known:
            fix = say("load.one_of", words=known.values()) if known else say("exam.fix_no_topics")
            raise Invalid(say("exam.no_such_topic", topic=topic), fix=fix)
    wanted = set(map(fold, topics))
    return [
        lesson
        for lesson in lessons
        if (not wanted or fold(lesson.topic) in wanted) and (not levels or lesson.level in levels)
    ]


def draw(lessons: Sequence[Lesson], count: int, seed: int) -> list[Lesson]:
    """So many lessons with one question each, the easier first. Raises `Invalid` if there are too few."""
    pool = [_Item(lesson, question) for lesson in lessons for question in lesson.questions]
    Random(seed).shuffle(pool)
    paper: list[_Item] = []
    used: Counter[object] = Counter()

    def wear(item: _Item) -> tuple[float, ...]:
        topic, level, form = (used[each] for each in item.traits)
        kind = item.question.kind
        return topic, level, form + count / 4 if kind in _ROUTINE else form / 2 if kind in _POINTED else form

    while len(paper) < count:
        if not pool:
            raise Invalid(say("exam.too_few", wanted=count, found=len(paper)), fix=say("exam.fix_too_few"))
        paper.append(chosen := min(pool, key=wear))
        used.update(chosen.traits)
        pool = [item for item in pool if not item.overlaps(chosen)]
    paper.sort(key=lambda item: item.lesson.level)
    return [replace(item.lesson, questions=(item.question,)) for item in paper]


class _Item:
    def __init__(self, lesson: Lesson, question: Question) -> None:
        self.lesson, self.question = lesson, question
        yes_or_no = question.options[0] == say("word.yes")
        form = f"answer {question.answer}" if yes_or_no else question.kind
        self.traits = (("topic", fold(lesson.topic)), ("level", lesson.level), ("form", form))
        self.cards = handout.at_stake(lesson, question)
        self.beliefs = set(map(repr, question.mistakes.values()))
        allowed = question.kind == "legal" and question.answer == 0
        self.turns_on = set() if allowed else set(question.rules)
        beats = handout.story(lesson, None, question)
        self.shows = {rule for beat in beats if isinstance(beat, Line) for rule in beat.rules}
        """The rules that its story is seen to follow."""

    def overlaps(self, other: _Item) -> bool:
        """Whether they share a game or a point, or the story of one shows the rule that the other tests."""
        return bool(
            self.lesson is other.lesson
            or self.question.prompt == other.question.prompt
            or (self.beliefs and self.beliefs == other.beliefs)
            or (self.cards and self.cards == other.cards)
            or (self.turns_on and self.turns_on == other.turns_on)
            or (self.turns_on and self.turns_on <= other.shows)
            or (other.turns_on and other.turns_on <= self.shows)
        )
