"""Reads one paragraph, all of it or not at all."""

from __future__ import annotations

from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Ability
from judge.games.magic.oracle.checks import finish
from judge.games.magic.oracle.discourse import Unclear, resolve
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import tokenize
from judge.parser import Parser, TooAmbiguous

MOST_TOKENS = 400


class Outcome(Struct, frozen=True):
    readings: tuple[tuple[Ability, ...], ...]
    """The text is understood if there is exactly one."""
    progress: float
    """How far through the text the grammar got, from 0 to 1."""

    @property
    def abilities(self) -> tuple[Ability, ...] | None:
        return self.readings[0] if len(self.readings) == 1 else None


@lru_cache(maxsize=4096)
def read(book: Phrasebook, text: str, symbol: str, x_in_cost: bool = False) -> Outcome:
    """`symbol` is `line` or `spell`. Its value is an ability or a tuple of them."""
    tokens = tokenize(text)
    parser = Parser(book, [token.word for token in tokens], tokens)
    if not 0 < len(parser.words) <= MOST_TOKENS:
        return Outcome((), 0)
    x_in_cost = x_in_cost or _x_is_announced(parser.words, symbol)
    costs: dict[tuple[Ability, ...], int] = {}
    with suppress(TooAmbiguous, RecursionError):
        for reading in parser.whole(symbol):
            with suppress(Unclear):
                value = reading.value if isinstance(reading.value, tuple) else (reading.value,)
                abilities = tuple(finish(book, resolve(each, reading.notes), x_in_cost) for each in value)
                if not _misses_its_if(parser.words, abilities[0]):
                    costs[abilities] = min(reading.cost, costs.get(abilities, reading.cost))
    best = tuple(abilities for abilities, cost in costs.items() if cost == min(costs.values()))
    return Outcome(best, parser.furthest / len(parser.words))


def _x_is_announced(words: list[str], symbol: str) -> bool:
    """An X that a spell does not define is that of its additional cost, such as kicker (rule 107.3a)."""
    return (symbol == "spell" or "kicked" in words) and "where" not in words and "{x}" not in words


def _misses_its_if(words: list[str], ability: Ability) -> bool:
    """An "if" right after the event keeps the ability from triggering at all (rule 603.4)."""
    if not isinstance(ability, Triggered) or ability.condition or "," not in words:
        return False
    return words[words.index(",") + 1 :][:1] == ["if"]
