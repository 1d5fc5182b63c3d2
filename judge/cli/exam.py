"""`judge exam`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import language
from judge.cli.export import Format, format_of, rendered
from judge.cli.run import Edition
from judge.cli.terminal import tell


def exam(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write, or - for stdout.")],
    files: Annotated[
        list[str] | None,
        typer.Argument(help="Course files, scenarios or bundled names. Default: the course on Magic."),
    ] = None,
    questions: Annotated[int, typer.Option(min=1, help="How many questions.")] = 20,
    seed: Annotated[int, typer.Option(min=0, help="Another number draws another paper.")] = 1,
    topic: Annotated[list[str] | None, typer.Option(help="Only this topic. May be repeated.")] = None,
    level: Annotated[
        list[int] | None, typer.Option(min=1, max=3, help="Only this level, from 1 to 3. May be repeated.")
    ] = None,
    key: Annotated[Path | None, typer.Option(help="Write the answer key to a file of its own.")] = None,
    format: Annotated[Format | None, typer.Option(help="Default: by the name's ending.")] = None,
    title: Annotated[str | None, typer.Option(help="The title over several scenarios.")] = None,
    rules: Annotated[
        Edition | None, typer.Option(help="Magic's rules edition, whatever the file says.")
    ] = None,
) -> None:
    """Draw an exam, balanced by topic and level, with its answer key."""
    from functools import cache

    from judge.cli import teaching
    from judge.record import say
    from judge.render import html, markdown
    from judge.teaching.exam import among, draw

    format = format or format_of(output)
    on_paper = format not in (Format.gift, Format.anki)
    if key and not on_paper:
        teaching.refuse(say("exam.key_is_inside"), say("exam.fix_key"))
    if key and key.resolve() == output.resolve():
        teaching.refuse(say("exam.key_over_paper"), say("exam.fix_key"))
    course = teaching.course_of(files or [], bundled=not files)
    for path in filter(None, (output, key)):
        teaching.spare([*(files or []), *(each.file for each in course.lessons)], path)
    lessons = teaching.lessons_in(course.lessons, rules.value if rules else None)
    if not files and not topic:
        magic = {each.topic for each in lessons} - {
            each.topic for each in lessons if each.record.game != "magic"
        }
        lessons = [each for each in lessons if each.topic in magic]
    with teaching.refusing():
        paper = draw(among(lessons, topic or (), level or ()), questions, seed)
    heading = say("exam.title", title=title or course.title or say("exam.exam"), seed=seed)
    if on_paper:
        render = markdown.exam if format == Format.markdown else html.exam
        words_of = cache(language.words)
        teaching.write(output, render(paper, heading, words_of, key=not key))
        if key:
            teaching.write(key, render(paper, heading, words_of, questions=False))
    else:
        teaching.write(output, rendered(format, paper, heading))
    teaching.warn_of_the_unclean(paper)
    if "-" not in (str(output), str(key)):
        topics, paths = {each.topic for each in paper}, map(str, filter(None, (output, key)))
        tell(
            language.words().text(say("exam.written", paths=paths, questions=len(paper), topics=len(topics)))
        )
