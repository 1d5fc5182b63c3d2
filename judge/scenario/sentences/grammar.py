"""The rules of the sentences, and the search for every way to read one.

    rule("step", "{player} (concedes|scoops) [now]", "{player} concède", to=lambda _, player: {...})

| in a pattern | matches |
| --- | --- |
| `word` | that word, whatever its case and accents |
| `(a|b c)`, `[a|b c]` | one of the alternatives; in square brackets, or nothing |
| `{name}`, `{name:symbol}` | a symbol, whose value reaches `to` under that name |
| `{:symbol}` | a symbol whose value is of no use |

`to` gets the `Scope` first, and gives the symbol's value, or None to refuse. A symbol may not start with
itself. A step's value is the mapping that the sentence stands for.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.names import fold

if TYPE_CHECKING:
    from judge.scenario.sentences.scope import Scope

MOST_READINGS = 4
"""How many equally good readings of one stretch are kept. Two are enough to refuse a sentence."""

_TOKEN = re.compile(r"(?i)(?:\b(?:qu|jusqu|[ldnscm])')|[,:;=]|[^\s,:;=]+")
_PATTERN_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")


class Slot(NamedTuple):
    name: str
    symbol: str


Sequence = tuple["str | Slot | list[Sequence]", ...]
"""Words, slots, and lists of alternatives."""


class Reading(NamedTuple):
    value: Any
    cost: int = 0
    """How far-fetched it is. Of the readings of one stretch, only the cheapest are kept."""


Terminal = Callable[["Scope", str], Iterable[Reading]]

_RULES: dict[str, list[tuple[Sequence, Callable[..., Any]]]] = defaultdict(list)
_TERMINALS: dict[str, list[tuple[Terminal, int]]] = defaultdict(list)


def rule(symbol: str, *patterns: str, to: Callable[..., Any]) -> None:
    for pattern in patterns:
        (sequence,) = _alternatives(iter(_PATTERN_TOKEN.findall(fold(pattern))))
        _RULES[symbol].append((sequence, to))


def words(symbol: str, meanings: dict[Any, str]) -> None:
    """A symbol that is one of a few values, each given with the alternatives that say it."""
    for value, spellings in meanings.items():
        rule(symbol, f"({spellings})", to=lambda _, value=value: value)


def terminal(symbol: str, longest: int) -> Callable[[Terminal], Terminal]:
    """A symbol that a function reads from a stretch of up to `longest` words, as it was written."""

    def register(function: Terminal) -> Terminal:
        _TERMINALS[symbol].append((function, longest))
        return function

    return register


def _alternatives(tokens: Iterator[str]) -> list[Sequence]:
    found: list[Sequence] = [()]
    for token in tokens:
        if token in ")]":
            break
        if token == "|":
            found.append(())
        elif token in "([":
            found[-1] += (_alternatives(tokens) + [()] * (token == "["),)
        elif token.startswith("{"):
            name, _, symbol = token[1:-1].partition(":")
            found[-1] += (Slot(name, symbol or name),)
        else:
            found[-1] += tuple(_TOKEN.findall(token))
    return found


@cache
def _load_rules() -> None:
    package = import_module("judge.scenario.sentences.rules")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")


class Parser:
    def __init__(self, scope: Scope, text: str) -> None:
        _load_rules()
        self.scope, self.text = scope, text
        self.tokens = list(_TOKEN.finditer(text))
        self.words = [fold(token[0]) for token in self.tokens]
        self._found: dict[tuple[str, int], dict[int, list[Reading]]] = {}

    def read(self, symbol: str) -> list[Reading]:
        """The cheapest readings of the whole text."""
        return self._symbol(symbol, 0).get(len(self.words), [])

    def _symbol(self, symbol: str, start: int) -> dict[int, list[Reading]]:
        if (symbol, start) not in self._found:
            by_end = self._found[symbol, start] = {}
            for end, reading in self._readings(symbol, start):
                kept = by_end.get(end)
                if not kept or reading.cost < kept[0].cost:
                    by_end[end] = [reading]
                elif reading.cost == kept[0].cost and reading not in kept and len(kept) < MOST_READINGS:
                    kept.append(reading)
        return self._found[symbol, start]

    def _readings(self, symbol: str, start: int) -> Iterator[tuple[int, Reading]]:
        for function, longest in _TERMINALS.get(symbol, ()):
            for end, last in enumerate(self.tokens[start : start + longest], start + 1):
                written = self.text[self.tokens[start].start() : last.end()]
                yield from ((end, reading) for reading in function(self.scope, written))
        for sequence, build in _RULES.get(symbol, ()):
            for end, slots, cost in self._match(sequence, start):
                if (value := build(self.scope, **slots)) is not None:
                    yield end, Reading(value, cost)

    def _match(self, sequence: Sequence, start: int) -> list[tuple[int, dict[str, Any], int]]:
        partial: list[tuple[int, dict[str, Any], int]] = [(start, {}, 0)]
        for part in sequence:
            if isinstance(part, str):
                partial = [
                    (at + 1, slots, cost) for at, slots, cost in partial if self.words[at : at + 1] == [part]
                ]
            elif isinstance(part, Slot):
                partial = [
                    (end, slots | {part.name: reading.value} if part.name else slots, cost + reading.cost)
                    for at, slots, cost in partial
                    for end, readings in self._symbol(part.symbol, at).items()
                    for reading in readings
                ]
            else:
                partial = [
                    (end, slots | inner, cost + more)
                    for at, slots, cost in partial
                    for alternative in part
                    for end, inner, more in self._match(alternative, at)
                ]
            if not partial:
                break
        return partial


def known_words() -> set[str]:
    """Every word that some pattern spells out."""

    def spelt(sequence: Sequence) -> Iterator[str]:
        for part in sequence:
            if isinstance(part, str):
                yield part
            elif isinstance(part, list):
                yield from (word for alternative in part for word in spelt(alternative))

    _load_rules()
    return {word for rules in _RULES.values() for sequence, _ in rules for word in spelt(sequence)}
