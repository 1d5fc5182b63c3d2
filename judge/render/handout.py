"""Questions that stand on their own, for paper."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from judge.record import CardName, Table, say
from judge.render import position, prose
from judge.render.catalogue import Catalogue
from judge.render.lesson import Lesson, Question
from judge.render.story import HEADLINES, Line

MOST_LINES_BEFORE_PRIORITY = 3


class Seat(NamedTuple):
    name: str
    standing: str
    zones: dict[str, str]


class Exercise(NamedTuple):
    number: int
    when: str
    so_far: list[str]
    seats: list[Seat]
    """Empty where the question is not about the position."""
    facts: list[str]
    prompt: str
    options: list[tuple[str, str]]
    answer: str
    reason: str


def exercises(lesson: Lesson, words: Catalogue, first: int = 1) -> Iterator[Exercise]:
    for number, question in enumerate(lesson.questions, first):
        table = question.table
        options = list(zip(prose.LETTERS, map(words.sentence, question.options), strict=False))
        about_the_position = not (question.hides_stack or question.hides_priority)
        yield Exercise(
            number=number,
            when=words.text(say("view.heading", turn=table.turn, player=table.active, step=table.step)),
            so_far=[prose.paragraph(beat, words).text for beat in _so_far(lesson, question)],
            seats=seats(table, words) if about_the_position else [],
            facts=list(_facts(table, words)) if about_the_position else [],
            prompt=words.sentence(question.prompt),
            options=options,
            answer=". ".join(options[question.answer]),
            reason=prose.reason(question, words),
        )


def seats(table: Table, words: Catalogue) -> list[Seat]:
    return [
        Seat(words.text(player.name), position.standing(player, words), position.zones(player, words))
        for player in table.players
    ]


def card_texts(lesson: Lesson, words: Catalogue) -> dict[str, str]:
    """What each card does, by its name in the reader's language."""
    return {
        words.text(CardName(name)): " ".join(map(words.sentence, abilities))
        for name, abilities in lesson.abilities.items()
        if abilities
    }


def _so_far(lesson: Lesson, question: Question) -> list[Line]:
    """What the players did. The flow of priority is left out, since that is what is being asked."""
    kinds = {*HEADLINES, "pass"} if question.hides_priority else HEADLINES
    told = lesson.leading_to(question)
    lines = [beat._replace(rules=()) for beat in told if isinstance(beat, Line) and beat.kind in kinds]
    return lines[-MOST_LINES_BEFORE_PRIORITY:] if question.hides_priority else lines


def _facts(table: Table, words: Catalogue) -> Iterator[str]:
    if table.stack:
        stack = "; ".join(prose.stack_item(item, words) for item in table.stack)
        yield words.text(say("replay.labelled", label=say("view.stack"), text=stack))
    else:
        yield words.text(say("view.stack_empty"))
    if table.priority:
        yield words.text(say("view.holder", player=table.priority))
