"""The rules of the sentences, and the search for every way to read one.

    rule("step", "{player} (concedes|scoops) [now]", "{player} concède", to=lambda _, player: {...})

| in a pattern | matches |
| --- | --- |
| `word` | that word, whatever its case and accents |
| `cast~`, `lanc~er` | that regular verb: cast, casts, casting; lance, lancer, a lancé, en lançant |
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
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.names import fold

if TYPE_CHECKING:
    from judge.talk.sentences.scope import Scope

MOST_READINGS = 4
"""How many equally good readings of one stretch are kept. Two are enough to refuse a sentence."""

_TOKEN = re.compile(r"(?i)(?:\b(?:qu|jusqu|[ldnscmj])')|[,:;=]|[^\s,:;=]+")
_PATTERN_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")


class Slot(NamedTuple):
    name: str
    symbol: str


Sequence = tuple["frozenset[str] | Slot | list[Sequence]", ...]
"""Words (any of a set), slots, and lists of alternatives."""


class Reading(NamedTuple):
    value: Any
    cost: int = 0
    """How far-fetched it is. Of the readings of one stretch, only the cheapest are kept."""


Terminal = Callable[["Scope", str], Iterable[Reading]]


class Rule(NamedTuple):
    sequence: Sequence
    build: Callable[..., Any]
    cost: int
    needs: tuple[frozenset[str], ...]
    """A text without a word from each of these is not worth trying."""


_RULES: dict[str, list[Rule]] = defaultdict(list)
_TERMINALS: dict[str, list[tuple[Terminal, int]]] = defaultdict(list)


def rule(symbol: str, *patterns: str, to: Callable[..., Any], cost: int = 0) -> None:
    for pattern in patterns:
        (sequence,) = _alternatives(iter(_PATTERN_TOKEN.findall(fold(pattern))))
        _RULES[symbol].append(Rule(sequence, to, cost, _needs(sequence)))


def _needs(sequence: Sequence) -> tuple[frozenset[str], ...]:
    needs = [part for part in sequence if isinstance(part, frozenset)]
    for part in sequence:
        if isinstance(part, list) and all(inner := [_needs(each) for each in part]):
            needs.append(frozenset[str]().union(*(each[0] for each in inner)))
    return tuple(needs)


@lru_cache(maxsize=4096)
def _worth_trying(symbol: str, words: frozenset[str]) -> list[Rule]:
    return [rule for rule in _RULES.get(symbol, ()) if not any(map(words.isdisjoint, rule.needs))]


def words(symbol: str, meanings: dict[Any, str]) -> None:
    """A symbol that is one of a few values, each given with the alternatives that say it."""
    for value, spellings in meanings.items():
        rule(symbol, f"({spellings})", to=lambda _, value=value: value)


def terminal(symbol: str, longest: int) -> Callable[[Terminal], Terminal]:
    """A symbol that a function reads from a stretch of up to `longest` words, as it was written.

    Its readings are kept, so they may not depend on the earlier steps.
    """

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
            found[-1] += (_either(_alternatives(tokens) + [()] * (token == "[")),)
        elif token.startswith("{"):
            name, _, symbol = token[1:-1].partition(":")
            found[-1] += (Slot(name, symbol or name),)
        elif "~" in token:
            found[-1] += (_either([_spelt_out(form) for form in _forms(token)]),)
        else:
            found[-1] += _spelt_out(token)
    return found


def _spelt_out(text: str) -> Sequence:
    return tuple(frozenset([word]) for word in _TOKEN.findall(text))


def _either(alternatives: list[Sequence]) -> frozenset[str] | list[Sequence]:
    """Those of one word are tried as one."""
    single = [each[0] for each in alternatives if len(each) == 1 and isinstance(each[0], frozenset)]
    longer = [each for each in alternatives if len(each) != 1 or not isinstance(each[0], frozenset)]
    merged = frozenset[str]().union(*single)
    return [(merged,)] * bool(merged) + longer if longer else merged


def _forms(verb: str) -> list[str]:
    """Folded, so that a French participle looks like the present."""
    stem, _, french = verb.partition("~")
    if french:
        return [
            f"{stem}e",
            f"{stem}er",
            f"a {stem}e",
            f"ai {stem}e",
            f"en {stem}{'e' * (stem[-1] == 'g')}ant",
        ]
    doubled = stem[-1] if re.fullmatch(r"(equ|[^aeiou]+)[aeiou][^aeiouwxy]", stem) else ""
    root = stem.removesuffix("e") + doubled
    return [stem, stem + ("es" if stem.endswith(("s", "sh", "ch")) else "s"), f"{root}ed", f"{root}ing"]


@cache
def _load_rules() -> None:
    package = import_module("judge.talk.sentences.rules")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")


class Parser:
    def __init__(self, scope: Scope, text: str) -> None:
        _load_rules()
        self.scope, self.text = scope, text
        self.tokens = list(_TOKEN.finditer(text))
        self.words = [fold(token[0]) for token in self.tokens]
        self._known = known_words().intersection(self.words)
        self._padded = [*self.words, ""]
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
        seen = self.scope.stretches
        for function, longest in _TERMINALS.get(symbol, ()):
            for end, last in enumerate(self.tokens[start : start + longest], start + 1):
                written = self.text[self.tokens[start].start() : last.end()]
                if (function, written) not in seen:
                    seen[function, written] = tuple(function(self.scope, written))
                for reading in seen[function, written]:
                    yield end, reading
        for sequence, build, price, _ in _worth_trying(symbol, self._known):
            for end, slots, cost in self._match(sequence, start):
                if (value := build(self.scope, **slots)) is not None:
                    yield end, Reading(value, cost + price)

    def _match(self, sequence: Sequence, start: int) -> list[tuple[int, dict[str, Any], int]]:
        partial: list[tuple[int, dict[str, Any], int]] = [(start, {}, 0)]
        for part in sequence:
            if isinstance(part, frozenset):
                partial = [(at + 1, slots, cost) for at, slots, cost in partial if self._padded[at] in part]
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


@cache
def known_words() -> frozenset[str]:
    """Every word that some pattern spells out."""

    def spelt(sequence: Sequence) -> Iterator[str]:
        for part in sequence:
            if isinstance(part, frozenset):
                yield from part
            elif isinstance(part, list):
                yield from (word for alternative in part for word in spelt(alternative))

    _load_rules()
    return frozenset(word for rules in _RULES.values() for rule in rules for word in spelt(rule.sequence))
