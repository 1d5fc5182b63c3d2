"""Mana symbols and colours."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache, lru_cache

from judge.colors import COLORS

ANY_COLOR = tuple(COLORS)
MANA_SYMBOL = r"\{(?:\d+|[WUBRGCSX]|[WUBRGC2]/[WUBRG]|(?:[WUBRG]/)?[WUBRG]/P)\}"


@cache
def symbols(cost: str) -> tuple[str, ...]:
    """`{2}{W/U}` gives `("2", "W/U")`."""
    return tuple(re.findall(r"\{([^}]+)\}", cost))


@lru_cache(maxsize=1024)
def colors_of(letters: str | tuple[str, ...]) -> tuple[str, ...]:
    """Of a mana cost, or of a list of letters."""
    return tuple(color for letter, color in COLORS.items() if letter in letters)


def mana_value(cost: str, x: int = 0) -> int:
    values = (symbol.partition("/")[0] for symbol in symbols(cost))
    return sum(int(value) if value.isdigit() else x if value == "X" else 1 for value in values)


def letters_of(colors: Iterable[str]) -> list[str]:
    return [letter for letter, color in COLORS.items() if color in colors]
