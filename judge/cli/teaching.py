"""What `export`, `quiz` and `exam` share: from the names given to lessons, and to a file."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn

import typer
from msgspec.structs import replace

from judge import batch, writing
from judge.cli import language
from judge.cli.parallel import LARGE, each_result
from judge.cli.terminal import tell
from judge.kernel.errors import Invalid
from judge.record import EXIT_CODES, Message, Record, say
from judge.render.json import error_text
from judge.render.lesson import Lesson
from judge.teaching.course_file import Course, Listed, bundled_course, read_course
from judge.teaching.lesson import prepare


def course_of(files: Sequence[str], bundled: bool = False) -> Course:
    """A `.toml` file stands for its chapters. Beside chapters, other scenarios form one more."""
    title, listed = None, bundled_course() if bundled else []
    with refusing():
        courses = {name: read_course(Path(name)) for name in files if name.lower().endswith(".toml")}
    chapter = say("course.others") if bundled or courses else None
    for course in courses.values():
        title = title or course.title
        listed += [each._replace(file=file) for each in course.lessons for file in batch.expand([each.file])]
    topics = {Path(each.file).stem: each.topic for each in bundled_course()} if files else {}
    others = batch.expand(name for name in files if name not in courses)
    return Course(title, [*listed, *(Listed(name, chapter, topics.get(name, "")) for name in others)])


def lessons_in(listed: Sequence[Listed], rules: str | None) -> list[Lesson]:
    """If any cannot be played, says why and ends the command."""
    by_file = _each_prepared([each.file for each in listed], rules)
    prepared = [
        each if isinstance(each, Record) else replace(each, chapter=chapter, topic=each.topic or topic)
        for found, (_, chapter, topic) in zip(by_file, listed, strict=True)
        for each in found
    ]
    if failed := [each for each in prepared if isinstance(each, Record)]:
        for record in failed:
            tell(error_text(record, language.words(record.game)) or "", stderr=True)
        raise typer.Exit(max(EXIT_CODES[record.outcome] for record in failed))
    return [each for each in prepared if isinstance(each, Lesson)]


def _each_prepared(names: Sequence[str], rules: str | None) -> Iterator[list[Lesson | Record]]:
    """The first is made here, so that workers inherit the engine that it has set up."""
    yield from (_prepared(rules, name) for name in names[:1])
    if len(names) > LARGE:
        gc.freeze()  # The engine and the lessons stay to the end: no search for garbage need go through them.
    for found in each_result(partial(_prepared, rules), names[1:]):
        if len(names) > LARGE:
            gc.freeze()
        yield found


def _prepared(rules: str | None, name: str) -> list[Lesson | Record]:
    return [each if isinstance(each, Record) else prepare(each) for each in batch.load(name, rules)]


def spare(sources: Iterable[str], output: Path) -> None:
    if str(output) != "-" and any(Path(name).resolve() == output.resolve() for name in sources):
        refuse(say("export.over_a_scenario", path=str(output)), say("export.fix_path"))


def write(output: Path, content: str | bytes) -> None:
    if str(output) == "-":
        sys.stdout.write(content) if isinstance(content, str) else sys.stdout.buffer.write(content)
        return
    try:
        if isinstance(content, str):
            writing.write_text(output, content)
        else:
            writing.write_bytes(output, content)
    except OSError as error:
        cause = say("export.cannot_write", path=str(output), reason=error.strerror or "")
        refuse(cause, say("export.fix_path"))


def warn_of_the_unclean(lessons: Iterable[Lesson]) -> None:
    for record in (lesson.record for lesson in lessons):
        if record.outcome != "clean":
            warning = say("export.not_clean", file=record.file, outcome=record.outcome)
            tell(language.words().text(warning), stderr=True)


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except Invalid as fault:
        refuse(fault.problem.cause, fault.problem.fix)


def refuse(cause: Message, fix: Message | None) -> NoReturn:
    tell(*map(language.words().text, filter(None, (cause, fix))), stderr=True)
    raise typer.Exit(2)
