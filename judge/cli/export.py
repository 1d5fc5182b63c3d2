"""`judge export`."""

from __future__ import annotations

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
    gift = "gift"
    anki = "anki"


_ENDINGS = {
    "worksheet.html": Format.worksheet,
    ".html": Format.html,
    ".htm": Format.html,
    ".md": Format.markdown,
    ".markdown": Format.markdown,
    ".gift": Format.gift,
    ".gift.txt": Format.gift,
    ".apkg": Format.anki,
}


def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write, or - for stdout.")],
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Course files, scenario files, folders, bundled names, or - for stdin."),
    ] = None,
    format: Annotated[Format | None, typer.Option(help="Default: by the name's ending.")] = None,
    course: Annotated[
        bool, typer.Option("--course", help="Every bundled lesson, in teaching order.")
    ] = False,
    title: Annotated[str | None, typer.Option(help="The title over several scenarios.")] = None,
    rules: Annotated[
        Edition | None, typer.Option(help="Magic's rules edition, whatever the file says.")
    ] = None,
    pictures: Annotated[
        Path | None, typer.Option(help="A folder of card pictures to put in the page, named after the cards.")
    ] = None,
) -> None:
    """Write scenarios as a page that replays them, a worksheet, Markdown, or questions for Moodle or Anki."""
    from judge.cli import teaching
    from judge.record import say
    from judge.render.handout import for_one_sheet

    format = format or format_of(output)
    if pictures and format != Format.html:
        teaching.refuse(say("export.pictures_need_a_page"), say("export.fix_pictures_need_a_page"))
    named = teaching.course_of(files or [], course)
    if not named.lessons:
        teaching.refuse(say("export.nothing_named"), say("export.fix_nothing_named"))
    teaching.spare([*(files or []), *(each.file for each in named.lessons)], output)
    lessons = teaching.lessons_in(named.lessons, rules.value if rules else None)
    if pictures:
        lessons = _with_pictures(lessons, pictures)
    otherwise = lessons[0].title if len(lessons) == 1 else say("replay.course")
    teaching.write(output, rendered(format, lessons, title or named.title or otherwise))
    teaching.warn_of_the_unclean(lessons)
    if str(output) != "-":
        printed = for_one_sheet(lessons) if format == Format.worksheet else lessons
        questions = sum(len(lesson.questions) for lesson in printed)
        written = say("export.written", path=str(output), lessons=len(lessons), questions=questions)
        tell(language.words().text(written))


def format_of(output: Path) -> Format:
    from judge.cli.teaching import refuse
    from judge.record import say

    found = next((each for ending, each in _ENDINGS.items() if output.name.lower().endswith(ending)), None)
    return found or refuse(say("export.unknown_format", path=str(output)), say("export.fix_format"))


def rendered(format: Format, lessons: list[Lesson], title: Value) -> str | bytes:
    from functools import cache
    from importlib.util import find_spec

    from judge.cli.teaching import refuse
    from judge.record import say
    from judge.render import flashcards, html, markdown

    words_of = cache(language.words)
    if format == Format.anki:
        if not find_spec("genanki"):
            refuse(say("export.needs_genanki"), say("export.fix_genanki"))
        return flashcards.anki(lessons, title, words_of)
    renderers = {
        Format.html: html.replay,
        Format.markdown: markdown.markdown,
        Format.worksheet: html.worksheet,
        Format.gift: flashcards.gift,
    }
    return renderers[format](lessons, title, words_of)


def _with_pictures(lessons: list[Lesson], folder: Path) -> list[Lesson]:
    from judge.cli.teaching import refusing
    from judge.record import say
    from judge.teaching.pictures import with_pictures

    words = language.words()
    with refusing():
        lessons = with_pictures(lessons, folder, words.card_name)
    found = {name: bool(text.picture) for lesson in lessons for name, text in lesson.cards.items()}
    tell(words.text(say("export.pictures", found=sum(found.values()), cards=len(found))), stderr=True)
    return lessons
