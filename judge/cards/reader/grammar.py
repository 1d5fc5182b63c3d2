"""A context-free grammar whose rules build the ability model, and a parser that finds every reading.

    @rule("action", "destroy <objects>")
    def _(what: Ref) -> Effect:
        return Destroy(what)

| in a pattern | matches |
| --- | --- |
| `word`, `draw[s]` | that word; with or without the ending |
| `<symbol>` | any phrase of that symbol, whose value is the function's next argument |
| `(one|two words)` | one of the alternatives, which must all give the same number of arguments |
| `[words <symbol>]` | that or nothing; each symbol in it then gives None |
| `[?words]` | the same, and gives True or False |

A function returns None to refuse the phrase. Values must be hashable. A rule may begin with its own symbol.
Patterns are compiled when first needed, so that a run pays only for the cards that it reads; a parser
generator would build its tables at every start, and a parser that commits to its first match could not
notice that a text has two readings.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from judge.cards.reader.tokens import Token

F = TypeVar("F", bound=Callable[..., Any])
Notes = tuple[Any, ...]
MOST_READINGS = 400
"""Of one symbol at one place. A text with more is not read."""


class Span(NamedTuple):
    """Where a phrase is, and the notes that its parts left."""

    start: int
    end: int
    notes: Notes


class Noted(NamedTuple):
    """A value, and the notes that replace those of the phrase's parts. `discourse` says what they hold."""

    value: Any
    notes: Notes


class Reading(NamedTuple):
    value: Any
    end: int
    notes: Notes = ()
    cost: int = 0
    """Of two readings of a whole text, the cheaper one wins."""


class _Rule(NamedTuple):
    pattern: str
    build: Callable[..., Any]
    cost: int
    spanned: bool


class TooAmbiguous(Exception):
    pass


_RULES: dict[str, list[_Rule]] = {}
_TERMINALS: dict[str, Callable[[Token], Any]] = {}
_TABLES: dict[str, dict[str, list[tuple[list[str], Hashable]]]] = {}


def rule(symbol: str, *patterns: str, cost: int = 0, spanned: bool = False) -> Callable[[F], F]:
    """With `spanned`, the function's first argument is the phrase's `Span`."""

    def register(build: F) -> F:
        _RULES.setdefault(symbol, []).extend(_Rule(pattern, build, cost, spanned) for pattern in patterns)
        return build

    return register


def same(symbol: str, *patterns: str, cost: int = 0) -> None:
    """Patterns with one symbol, whose value is the phrase's."""
    rule(symbol, *patterns, cost=cost)(lambda value: value)


def phrases(symbol: str, meanings: Mapping[str, Hashable]) -> None:
    """Patterns with no symbol, each with its value."""
    for pattern, value in meanings.items():
        if _PLAIN_WORDS.fullmatch(pattern):
            first, *rest = pattern.split()
            _TABLES.setdefault(symbol, {}).setdefault(first, []).append((rest, value))
        else:
            rule(symbol, pattern)(lambda value=value: value)


def terminal(symbol: str) -> Callable[[F], F]:
    """A symbol that is one token. The function gives its value, or None."""

    def register(read: F) -> F:
        _TERMINALS[symbol] = read
        return read

    return register


def series(symbol: str, item: str, conjunction: str) -> None:
    """`a and b`, or `a, b, and c`, as a tuple of two or more."""
    head = f"{symbol}_head"
    rule(head, f"<{item}> , <{item}> ,")(lambda first, second: (first, second))
    rule(head, f"<{head}> <{item}> ,")(lambda earlier, one: (*earlier, one))
    rule(symbol, f"<{item}> {conjunction} <{item}>")(lambda first, last: (first, last))
    rule(symbol, f"<{head}> {conjunction} <{item}>")(lambda earlier, last: (*earlier, last))


_PLAIN_WORDS = re.compile(r"[^\[\]()<>|]+")
_PIECE = re.compile(r"<\w+>|[\w']+\[\w+\]|\[\??|[\]()|]|[^\s\[\]()|]+")
# A compiled pattern is a tuple of elements: a frozenset of words, a symbol's name, a constant argument
# in a list, or a tuple of alternative patterns.
Pattern = tuple[Any, ...]


def _compile(pieces: list[str]) -> tuple[Pattern, ...]:
    """The alternatives up to the next closing bracket. `pieces` is consumed from its end."""
    options: list[list[Any]] = [[]]
    while pieces and (piece := pieces.pop()) not in (")", "]"):
        if piece == "|":
            options.append([])
        elif piece == "(":
            options[-1].append(_compile(pieces))
        elif piece in ("[", "[?"):
            inner = _compile(pieces)
            absent = ([None],) * _arity(inner[0])
            flagged = (*(([True], *each) for each in inner), ([False], *absent))
            options[-1].append(flagged if piece == "[?" else (*inner, absent))
        elif piece[0] == "<":
            options[-1].append(piece[1:-1])
        else:
            stem, _, ending = piece.rstrip("]").partition("[")
            options[-1].append(frozenset((stem, stem + ending)))
    return tuple(map(tuple, options))


