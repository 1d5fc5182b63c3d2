"""`judge run`."""

from enum import StrEnum
from typing import Annotated

import typer


class Format(StrEnum):
    text = "text"
    json = "json"


class Edition(StrEnum):
    current = "current"
    may_2014 = "2014"


def _lessons(incomplete: str) -> list[str]:
    """With no match, the shell offers files."""
    from judge import lessons

    return [name for name in lessons.bundled() if incomplete and name.startswith(incomplete)]


def run(
    files: Annotated[
        list[str],
        typer.Argument(
            help="Scenario files, folders, bundled names, or - for stdin.", autocompletion=_lessons
        ),
    ],
    format: Annotated[Format, typer.Option(help="Narration, or one JSON object a scenario.")] = Format.text,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every pass and step.")] = False,
    brief: Annotated[bool, typer.Option("--brief", help="Print the rulings alone.")] = False,
    no_events: Annotated[bool, typer.Option("--no-events", help="Leave the events out of the JSON.")] = False,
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
    from judge.cli.running import Settings, run_files

    edition = rules.value if rules else None
    settings = Settings(format is Format.json, verbose, brief, step, edition, explain or (), not no_events)
    raise typer.Exit(run_files(files, settings))
