"""`--lang`, which every command takes without declaring it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise, takewhile
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from judge.cli import language
from judge.cli.language import Language


class Multilingual(TyperGroup):
    """A group that gives `--lang` to its commands at any depth, and words their help and usage errors."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _add(_option(), self)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # Help and usage errors come before the option is parsed, so it is looked for here first.
        given = list(takewhile("--".__ne__, args))
        language.choose(_asked_in(given))
        if language.current() != "en" and not ctx.resilient_parsing:
            from judge.cli import usage

            usage.help_if_wanted(self, ctx.command_path, given)
        with _translated_errors():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _translated_errors():
            return super().invoke(ctx)


def _asked_in(arguments: list[str]) -> Language | None:
    words = [part for argument in arguments for part in argument.split("=", 1)]
    codes = [code for option, code in pairwise(words) if option == "--lang" and code in tuple(Language)]
    return Language(codes[-1]) if codes else None


@contextmanager
def _translated_errors() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # Typer does not export this class, and its versions keep it in different packages.
        if language.current() == "en" or "UsageError" not in (kind.__name__ for kind in type(error).__mro__):
            raise
        from judge.cli import usage

        usage.report(error)
        raise typer.Exit(2) from None


def _option() -> Any:
    """Typer makes its options from signatures only, so this one is taken from a command made for it."""
    donor = typer.Typer(add_completion=False)

    @donor.command()
    def _(
        lang: Annotated[
            Language | None, typer.Option(help="Default: the locale's language.", expose_value=False)
        ] = None,
    ) -> None: ...

    return typer.main.get_command(donor).params[0]


def _add(option: Any, command: object) -> None:
    if isinstance(command, TyperGroup):
        for each in command.commands.values():
            _add(option, each)
    elif isinstance(command, TyperCommand):
        command.params.append(option)
