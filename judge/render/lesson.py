"""A run as a teacher shows it: cut into moments, with questions. Plain data."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from judge.record import Event, Message, Record, Ruling, Table, Value, say
from judge.render.story import Beat, Line


class Moment(Struct, frozen=True, kw_only=True):
    """What happened since the moment before, and the table afterwards."""

    table: Table
    beats: tuple[Beat, ...] = ()
    events: tuple[Event, ...] = ()


class Question(Struct, frozen=True, kw_only=True):
    kind: Literal["priority", "legal", "claim", "outcome", "stack", "next", "own"]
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
    mistakes: dict[int, Value] = {}
    """What leads a player to a wrong option, by the option's place."""
    until: int | None = None
    """For a question that looks ahead: the moment that shows its answer."""
    deed: str | None = None
    """For a question about an action: what is done, and with what."""
    manner: str | None = None
    """For a question about a legal action: who does it and how, whatever the card."""
    withheld: tuple[Beat, ...] = ()
    """What comes before it and would give its answer away, besides the notes."""

    @property
    def is_a_refusal(self) -> bool:
        return self.kind == "legal" and self.answer == 1

    @property
    def hides_stack(self) -> bool:
        return self.kind in ("stack", "next")

    @property
    def hides_priority(self) -> bool:
        return self.kind == "priority"

    @property
    def needs_the_position(self) -> bool:
        return not (self.hides_stack or self.hides_priority)


class Wording(NamedTuple):
    paragraphs: tuple[Value, ...]
    source: Message | None = None
    """Whose words they are, unless they are the card's own."""
    oracle: tuple[str, ...] = ()
    """The text that governs, beside a translation."""


class Picture(NamedTuple):
    media_type: str
    content: bytes


class CardText(Struct, frozen=True, kw_only=True):
    """One face of a card, as it is before any effect."""

    cost: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    size: str = ""
    loyalty: int | None = None
    other_faces: tuple[str, ...] = ()
    printed: tuple[str, ...] = ()
    """Its paragraphs in English, if the user has imported the card or written it."""
    french: tuple[str, ...] = ()
    french_type_line: str = ""
    """These two are as printed, which may be older than the Oracle text."""
    plain: dict[str, tuple[str, ...]] = {}
    """A bundled card's text in our own words, by language."""
    reading: tuple[Value, ...] = ()
    """Its abilities as the judge reads them, where there is no other text."""
    picture: Picture | None = None

    def wording(self, language: str) -> Wording:
        if language == "fr" and self.french:
            return Wording(self.french, say("replay.oracle_governs"), self.printed)
        plain = self.plain.get(language)
        if self.printed and (language == "en" or not plain):
            return Wording(self.printed)
        own = plain or self.reading
        return Wording(own, say("replay.reading") if own else None)


class Lesson(Struct, frozen=True, kw_only=True):
    name: str
    record: Record
    moments: tuple[Moment, ...]
    questions: tuple[Question, ...] = ()
    """In the order in which they are asked."""
    chapter: Value | None = None
    cards: dict[str, CardText] = {}
    """By name."""
    premises: tuple[Message, ...] = ()
    """What the set-up says that no table shows."""
    topic: str = ""
    level: int = 2

    @property
    def title(self) -> Value:
        return self.record.title or self.name

    def is_ruled_next(self, question: Question) -> bool:
        """Whether the narration goes on with the ruling that was asked about, and so gives the reason."""
        following = self.moments[question.moment].beats[question.told : question.told + 1]
        return question.kind == "legal" and any(isinstance(beat, Ruling) for beat in following)

    def held_for(self, beat: Beat) -> int:
        """How many questions must be answered before it is told. An author's note waits for them all."""
        if isinstance(beat, Line) and beat.kind == "note":
            return len(self.questions)
        return max((at for at, each in enumerate(self.questions, 1) if beat in each.withheld), default=0)

    def gives_away(self, beat: Beat) -> bool:
        return self.held_for(beat) > 0

    def between(self, earlier: Question | None, question: Question) -> Iterator[Beat]:
        """What is told from one question, or from the start, to a later one."""
        first, skipped = (earlier.moment, earlier.told) if earlier else (0, 0)
        beats = [beat for moment in self.moments[first : question.moment] for beat in moment.beats]
        yield from [*beats, *self.moments[question.moment].beats[: question.told]][skipped:]
