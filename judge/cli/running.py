"""What `judge run` does once its options are known: rules on each file and prints the answers in order."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from functools import partial

from msgspec import Struct
from msgspec.structs import astuple

from judge import batch
from judge.cli import language, parallel
from judge.cli.terminal import show, width_of
from judge.record import EXIT_CODES, Record
from judge.referee.faults import internal
from judge.render.page import Draft, Piece


class Settings(Struct, frozen=True):
    json: bool = False
    verbose: bool = False
    brief: bool = False
    step: bool = False
    rules: str | None = None
    explain: Sequence[str] = ()
    events: bool = True


class Answer(Struct, frozen=True):
    code: int
    pieces: list[Piece]
    is_error: bool = False


def run_files(files: Sequence[str], settings: Settings) -> int:
    """Gives the exit code."""
    names = list(batch.expand(files))
    work = partial(_answers, settings, width_of(sys.stdout))
    worst, first = 0, True
    for answers in map(work, names) if settings.step else parallel.each_result(work, names):
        for code, pieces, is_error in map(astuple, answers):
            if settings.json:
                print(pieces[0][0], flush=True)
            else:
                show(pieces if first else [("\n", ""), *pieces], stderr=is_error)
            worst, first = max(worst, code), False
    return worst


def complain(record: Record) -> None:
    """Say why a file cannot be used."""
    show(_narration(record, Settings(), width_of(sys.stderr)), stderr=True)


def _answers(settings: Settings, width: int, name: str) -> list[Answer]:
    """This may run in another process, which has no terminal."""
    answers = []
    for record in batch.run_file(name, settings.rules, settings.step, settings.explain):
        try:
            answers.append(_worded(record, settings, width))
        except Exception as fault:
            answers.append(_worded(internal(record, fault), settings, width))
    return answers


def _worded(record: Record, settings: Settings, width: int) -> Answer:
    code = EXIT_CODES[record.outcome]
    if settings.json:
        from judge.render.json import to_json

        return Answer(code, [(to_json(record, language.words(record.game), settings.events), "")])
    if settings.step and record.start:
        from judge.cli import stepping

        stepping.narrate(record)
        return Answer(code, [])
    return Answer(code, _narration(record, settings, width), record.outcome == "invalid")


def _narration(record: Record, settings: Settings, width: int) -> list[Piece]:
    from judge.render.terminal import Terminal

    page = Draft(width)
    terminal = Terminal(page, language.words(record.game))
    if record.outcome == "invalid":
        terminal.invalid(record, _source_line(record))
    elif settings.brief:
        terminal.brief(record)
    else:
        terminal.run(record, settings.verbose)
    return page.pieces


def _source_line(record: Record) -> str | None:
    from judge.kernel.errors import Invalid
    from judge.scenario.source import read

    number = record.problem.line if record.problem else None
    try:
        lines = read(record.file).split("\n") if number and record.file != "-" else []
    except Invalid:
        return None
    return lines[number - 1].rstrip() if number and number <= len(lines) else None
