"""The typer application: which commands there are, and the options that come before them."""

from importlib import import_module
from typing import Annotated

import typer

from judge.cli.language_option import Multilingual

COMMANDS = {
    "ask": "ask.ask",
    "run": "run.run",
    "play": "play.play",
    "export": "export.export",
    "quiz": "quiz.quiz",
    "exam": "exam.exam",
    "list": "lessons.list_lessons",
    "card": "cards.card",
    "cards": "cards.app",
    "rule": "rules.rule",
    "rules": "rules.app",
    "new": "authoring.new",
    "check": "authoring.check",
    "schema": "authoring.schema",
    "serve": "serve.serve",
    "mcp": "mcp.mcp",
}
"""Where in this package each command's function, or each group's own application, is."""


def application(only: str = "") -> typer.Typer:
    """If `only` is a command, the others are left out: each takes time to build."""
    app = typer.Typer(cls=Multilingual, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_judge)
    for name in [only] if only in COMMANDS else COMMANDS:
        module, _, attribute = COMMANDS[name].partition(".")
        command = getattr(import_module(f"judge.cli.{module}"), attribute)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from judge import __version__

        print(f"judge {__version__}")
        raise typer.Exit


def _judge(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """A rules judge and teaching assistant for card games."""
