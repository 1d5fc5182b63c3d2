"""`judge run`."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import language

if TYPE_CHECKING:
    from judge.record import Record


class Format(StrEnum):
    text = "text"
    json = "json"


class Edition(StrEnum):
    current = "current"
    may_2014 = "2014"


def run(
    files: Annotated[
        list[str], typer.Argument(help="Scenario files, folders, bundled names, or - for stdin.")
    ],
    format: Annotated[Format, typer.Option(help="Narration, or one JSON object a scenario.")] = Format.text,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every pass and step.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Print the rulings alone.")] = False,
    step: Annotated[bool, typer.Option("--step", help="Wait for a key between moments.")] = False,
    rules: Annotated[
        Edition | None, typer.Option(help="Magic's rules edition, whatever the file says.")
    ] = None,
    explain: Annotated[
        list[str] | None,
        typer.Option(metavar="CARD", help="Show, layer by layer, how a permanent came to be what it is."),
    ] = None,
) -> None:
    """Play scenarios through the rules and rule on each step.

    Exits with 0 (clean), 1 (flagged), 2 (invalid file) or 3 (undecided).
    """
    from judge import batch
    from judge.record import EXIT_CODES

    worst, first = 0, True
    for name in batch.expand(files):
        for record in batch.run_file(name, rules.value if rules else None, step, explain or ()):
            if format is Format.json:
                _print_json(record)
            elif step and record.start:
                from judge.cli import stepping

                stepping.narrate(record)
            else:
                narrate(record, verbose, brief, first)
            worst, first = max(worst, EXIT_CODES[record.outcome]), False
    raise typer.Exit(worst)


def _print_json(record: Record) -> None:
    from judge.render.json import to_json

    print(to_json(record, language.words(record.game)))


def narrate(record: Record, verbose: bool, brief: bool, first: bool) -> None:
    from rich.console import Console

    from judge.render.page import Page
    from judge.render.terminal import Terminal

    console = Console(stderr=record.outcome == "invalid")
    if not first:
        console.line()
    terminal = Terminal(Page(console), language.words(record.game))
    if record.outcome == "invalid":
        terminal.invalid(record, _source_line(record))
    elif brief:
        terminal.brief(record)
    else:
        terminal.run(record, verbose)


def _source_line(record: Record) -> str | None:
    from judge.kernel.errors import Invalid
    from judge.scenario.source import read

    number = record.problem.line if record.problem else None
    try:
        lines = read(record.file).split("\n") if number and record.file != "-" else []
    except Invalid:
        return None
    return lines[number - 1].rstrip() if number and number <= len(lines) else None
