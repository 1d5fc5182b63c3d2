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
) -> None:
    """Play scenarios, stop to ask about priority, the stack and what is legal, and keep the score."""
    from rich.console import Console

    from judge import batch
    from judge.cli.teaching import lessons_in, refuse
    from judge.record import say
    from judge.render.classroom import Quiz
    from judge.render.page import Page

    if "-" in files:
        refuse(say("quiz.needs_the_keyboard"), say("quiz.needs_a_file"))
    lessons = lessons_in(((name, None) for name in batch.expand(files)), rules.value if rules else None)
    Quiz(Page(Console()), language.words, _read_line).run(lessons)


def _read_line(prompt: str) -> str | None:
    try:
        return input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        return None
    except UnicodeDecodeError:
        return ""
