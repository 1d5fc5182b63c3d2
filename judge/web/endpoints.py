"""What can be asked of the judge: each job's arguments, which are also its OpenAPI description."""

from __future__ import annotations

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

Language = Literal["en", "fr"]
Short = Annotated[str, Meta(min_length=1, max_length=300)]
LessonName = Annotated[str, Meta(max_length=100, description="A name from /api/course; never a path.")]
MOST_QUESTIONS = 100


class Arguments(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Call(Arguments, frozen=True):
    messages: Annotated[
        Annotated[list[str], Meta(min_length=1)] | str, Meta(description="A player's messages, in order.")
    ]
    language: Annotated[Language | None, Meta(description="By default, that of the messages.")] = None


class Scenario(Arguments, frozen=True):
    scenario: Annotated[str, Meta(description="One scenario as YAML text; never a file's name.")]
    language: Language = "en"


class CardName(Arguments, frozen=True):
    name: Short
    language: Language = "en"


class Query(Arguments, frozen=True):
    query: Annotated[Short, Meta(description="A rule's number, or a few words.")]
    edition: Literal["current", "2014"] = "current"
    language: Language = "en"


class Typed(Arguments, frozen=True):
    text: Annotated[Short, Meta(description="Words that end with the start of a card's name.")]


class InLanguage(Arguments, frozen=True):
    language: Language = "en"


class Lesson(Arguments, frozen=True):
    name: LessonName
    language: Language = "en"


class Quiz(Arguments, frozen=True):
    lessons: Annotated[list[LessonName], Meta(min_length=1, max_length=500)]
    exam: Annotated[
        Annotated[int, Meta(ge=1, le=MOST_QUESTIONS)] | None,
        Meta(description="Draw so many questions from the lessons. By default, all are asked in order."),
    ] = None
    seed: Annotated[int | None, Meta(description="By default, another exam is drawn each time.")] = None
    language: Language = "en"


class Endpoint(NamedTuple):
    method: Literal["GET", "POST"]
    arguments: type[Arguments]
    summary: str
    bundled: bool = False
    """Its work is on the bundled lessons alone. It may be long, but it ends."""


ENDPOINTS = {
    "ask": Endpoint("POST", Call, "Answer a call in a player's words, as `judge ask --format json` does."),
    "run": Endpoint("POST", Scenario, "Rule on a scenario, as `judge run --format json` does."),
    "card": Endpoint("GET", CardName, "A card's faces, official rulings and unread text."),
    "rule": Endpoint("GET", Query, "The rules of that number, or with those words."),
    "names": Endpoint("GET", Typed, "Card names that complete a text, the most played first."),
    "converse": Endpoint("POST", Call, "As `ask`, with the names of the story's `cards`."),
    "position": Endpoint("POST", Scenario, "As `run`, with the last `board` and any open `choice`."),
    "replay": Endpoint("POST", Scenario, "A scenario's replay, as a self-contained `page`."),
    "course": Endpoint("GET", InLanguage, "The bundled lessons, by chapter.", bundled=True),
    "lesson": Endpoint("GET", Lesson, "A bundled lesson's `page` and its `scenario`.", bundled=True),
}
