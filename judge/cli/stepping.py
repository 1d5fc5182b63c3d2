"""`judge run --step`."""

from __future__ import annotations

import sys

import typer
from rich.console import Console

from judge.cli import language
from judge.record import Record, say
from judge.render.classroom import step_through
from judge.render.page import Page
from judge.teaching.moments import moments


def narrate(record: Record) -> None:
    """`record` is of a filmed run."""
    words = language.words(record.game)
    step_through(
        record, moments(record), Page(Console()), words, lambda: _wait(words.text(say("quiz.any_key")))
    )


def _wait(hint: str) -> bool:
    """For a key, or for a line where there is no terminal. False means not to wait again."""
    if not sys.stdin.isatty():
        return sys.stdin.readline().strip("\r ").lower() not in ("", "q", "q\n")
    print(hint, end="", file=sys.stderr, flush=True)
    try:
        return typer.getchar().lower() != "q"
    except EOFError:
        return False
    finally:
        print("\r" + " " * len(hint), end="\r", file=sys.stderr, flush=True)
