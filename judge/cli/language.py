"""The user's language. A command gets its words from `words()`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from enum import StrEnum
from itertools import takewhile
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from judge.render.catalogue import Catalogue


class Language(StrEnum):
    en = "en"
    fr = "fr"


_asked: Language | None = None


def choose(language: Language | None) -> Language | None:
    """What `--lang` asked for. None leaves it to the locale."""
    global _asked
    _asked = language
    return language


def asked() -> str | None:
    return str(_asked) if _asked else None


def current() -> str:
    return str(_asked or of_locale(os.environ))


def of_locale(environment: Mapping[str, str]) -> str:
    """As gettext does it: the first variable that is set decides, and it may list several languages."""
    settings = (environment.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = map(_code, next(filter(None, settings), "").split(":"))
    return next((code for code in wanted if code in tuple(Language)), "en")


def words(game: str = "magic") -> Catalogue:
    """The messages in the user's language."""
    from judge.wording import words_in

    return words_in(current(), game)


def _code(locale: str) -> str:
    return "".join(takewhile(lambda letter: letter not in "_.@-", locale)).lower()
