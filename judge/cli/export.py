"""`judge export`."""

from __future__ import annotations

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import language
from judge.cli.run import Edition
from judge.cli.terminal import tell

if TYPE_CHECKING:
    from judge.record import Value
    from judge.render.lesson import Lesson


class Format(StrEnum):
    html = "html"
    markdown = "markdown"
    worksheet = "worksheet"


_ENDINGS = {
    "worksheet.html": Format.worksheet,
    ".html": Format.html,
    ".htm": Format.html,
    ".md": Format.markdown,
    ".markdown": Format.markdown,
}


def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write, or - for stdout.")],
    files: Annotated[
        list[str] | None, typer.Argument(help="Scenario files, folders, bundled names, or - for stdin.")
    ] = None,
    format: Annotated[
        Format | None, typer.Option(help="Default: by the name's ending, .html, .md or .worksheet.html.")
    ] = None,
    course: Annotated[
        bool, typer.Option("--course", help="Every bundled lesson, in teaching order.")
    ] = False,
    title: Annotated[str | None, typer.Option(help="The title over several scenarios.")] = None,
    rules: Annotated[
        Edition | None, typer.Option(help="Magic's rules edition, whatever the file says.")
    ] = None,
) -> None:
    """Write scenarios as one page that replays them, as Markdown, or as a worksheet to print."""
    from judge.cli.teaching import lessons_in, refuse
    from judge.record import say
    from judge.writing import write_text

    path = str(output)
    format = format or next(
        (each for ending, each in _ENDINGS.items() if path.lower().endswith(ending)), None
    )
    if format is None:
        refuse(say("export.unknown_format", path=path), say("export.fix_format"))
    named = _named(files or [], course)
    if not named:
        refuse(say("export.nothing_named"), say("export.fix_nothing_named"))
    if path != "-" and any(Path(name).resolve() == output.resolve() for name, _ in named):
        refuse(say("export.over_a_scenario", path=path), say("export.fix_path"))
    lessons = lessons_in(named, rules.value if rules else None)
    text = _render(
        format, lessons, title or (lessons[0].title if len(lessons) == 1 else say("replay.course"))
    )
    if path == "-":
        sys.stdout.write(text)
    else:
        try:
            write_text(output, text)
        except OSError as error:
            refuse(say("export.cannot_write", path=path, reason=error.strerror or ""), say("export.fix_path"))
    _report(lessons, path)


def _named(files: list[str], course: bool) -> list[tuple[str, Value | None]]:
    """Each file with its chapter."""
    from judge import batch, lessons
    from judge.record import say

    own = [(name, say("course.others") if course else None) for name in batch.expand(files)]
    paths = lessons.bundled()
    chapters = lessons.course() if course else {}
    bundled = [
        (str(paths[name]), say("course.chapter", name=chapter))
        for chapter, names in chapters.items()
        for name in names
    ]
    return [*bundled, *own]


def _render(format: Format, lessons: list[Lesson], title: Value) -> str:
    from functools import cache

    from judge.render.html import replay, worksheet
    from judge.render.markdown import markdown

    renderers = {Format.html: replay, Format.markdown: markdown, Format.worksheet: worksheet}
    return renderers[format](lessons, title, cache(language.words))


def _report(lessons: list[Lesson], path: str) -> None:
    from judge.record import say

    words = language.words()
    for record in (lesson.record for lesson in lessons):
        if record.outcome != "clean":
            tell(words.text(say("export.not_clean", file=record.file, outcome=record.outcome)), stderr=True)
    if path != "-":
        questions = sum(len(lesson.questions) for lesson in lessons)
        tell(words.text(say("export.written", path=path, lessons=len(lessons), questions=questions)))
