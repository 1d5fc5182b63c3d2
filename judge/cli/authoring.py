"""`judge new`, `judge check` and `judge schema`: for people who write scenario files."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from judge.cli import language
from judge.cli.cards import reporting
from judge.cli.run import Format
from judge.cli.terminal import tell

STARTERS = Path(__file__).parents[1] / "starters"


def new(
    file: Annotated[Path | None, typer.Argument(help="The file to make. Default: standard output.")] = None,
) -> None:
    """Write a commented scenario to start from."""
    from judge.kernel.errors import Invalid
    from judge.record import say
    from judge.writing import create_text

    words = language.words()
    starter = STARTERS / f"{words.language}.yaml"
    text = (starter if starter.is_file() else STARTERS / "en.yaml").read_text(encoding="utf-8")
    if file is None or str(file) == "-":
        print(text, end="")
        return
    with reporting():
        try:
            create_text(file, text)
        except FileExistsError:
            raise Invalid(say("authoring.exists", file=str(file)), fix=say("authoring.exists_fix")) from None
        except OSError as error:
            raise Invalid(
                say("authoring.cannot_write", file=str(file), reason=error.strerror or "")
            ) from None
    tell(words.text(say("authoring.made", file=str(file))))


def check(
    files: Annotated[
        list[str], typer.Argument(help="Scenario files, folders, bundled names, or - for stdin.")
    ],
    format: Annotated[Format, typer.Option(help="Text, or one JSON object a scenario.")] = Format.text,
) -> None:
    """Look for mistakes in scenario files, their set-ups and their names, without playing them.

    Exits with 0, with 2 if a file is invalid, or with 3 if the judge cannot tell.
    """
    from msgspec.json import encode

    from judge import batch
    from judge.cli.running import complain
    from judge.record import EXIT_CODES, Record, say
    from judge.referee.run import check_scenario
    from judge.render.json import error_text

    worst = 0
    for each in (each for name in batch.expand(files) for each in batch.load(name)):
        record = each if isinstance(each, Record) else check_scenario(each)
        words, error = language.words(record.game), None
        if record.problem:
            error = error_text(record, words)
        if format is Format.json:
            facts = {
                "file": record.file,
                "document": record.document,
                "outcome": record.outcome,
                "error": error,
            }
            print(encode(facts).decode())
        elif record.outcome == "invalid":
            complain(record)
        else:
            key = "authoring.sound" if record.document is None else "authoring.sound_document"
            tell(words.text(error or say(key, file=record.file, number=(record.document or 0) + 1)))
        worst = max(worst, EXIT_CODES[record.outcome])
    raise typer.Exit(worst)


def schema() -> None:
    """Print a JSON Schema of scenario files, for an editor's completion and checks."""
    from msgspec import json

    from judge.scenario.schema import schema

    print(json.format(json.encode(schema()), indent=1).decode())
