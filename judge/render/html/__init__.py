"""Self-contained pages: the replay, a board, the worksheet and the exam."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.record import Record, Table, Value, say
from judge.render import handout
from judge.render.catalogue import Catalogue
from judge.render.html.film import film
from judge.render.lesson import CardText, Lesson, Moment

_ASSETS = Path(__file__).with_name("assets")


def replay(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    words = words_of(lessons[0].record.game)
    style = _asset("page.css", "table.css")
    script = _asset("table.js", "story.js", "score.js", "replay.js")
    return _page("replay.html", words, title, style, script, data=film(lessons, words_of))


def board(table: Table, words: Catalogue, cards: dict[str, CardText] | None = None) -> str:
    """One position, with no narration and no controls."""
    record = Record(file="", outcome="clean", game=words.game)
    lesson = Lesson(name="", record=record, moments=(Moment(table=table),), cards=cards or {})
    style, script = _asset("page.css", "table.css"), _asset("table.js", "board.js")
    return _page(
        "board.html", words, say("replay.table"), style, script, data=film([lesson], lambda _: words)
    )


def worksheet(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    heading = say("replay.worksheet") if title == lessons[0].title else title
    return _paper(handout.for_one_sheet(lessons), heading, words_of, exam=False, questions=True, key=True)


def exam(
    lessons: Sequence[Lesson],
    title: Value,
    words_of: Callable[[str], Catalogue],
    questions: bool = True,
    key: bool = True,
) -> str:
    """Each lesson has one question, which stands alone."""
    return _paper(lessons, title, words_of, exam=True, questions=questions, key=key)


def fragment(part: Literal["front", "options", "back"], sheet: handout.Sheet, words: Catalogue) -> str:
    """Of a sheet's only question, as HTML that needs no style sheet."""
    return _environment().get_template("flashcard.html").render(part=part, sheet=sheet, say=_saying(words))


def _paper(
    lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue], **parts: bool
) -> str:
    words, sheets = words_of(lessons[0].record.game), handout.sheets(lessons, words_of)
    count = sum(len(sheet.exercises) for sheet in sheets)
    style = _asset("worksheet.css")
    return _page("worksheet.html", words, title, style, "", sheets=sheets, count=count, **parts)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment


def _page(template: str, words: Catalogue, title: Value, style: str, script: str, **values: object) -> str:
    page = _environment().get_template(template)
    return page.render(
        language=words.language,
        title=words.text(title),
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        style=Markup(style),
        script=Markup(script),
        say=_saying(words),
        **values,
    )


def _saying(words: Catalogue) -> Callable[..., str]:
    return lambda key, **values: words.text(say(key, **values))


def _asset(*names: str) -> str:
    return "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in names)


def _digest(text: str) -> str:
    """Lets the browser run our own style and script, and nothing else."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
