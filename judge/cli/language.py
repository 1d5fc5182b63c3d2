"""`--lang`, which every command takes without declaring it. A command gets its words from `words()`."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

if TYPE_CHECKING:
    from judge.render.catalogue import Catalogue


class Language(StrEnum):
    en = "en"
    fr = "fr"


_asked: Language | None = None


class Multilingual(TyperGroup):
    """A group of commands that gives each of them, at any depth, the option `--lang`."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        _add(_option(), self)


def current() -> str:
    return str(_asked or of_locale(os.environ))


def of_locale(environment: Mapping[str, str]) -> str:
    """As gettext does it: the first variable that is set decides, and it may list several languages."""
    settings = (environment.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = map(_code, next(filter(None, settings), "").split(":"))
    return next((code for code in wanted if code in tuple(Language)), "en")


def words(game: str = "magic") -> Catalogue:
    """The messages in the user's language, with Magic's cards under their names in that language."""
    from judge.render.catalogue import Catalogue

    language = current()
    return Catalogue(language, game, _french_names() if (language, game) == ("fr", "magic") else str)


def _french_names() -> Callable[[str], str]:
    from judge.cards.catalog import Catalog
    from judge.kernel.errors import Invalid

    catalog = Catalog()

    @cache
    def french(name: str) -> str:
        try:
            return catalog.french(name)
        except Invalid:  # a damaged store stops only what needs its cards
            return name

    return french


def _code(locale: str) -> str:
    return re.split(r"[_.@-]", locale)[0].lower()


def _choose(language: Language | None) -> Language | None:
    global _asked
    _asked = language
    return language


def _option() -> Any:
    """Typer makes its options from signatures only, so this one is taken from a command made for it."""
    donor = typer.Typer(add_completion=False)

    @donor.command()
    def _(
        lang: Annotated[
            Language | None,
            typer.Option(help="Default: the locale's language.", expose_value=False, callback=_choose),
        ] = None,
    ) -> None: ...

    return typer.main.get_command(donor).params[0]


def _add(option: Any, command: object) -> None:
    if isinstance(command, TyperGroup):
        for each in command.commands.values():
            _add(option, each)
    elif isinstance(command, TyperCommand):
        command.params.append(option)
