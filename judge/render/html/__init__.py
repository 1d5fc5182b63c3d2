"""Self-contained pages: the replay, and the worksheet."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Sequence
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from judge.record import Value, say
from judge.render import handout
from judge.render.catalogue import Catalogue
from judge.render.html.film import film
from judge.render.lesson import Lesson

_ASSETS = Path(__file__).with_name("assets")


def replay(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    words = words_of(lessons[0].record.game)
    style = _asset("page.css", "table.css")
    script = _asset("table.js", "story.js", "replay.js")
    return _page("replay.html", words, title, style, script, data=film(lessons, words_of))


def worksheet(lessons: Sequence[Lesson], title: Value, words_of: Callable[[str], Catalogue]) -> str:
    sheets, count = [], 0
    for lesson in lessons:
        words = words_of(lesson.record.game)
        exercises = list(handout.exercises(lesson, words, count + 1))
        count += len(exercises)
        cards = handout.card_texts(lesson, lesson.questions, words)
        sheets.append({"title": words.text(lesson.title), "cards": cards, "exercises": exercises})
    words = words_of(lessons[0].record.game)
    return _page("worksheet.html", words, title, _asset("worksheet.css"), "", sheets=sheets, count=count)


def _page(template: str, words: Catalogue, title: Value, style: str, script: str, **values: object) -> str:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment.get_template(template).render(
        language=words.language,
        title=words.text(title),
        policy=f"default-src 'none'; img-src data:; style-src {_digest(style)}; script-src {_digest(script)}",
        style=Markup(style),
        script=Markup(script),
        say=lambda key, **values: words.text(say(key, **values)),
        **values,
    )


def _asset(*names: str) -> str:
    return "\n".join((_ASSETS / name).read_text(encoding="utf-8") for name in names)


def _digest(text: str) -> str:
    """Lets the browser run our own style and script, and nothing else."""
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"
