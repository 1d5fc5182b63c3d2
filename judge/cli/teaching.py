"""What `judge export` and `judge quiz` share: from the names given to lessons."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NoReturn

import typer

from judge import batch
from judge.cli import language
from judge.cli.terminal import tell
from judge.record import EXIT_CODES, Message, Record, Value
from judge.render.json import error_text
from judge.render.lesson import Lesson
from judge.teaching.lesson import prepare


def lessons_in(files: Iterable[tuple[str, Value | None]], rules: str | None) -> list[Lesson]:
    """`files` gives each name with its chapter. If any cannot be played, says why and ends the command."""
    prepared = [
        each if isinstance(each, Record) else prepare(each, chapter)
        for name, chapter in files
        for each in batch.load(name, rules)
    ]
    if failed := [each for each in prepared if isinstance(each, Record)]:
        for record in failed:
            tell(error_text(record, language.words(record.game)) or "", stderr=True)
        raise typer.Exit(max(EXIT_CODES[record.outcome] for record in failed))
    return [each for each in prepared if isinstance(each, Lesson)]


def refuse(cause: Message, fix: Message) -> NoReturn:
    words = language.words()
    tell(words.text(cause), words.text(fix), stderr=True)
    raise typer.Exit(2)
