"""The grammar of the sentences, and what they add to `judge.parser`.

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
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache, partial
from importlib import import_module
from pkgutil import iter_modules
from typing import TYPE_CHECKING, Any, NamedTuple

from judge.names import fold
from judge.parser import Compiled, Grammar, Parser, Pattern, Reading, State

if TYPE_CHECKING:
    from judge.talk.sentences.scope import Scope

MOST_READINGS = 4
"""How many equally good readings of one stretch are kept. Two are enough to refuse a sentence."""

_TOKEN = re.compile(r"(?i)(?:\b(?:qu|jusqu|[ldnscmj])')|[,:;=]|[^\s,:;=]+")


class Meaning(NamedTuple):
    """What a terminal makes of a stretch of words."""

    value: Any
    cost: int = 0
    """How far-fetched it is. Of the readings of one stretch, only the cheapest are kept."""


Terminal = Callable[["Scope", str], Iterable[Meaning]]


class _SentenceGrammar(Grammar):
    def __init__(self) -> None:
        super().__init__()
        self.stretches: dict[str, list[tuple[Terminal, int]]] = {}
        """The terminals of each symbol, with the most words that each takes."""

    def _pattern(self, text: str) -> Pattern:
        return _translated(super()._pattern(fold(text).replace("{", "<").replace("}", ">")))

    def _words(self, element: object) -> frozenset[str] | None:
        """Most patterns spell out their words only among alternatives, so those count too."""
        if not isinstance(element, tuple):
            return super()._words(element)
        needs = [next(filter(None, map(self._words, option)), None) for option in element]
        return None if None in needs else frozenset().union(*filter(None, needs))


GRAMMAR = _SentenceGrammar()


def rule(symbol: str, *patterns: str, to: Callable[..., Any], cost: int = 0) -> None:
    GRAMMAR.rule(symbol, *patterns, cost=cost)(partial(_call_by_name, to))


def words(symbol: str, meanings: dict[Any, str]) -> None:
    """A symbol that is one of a few values, each given with the alternatives that say it."""
    for value, spellings in meanings.items():
        GRAMMAR.rule(symbol, spellings)(lambda *_, value=value: value)


def terminal(symbol: str, longest: int) -> Callable[[Terminal], Terminal]:
    """A symbol that a function reads from a stretch of up to `longest` words, as it was written.

    Its meanings are kept, so they may not depend on the earlier steps.
    """

    def register(function: Terminal) -> Terminal:
        GRAMMAR.stretches.setdefault(symbol, []).append((function, longest))
        return function

    return register


def _call_by_name(to: Callable[..., Any], scope: Scope, *arguments: Any) -> Any:
    slots = dict(zip(arguments[1::2], arguments[::2], strict=True))
    slots.pop("", None)
    return to(scope, **slots)


def _translated(pattern: Pattern) -> Pattern:
    """Each slot gives its value and then its name, and one that is left out gives nothing."""
    elements: list[Any] = []
    for element in pattern:
        if isinstance(element, str):
            name, _, symbol = element.partition(":")
            elements += (symbol or name, [name])
        elif isinstance(element, tuple):
            elements.append(_merged([_translated(option) for option in element]))
        elif isinstance(element, frozenset):
            (word,) = element
            elements += _spelt_out(word)
    return tuple(elements)


@cache
def _spelt_out(text: str) -> Pattern:
    if "~" in text:
        return (_merged([_spelt_out(form) for form in _forms(text)]),)
    return tuple(frozenset([word]) for word in _TOKEN.findall(text))


def _merged(options: list[Pattern]) -> frozenset[str] | tuple[Pattern, ...]:
    """Alternatives of one word are tried as one."""
    single = [each[0] for each in options if len(each) == 1 and isinstance(each[0], frozenset)]
    longer = [each for each in options if len(each) != 1 or not isinstance(each[0], frozenset)]
    merged = frozenset[str]().union(*single)
    return tuple([(merged,)] * bool(merged) + longer) if longer else merged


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
def rules() -> dict[str, list[Compiled]]:
    """Of every module in `rules/`, by symbol."""
    package = import_module("judge.talk.sentences.rules")
    for module in iter_modules(package.__path__):
        import_module(f"{package.__name__}.{module.name}")
    return {symbol: list(GRAMMAR.compiled(symbol)) for symbol in GRAMMAR.rules}


@cache
def known_words() -> frozenset[str]:
    """Every word that some pattern spells out."""

    def spelt(pattern: Pattern) -> Iterator[str]:
        for element in pattern:
            if isinstance(element, frozenset):
                yield from element
            elif isinstance(element, tuple):
                yield from (word for option in element for word in spelt(option))

    return frozenset(word for some in rules().values() for each in some for word in spelt(each.pattern))


@lru_cache(maxsize=4096)
def _worth_trying(symbol: str, vocabulary: frozenset[str]) -> list[Compiled]:
    return [each for each in rules().get(symbol, ()) if not any(map(vocabulary.isdisjoint, each.needs))]


class SentenceParser(Parser):
    """Keeps only the cheapest readings of a stretch, so `whole` gives the cheapest of the text.

    Readings come in the order of the rules, and within a rule from left to right. That order is part of
    the file format: the message that refuses an ambiguous sentence lists the first few.
    """

    def __init__(self, scope: Scope, text: str) -> None:
        tokens = list(_TOKEN.finditer(text))
        super().__init__(GRAMMAR, [fold(token[0]) for token in tokens], tokens)
        self.scope, self.text = scope, text
        self.vocabulary &= known_words()

    def meanings(self, symbol: str) -> list[Meaning]:
        """`whole`, for a terminal that reads its words again."""
        return [Meaning(reading.value, reading.cost) for reading in self.whole(symbol)]

    def _read(self, symbol: str, start: int) -> list[Reading]:
        readings = self._found(symbol, start)
        for each in _worth_trying(symbol, self.vocabulary):
            readings += self._apply(each, start, ((self.scope,), start, (), 0))
        return _cheapest(readings) if len(readings) > 1 else readings

    def _found(self, symbol: str, start: int) -> list[Reading]:
        found, seen = [], self.scope.stretches
        for function, longest in GRAMMAR.stretches.get(symbol, ()):
            for end, last in enumerate(self.tokens[start : start + longest], start + 1):
                written = self.text[self.tokens[start].start() : last.end()]
                if (function, written) not in seen:
                    seen[function, written] = tuple(function(self.scope, written))
                for value, cost in seen[function, written]:
                    found.append(Reading(value, end, (), cost))
        return found

    def _either(self, options: tuple[Pattern, ...], states: list[State]) -> list[State]:
        """One state at a time, which keeps the readings in order."""
        return [found for state in states for option in options for found in self._match(option, [state])]


def _cheapest(readings: list[Reading]) -> list[Reading]:
    """For each end. The values are dictionaries and lists, so they are compared and not hashed."""
    by_end: dict[int, list[Reading]] = {}
    for reading in readings:
        kept = by_end.get(reading.end)
        if not kept or reading.cost < kept[0].cost:
            by_end[reading.end] = [reading]
        elif reading.cost == kept[0].cost and reading not in kept and len(kept) < MOST_READINGS:
            kept.append(reading)
    return [reading for kept in by_end.values() for reading in kept]
