"""A run as a teacher shows it: cut into moments, with questions. Plain data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from judge.record import Event, Record, Ruling, Table, Value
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

    @property
    def needs_the_position(self) -> bool:
        return not (self.hides_stack or self.hides_priority)


class CardText(Struct, frozen=True, kw_only=True):
    printed: tuple[str, ...]
    """Its paragraphs in English, if the user has imported the card or written it."""
    reading: tuple[Value, ...]
    """Its abilities in the judge's words."""

    def paragraphs(self, language: str) -> tuple[Value, ...]:
        return self.printed if self.printed and language == "en" else self.reading


class Lesson(Struct, frozen=True, kw_only=True):
    name: str
    record: Record
    moments: tuple[Moment, ...]
    questions: tuple[Question, ...] = ()
    """In the order in which they are asked."""
    chapter: Value | None = None
    cards: dict[str, CardText] = {}
    """By name."""

    @property
    def title(self) -> Value:
        return self.record.title or self.name

    def is_ruled_next(self, question: Question) -> bool:
        """Whether the narration goes on with the ruling that was asked about, and so gives the reason."""
        following = self.moments[question.moment].beats[question.told : question.told + 1]
        return any(isinstance(beat, Ruling) for beat in following)

    def between(self, earlier: Question | None, question: Question) -> Iterator[Beat]:
        """What is told from one question, or from the start, to a later one."""
        first, skipped = (earlier.moment, earlier.told) if earlier else (0, 0)
        beats = [beat for moment in self.moments[first : question.moment] for beat in moment.beats]
        yield from [*beats, *self.moments[question.moment].beats[: question.told]][skipped:]