def _arity(pattern: Pattern) -> int:
    return sum(
        _arity(each[0]) if isinstance(each, tuple) else not isinstance(each, frozenset) for each in pattern
    )


def _first_words(pattern: Pattern) -> frozenset[str] | None:
    """The words that a pattern can begin with, if it must begin with a word."""
    first = pattern[0] if pattern else None
    if isinstance(first, tuple):
        options = [_first_words(option + pattern[1:]) for option in first]
        return None if None in options else frozenset().union(*filter(None, options))
    if isinstance(first, list):
        return _first_words(pattern[1:])
    return first if isinstance(first, frozenset) else None


def _needed_words(pattern: Pattern) -> tuple[frozenset[str], ...]:
    return tuple(each for each in pattern if isinstance(each, frozenset))


class _Compiled(NamedTuple):
    rule: _Rule
    pattern: Pattern
    needs: tuple[frozenset[str], ...]


@cache
def _index(symbol: str) -> dict[str | None, list[_Compiled]]:
    """A symbol's rules by first word; under None those that begin with a symbol, under "" with itself."""
    if symbol not in _RULES and symbol not in _TERMINALS and symbol not in _TABLES:
        raise KeyError(f"the grammar has no symbol <{symbol}>")
    index: dict[str | None, list[_Compiled]] = {}
    for each in _RULES.get(symbol, ()):
        options = _compile(_PIECE.findall(each.pattern)[::-1])
        pattern = options[0] if len(options) == 1 else (options,)
        recursive = pattern[0] == symbol
        for key in [""] if recursive else _first_words(pattern) or [None]:
            index.setdefault(key, []).append(_Compiled(each, pattern[recursive:], _needed_words(pattern)))
    return index


class Parser:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.words = [token.word for token in tokens]
        self.vocabulary = frozenset(self.words)
        self.chart: dict[tuple[str, int], list[Reading]] = {}
        self.furthest = 0
        """How many tokens the longest attempt got through."""

    def whole(self, symbol: str) -> list[Reading]:
        return [reading for reading in self.read(symbol, 0) if reading.end == len(self.words)]

    def read(self, symbol: str, start: int) -> list[Reading]:
        """Every phrase of that symbol that begins there."""
        if (symbol, start) not in self.chart:
            self.chart[symbol, start] = []
            if start < len(self.words):
                self.chart[symbol, start] = self._read(symbol, start)
        return self.chart[symbol, start]

    def _read(self, symbol: str, start: int) -> list[Reading]:
        index, words = _index(symbol), self.words
        pending = [
            Reading(value, start + 1 + len(rest))
            for rest, value in _TABLES.get(symbol, {}).get(words[start], ())
            if words[start + 1 : start + 1 + len(rest)] == rest
        ]
        if symbol in _TERMINALS and (value := _TERMINALS[symbol](self.tokens[start])) is not None:
            pending.append(Reading(value, start + 1))
        for each in (*index.get(words[start], ()), *index.get(None, ())):
            pending += self._apply(each, start, ((), start, (), 0))
        best: dict[tuple[Any, int, Notes], Reading] = {}
        while pending:
            reading = pending.pop()
            known = best.get(reading[:3])
            if known is None or reading.cost < known.cost:
                best[reading[:3]] = reading
                if len(best) > MOST_READINGS:
                    raise TooAmbiguous
                for each in index.get("", ()):
                    pending += self._apply(each, start, ((reading.value,), *reading[1:]))
        return list(best.values())

    def _apply(self, compiled: _Compiled, start: int, state: _State) -> Iterator[Reading]:
        for needed in compiled.needs:
            if needed.isdisjoint(self.vocabulary):
                return
        each = compiled.rule
        for arguments, end, notes, cost in self._match(compiled.pattern, [state]):
            value = (
                each.build(Span(start, end, notes), *arguments) if each.spanned else each.build(*arguments)
            )
            if isinstance(value, Noted):
                value, notes = value
            if value is not None:
                yield Reading(value, end, notes, cost + each.cost)

    def _match(self, pattern: Pattern, states: list[_State]) -> list[_State]:
        words = self.words
        for element in pattern:
            if isinstance(element, frozenset):
                states = [
                    (a, at + 1, n, c) for a, at, n, c in states if at < len(words) and words[at] in element
                ]
            elif isinstance(element, str):
                states = [
                    ((*arguments, found.value), found.end, notes + found.notes, cost + found.cost)
                    for arguments, at, notes, cost in states
                    for found in self.read(element, at)
                ]
            elif isinstance(element, list):
                states = [((*arguments, element[0]), *rest) for arguments, *rest in states]  # type: ignore[misc]
            else:
                states = [state for option in element for state in self._match(option, states)]
            if not states:
                break
            self.furthest = max(self.furthest, states[-1][1])
        return states


_State = tuple[tuple[Any, ...], int, Notes, int]
"""A pattern part-way matched: its arguments, position, notes and cost so far."""
