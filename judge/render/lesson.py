"""A run as a teacher shows it: cut into moments, with questions. Plain data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from judge.record import Event, Record, Table, Value
from judge.render.story import Beat


class Moment(Struct, frozen=True, kw_only=True):
    """What happened since the moment before, and the table afterwards."""

    table: Table
    beats: tuple[Beat, ...] = ()
    events: tuple[Event, ...] = ()


class Question(Struct, frozen=True, kw_only=True):
    kind: Literal["priority", "legal", "claim", "stack", "next", "own"]
    moment: int
    told: int
    """How many of that moment's beats come before the question."""
    table: Table
    """The position that it is about."""
    prompt: Value
    options: tuple[Value, ...]
    answer: int
    reason: Value | None
    rules: tuple[str, ...] = ()

    @property
    def hides_stack(self) -> bool:
        return self.kind in ("stack", "next")

    @property
    def hides_priority(self) -> bool:
        return self.kind == "priority"


class Lesson(Struct, frozen=True, kw_only=True):
    name: str
    record: Record
    moments: tuple[Moment, ...]
    questions: tuple[Question, ...] = ()
    """In the order in which they are asked."""
    chapter: Value | None = None
    abilities: dict[str, tuple[Value, ...]] = {}
    """What each card does, by its name."""

    @property
    def title(self) -> Value:
        return self.record.title or self.name

    def leading_to(self, question: Question) -> Iterator[Beat]:
        """What has been told since the stack was last empty, which is enough to answer."""
        earlier = self.moments[: question.moment]
        calm = max((place for place, each in enumerate(earlier) if not each.table.stack), default=-1)
        for moment in earlier[calm + 1 :]:
            yield from moment.beats
        yield from self.moments[question.moment].beats[: question.told]
