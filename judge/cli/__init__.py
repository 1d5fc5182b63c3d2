"""The `judge` command. Each module here is one command or group, and imports what it needs when run."""

from __future__ import annotations

import io
import sys

import typer

from judge.cli import authoring, cards, export, lessons, play, quiz, rules, run
from judge.cli.language import Multilingual

app = typer.Typer(
    cls=Multilingual,
    help="A rules judge and teaching assistant for card games.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command("run")(run.run)
app.command("play")(play.play)
app.command("export")(export.export)
app.command("quiz")(quiz.quiz)
app.command("list")(lessons.list_lessons)
app.command("card")(cards.card)
app.add_typer(cards.app, name="cards")
app.command("rule")(rules.rule)
app.add_typer(rules.app, name="rules")
app.command("new")(authoring.new)
app.command("check")(authoring.check)
app.command("schema")(authoring.schema)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    app()
