"""`judge play`."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import language
from judge.cli.ask import ModelOption

if TYPE_CHECKING:
    from judge.play.screen import Screen


def play(
    file: Annotated[str | None, typer.Argument(help="A scenario file or bundled name to go on from.")] = None,
    game: Annotated[str, typer.Option(help="The game, when there is no file.")] = "magic",
    model: ModelOption = None,
) -> None:
    """Type what happened at the table, and get a ruling on each line. Also reads from a pipe."""
    from rich.console import Console

    from judge.kernel.errors import Invalid, Undecided
    from judge.play import opening, warming
    from judge.play.screen import Screen
    from judge.play.session import Session
    from judge.record import Problem, Record, say
    from judge.render.page import Page
    from judge.talk.restating.endpoint import configured

    screen = Screen(Page(Console()), language.words())
    seats = tuple(screen.words.text(say(key)) for key in ("play.first_seat", "play.second_seat"))
    try:
        if file == "-":
            file = None
        draft = opening.from_file(file) if file else opening.empty(game, seats)
        session = Session(draft, screen, language.asked(), configured(model))
    except (Invalid, Undecided) as fault:
        problem = fault.problem if isinstance(fault, Invalid) else Problem(cause=fault.reason)
        errors = Screen(Page(Console(stderr=True)), screen.words)
        errors.invalid(Record(file=file or "--game", outcome="invalid", problem=problem))
        raise typer.Exit(2 if isinstance(fault, Invalid) else 3) from None
    screen.words = language.words(session.table.stepper.scenario.game)
    session.begin()
    warming.keep_pauses_short()
    if sys.stdin.isatty() and sys.stdout.isatty():
        from judge.play.prompt import lines

        typed = lines(session)
    else:
        typed = _piped(screen)
    for line in typed:
        if not session.take(line):
            break


def _piped(screen: Screen) -> Iterator[str]:
    """Each line is echoed, so that the output reads as the call did."""
    for raw in sys.stdin.buffer:
        try:
            line = raw.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            line = raw.decode("cp1252", errors="replace").strip()
        if line:
            screen.page.write(screen.words.text(line), "bold", lead="> ")
        yield line
