"""`judge quiz`."""

from __future__ import annotations

from typing import Annotated

import typer

from judge.cli import language
from judge.cli.run import Edition


def quiz(
    files: Annotated[list[str], typer.Argument(help="Scenario files, folders or bundled names.")],
    rules: Annotated[
        Edition | None, typer.Option(help="Magic's rules edition, whatever the file says.")
    ] = None,
    cards: Annotated[bool, typer.Option("--cards", help="Show the lessons' cards, and ask nothing.")] = False,
) -> None:
    """Play scenarios, stop to ask about priority, the stack and what is legal, and keep the score."""
    from rich.console import Console

    from judge.cli.teaching import course_of, lessons_in, refuse
    from judge.record import say
    from judge.render.classroom import Quiz, show_cards
    from judge.render.page import Page

    if "-" in files:
        refuse(say("quiz.needs_the_keyboard"), say("quiz.needs_a_file"))
    lessons = lessons_in(course_of(files).lessons, rules.value if rules else None)
    if cards:
        show_cards(lessons, Page(Console()), language.words)
    else:
        Quiz(Page(Console()), language.words, _read_line).run(lessons)


def _read_line(prompt: str) -> str | None:
    try:
        return input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        return None
    except UnicodeDecodeError:
        return ""
