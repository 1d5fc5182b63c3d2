"""Questions for paper: the game runs on from each one to the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.record import CardName, Message, Table, Value, say
from judge.render import position, prose
from judge.render.catalogue import Catalogue
from judge.render.lesson import Lesson, Question
from judge.render.story import HEADLINES, Heading, Line


class Seat(NamedTuple):
    name: str
    standing: str
    zones: dict[str, str]


class Exercise(NamedTuple):
    number: int
    story: list[prose.Paragraph]
    """What has happened since the question before."""
    seats: list[Seat]
    """Empty where the question is not about the position."""
    facts: list[str]
    prompt: str
    options: list[tuple[str, str]]
    answer: str
    reason: str


def exercises(lesson: Lesson, words: Catalogue, first: int = 1) -> Iterator[Exercise]:
    for place, question in enumerate(lesson.questions):
        table, earlier = question.table, lesson.questions[place - 1] if place else None
        options = list(zip(prose.LETTERS, map(words.sentence, question.options), strict=False))
        yield Exercise(
            number=first + place,
            story=[prose.paragraph(beat, words) for beat in _story(lesson, earlier, question)],
            seats=seats(table, words) if question.needs_the_position else [],
            facts=list(_facts(table, words)) if question.needs_the_position else [],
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


def card_texts(lesson: Lesson, questions: Iterable[Question], words: Catalogue) -> dict[str, str]:
    """What the cards do that these questions may turn on, by their names in the reader's language."""
    names = {name for question in questions if question.needs_the_position for name in _at_stake(question)}
    return {
        words.text(CardName(name)): " · ".join(map(words.sentence, text.paragraphs(words.language)))
        for name, text in lesson.cards.items()
        if name in names
    }


def _at_stake(question: Question) -> Iterator[str]:
    """The cards that it names, those on the stack, and those in play but for basic lands."""
    yield from _cards_in(question.prompt)
    yield from (item.name for item in question.table.stack)
    for player in question.table.players:
        yield from (
            card.name for card in player.zones.get("battlefield", ()) if "Basic" not in card.supertypes
        )


def _cards_in(value: Value) -> Iterator[str]:
    if isinstance(value, CardName):
        yield value
    elif isinstance(value, Message | tuple):
        for each in value.values.values() if isinstance(value, Message) else value:
            yield from _cards_in(each)


def _story(lesson: Lesson, earlier: Question | None, question: Question) -> Iterator[Heading | Line]:
    """What the players did. Of their passes, only those that lead up to the question."""
    passes: list[Line] = []
    for beat in lesson.between(earlier, question):
        if isinstance(beat, Line) and beat.kind == "pass":
            passes.append(replace(beat, rules=()))
        elif isinstance(beat, Heading) or (isinstance(beat, Line) and beat.kind in HEADLINES):
            passes = []
            yield replace(beat, rules=()) if isinstance(beat, Line) else beat
    yield from passes


def _facts(table: Table, words: Catalogue) -> Iterator[str]:
    yield words.text(say("view.heading", turn=table.turn, player=table.active, step=table.step)) + "."
    if table.stack:
        stack = words.series(prose.stack_item(item, words) for item in table.stack)
        yield words.text(say("replay.labelled", label=say("view.stack"), text=stack)) + "."
    else:
        yield words.text(say("view.stack_empty"))
    if table.priority:
        yield words.text(say("view.holder", player=table.priority))
