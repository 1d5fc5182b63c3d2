"""A room's scores and its weak topics, from the questions that have been revealed."""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from judge.record import say
from judge.render.catalogue import Catalogue
from judge.web.questions import Solution
from judge.web.rooms import Room, Rooms


class Score(Struct, frozen=True):
    nickname: str
    right: int
    marks: list[bool | None]
    """For each question; None where there was no vote."""


class Topic(Struct, frozen=True):
    topic: str
    wrong: int
    votes: int


class Results(NamedTuple):
    scores: list[Score]
    """The best first."""
    topics: list[Topic]
    """The most missed first."""


def score(nickname: str, votes: Mapping[int, int], solutions: Sequence[Solution]) -> Score:
    marks = [votes[place] == each.answer if place in votes else None for place, each in enumerate(solutions)]
    return Score(nickname, marks.count(True), marks)


def results(rooms: Rooms, room: Room) -> Results:
    solutions = rooms.solutions(room)
    scores = [score(each.nickname, rooms.votes_of(each), solutions) for each in rooms.learners(room)]
    marks: dict[str, list[bool | None]] = {}
    for place, solution in enumerate(solutions):
        marks.setdefault(solution.topic, []).extend(each.marks[place] for each in scores)
    topics = [Topic(name, each.count(False), len(each) - each.count(None)) for name, each in marks.items()]
    return Results(
        sorted(scores, key=lambda each: -each.right),
        sorted(topics, key=lambda each: -each.wrong / (each.votes or 1)),
    )


def scores_csv(scores: Sequence[Score], questions: int, words: Catalogue) -> str:
    heading = [*(words.text(say(f"web.{key}")) for key in ("nickname", "score")), *range(1, questions + 1)]
    rows = [
        [each.nickname, each.right, *("" if mark is None else int(mark) for mark in each.marks)]
        for each in scores
    ]
    return _csv([heading, *rows])


def topics_csv(topics: Sequence[Topic], words: Catalogue) -> str:
    heading = [words.text(say(f"web.{key}")) for key in ("topic", "wrong_votes", "votes")]
    return _csv([heading, *([each.topic, each.wrong, each.votes] for each in topics)])


def _csv(rows: Sequence[Sequence[object]]) -> str:
    """Every text is quoted, since some spreadsheets also split at semicolons. The BOM says it is UTF-8."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would take these for the start of a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@＝＋－＠")) else cell
