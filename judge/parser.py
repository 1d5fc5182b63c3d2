"""Context-free grammars whose rules build values, and a parser that finds every reading.

Card text, script sentences and players' own words each have a `Grammar`, and share the parser.

    @grammar.rule("action", "destroy <objects>")
    def destroy(what: Ref) -> Effect:
        return Destroy(what)

| in a pattern | matches |
| --- | --- |
| `word`, `draw[s]` | that word; with or without the ending |
| `<symbol>` | any phrase of that symbol, whose value is the function's next argument |
| `(one|two words)` | one of the alternatives, which must all give the same number of arguments |
| `[words <symbol>]` | that or nothing; each symbol in it then gives None |
| `[?words]` | the same, and gives True or False |

A function returns None to refuse the phrase. Values must be hashable. A rule may begin with its own symbol.
Patterns are compiled when first needed, so that a run pays only for what it reads; a parser generator would
build its tables at every start, and a parser that commits to its first match could not notice that a text
has two readings.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct

F = TypeVar("F", bound=Callable[..., Any])
Notes = tuple[Any, ...]
MOST_READINGS = 400
"""Of one symbol at one place. A text with more is not read."""
_FEW_TEXTS = 12


class Span(Struct, frozen=True):
    """Where a phrase is, and the notes that its parts left."""

    start: int
    end: int
    notes: Notes


class Noted(Struct, frozen=True):
    """A value, and the notes that replace those of the phrase's parts."""

    value: Any
    notes: Notes


class Reading(NamedTuple):
    value: Any
    end: int
    notes: Notes = ()
    cost: int = 0
    """Of two readings of a whole text, the cheaper one wins."""


class _Rule(Struct, frozen=True):
    pattern: str
    build: Callable[..., Any]
    cost: int
    spanned: bool


class TooAmbiguous(Exception):
    pass


class Grammar:
    def __init__(self, given: Iterable[str] = ()) -> None:
        """`given` are the symbols that a `Lattice` brings with it."""
        self.given = frozenset(given)
        self.rules: dict[str, list[_Rule]] = {}
        self.terminals: dict[str, Callable[[Any], Any]] = {}
        self.tables: dict[str, dict[str, list[tuple[list[str], Hashable]]]] = {}
        self._indexes: dict[str, dict[str | None, list[Compiled]]] = {}
        self._openings: dict[Hashable, Openings] = {}
        self._texts = 0

    def rule(self, symbol: str, *patterns: str, cost: int = 0, spanned: bool = False) -> Callable[[F], F]:
        """With `spanned`, the function's first argument is the phrase's `Span`."""

        def register(build: F) -> F:
            rules = self.rules.setdefault(symbol, [])
            for each in patterns:
                rules.append(_Rule(each, build, cost, spanned))
            return build

        return register

    def same(self, symbol: str, *patterns: str, cost: int = 0) -> None:
        """Patterns with one symbol, whose value is the phrase's."""
        self.rule(symbol, *patterns, cost=cost)(lambda value: value)

    def phrases(self, symbol: str, meanings: Mapping[str, Hashable]) -> None:
        """Patterns with no symbol, each with its value."""
        for pattern, value in meanings.items():
            if _MARKS.isdisjoint(pattern) and not self.given:
                first, *rest = pattern.split()
                self.tables.setdefault(symbol, {}).setdefault(first, []).append((rest, value))
            else:
                self.rule(symbol, pattern)(lambda value=value: value)

    def terminal(self, symbol: str) -> Callable[[F], F]:
        """A symbol that is one token. The function gives its value, or None."""

        def register(read: F) -> F:
            self.terminals[symbol] = read
            return read

        return register

    def series(self, symbol: str, item: str, conjunction: str) -> None:
        """`a and b`, or `a, b, and c`, as a tuple of two or more."""
        head = f"{symbol}_head"
        self.rule(head, f"<{item}> , <{item}> ,")(lambda first, second: (first, second))
        self.rule(head, f"<{head}> <{item}> ,")(lambda earlier, one: (*earlier, one))
        self.rule(symbol, f"<{item}> {conjunction} <{item}>")(lambda first, last: (first, last))
        self.rule(symbol, f"<{head}> {conjunction} <{item}>")(lambda earlier, last: (*earlier, last))

    def include(self, other: Grammar) -> None:
        """Take in another grammar's rules, before any text is read."""
        self.terminals |= other.terminals
        for symbol, rules in other.rules.items():
            self.rules.setdefault(symbol, []).extend(rules)
        for symbol, table in other.tables.items():
            own = self.tables.setdefault(symbol, {})
            for first, entries in table.items():
                own.setdefault(first, []).extend(entries)

    def index(self, symbol: str) -> dict[str | None, list[Compiled]]:
        """A symbol's rules by first word; under None those that begin with a symbol, under "" with itself."""
        if symbol not in self._indexes:
            if not any(symbol in each for each in (self.rules, self.terminals, self.tables, self.given)):
                raise KeyError(f"the grammar has no symbol <{symbol}>")
            index = self._indexes[symbol] = {}
            for each in self.compiled(symbol):
                each.opening = opening = self._opening(each)
                if opening[0] == symbol:
                    each.pattern = each.pattern[1:]
                    index.setdefault("", []).append(each)
                else:
                    for key in self._first_words(opening) or [None]:
                        index.setdefault(key, []).append(each)
        return self._indexes[symbol]

    def openings(self, words: Sequence[str], tokens: Sequence[Hashable]) -> list[Openings] | None:
        """For each token of a text. None for the first few texts, on which working them out would not pay."""
        self._texts += 1
        if self._texts <= _FEW_TEXTS:
            return None
        for word, token in zip(words, tokens, strict=True):
            if token not in self._openings:
                self._openings[token] = Openings(self, word, token)
        return [self._openings[token] for token in tokens]

    def prepare(self, symbol: str) -> None:
        """Compile now what reading that symbol could need."""
        for rules in self.index(symbol).values():
            for each in rules:
                _ = each.needs

    def compiled(self, symbol: str) -> Iterator[Compiled]:
        """A symbol's rules, in the order in which they were given."""
        return (Compiled(each, self) for each in self.rules.get(symbol, ()))

    def _pattern(self, text: str) -> Pattern:
        return _compiled(text)

    def _opening(self, each: Compiled) -> Pattern:
        """Enough of a rule's pattern to tell how it begins."""
        text = each.rule.pattern
        first = _pieces(text.split(None, 1)[0])
        if first[0] in _MARKS or first[0] == "[?" or ("|" in text and _has_options(text)):
            return each.pattern
        return self._pattern(first[0])

    def _words(self, element: object) -> frozenset[str] | None:
        """Words of which a text must have one for this element to match in it."""
        if isinstance(element, str) and element in self.given:
            return frozenset([element])
        return element if isinstance(element, frozenset) else None

    def _first_words(self, pattern: Pattern) -> frozenset[str] | None:
        """The words that a pattern can begin with, if it must begin with a word."""
        first = pattern[0] if pattern else None
        if isinstance(first, tuple):
            options = [self._first_words(option + pattern[1:]) for option in first]
            return None if None in options else frozenset().union(*filter(None, options))
        return self._first_words(pattern[1:]) if isinstance(first, list) else self._words(first)


_MARKS = frozenset("[]()<>|")
_PIECE = r"<\w+>|[\w']+\[\w+\]|\[\??|[\]()|]|[^\s\[\]()|]+"
# A compiled pattern is a tuple of elements: a frozenset of words, a symbol's name, a constant argument
# in a list, or a tuple of alternative patterns.
Pattern = tuple[Any, ...]


@cache
def _pieces(word: str) -> list[str]:
    return [word] if _MARKS.isdisjoint(word) else re.findall(_PIECE, word)


def _has_options(text: str) -> bool:
    """Whether it has a bar outside all brackets."""
    parts = text.replace("[", "(").replace("]", ")").split("|")[:-1]
    return not all(accumulate(part.count("(") - part.count(")") for part in parts))


@cache
def _compiled(text: str) -> Pattern:
    options = _compile([piece for word in text.split() for piece in _pieces(word)][::-1])
    return options[0] if len(options) == 1 else (options,)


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
            options[-1].append(_spellings(piece))
    return tuple(map(tuple, options))


@cache
def _spellings(piece: str) -> frozenset[str]:
    stem, _, ending = piece.rstrip("]").partition("[")
    return frozenset((stem, stem + ending))


def _arity(pattern: Pattern) -> int:
    return sum(
        _arity(each[0]) if isinstance(each, tuple) else not isinstance(each, frozenset) for each in pattern
    )


class Compiled:
    """A rule in a grammar. Most are never tried on a short text, so the pattern waits until it is."""

    def __init__(self, rule: _Rule, grammar: Grammar) -> None:
        self.rule, self._grammar = rule, grammar
        self.opening: Pattern = ()

    @cached_property
    def pattern(self) -> Pattern:
        return self._grammar._pattern(self.rule.pattern)

    @cached_property
    def needs(self) -> tuple[frozenset[str], ...]:
        """A text must have one word of each of these."""
        return tuple(filter(None, map(self._grammar._words, self.pattern)))


class Openings(dict[str, list[Compiled] | None]):
    """For one token: each symbol's rules that can begin with it, or None if no phrase of the symbol can."""

    def __init__(self, grammar: Grammar, word: str, token: Hashable) -> None:
        self.grammar, self.word, self.token = grammar, word, token

    def __missing__(self, symbol: str) -> list[Compiled] | None:
        grammar, index = self.grammar, self.grammar.index(symbol)
        self[symbol] = []  # for a symbol that begins with itself, by way of another
        rules = index.get(self.word, []) + [each for each in index.get(None, ()) if self._opens(each.opening)]
        terminal = grammar.terminals.get(symbol)
        found = self.word in grammar.tables.get(symbol, ()) or (terminal and terminal(self.token) is not None)
        self[symbol] = rules if rules or found else None
        return self[symbol]

    def _opens(self, pattern: Pattern) -> bool:
        first = pattern[0] if pattern else None
        if isinstance(first, str):
            return self[first] is not None
        if isinstance(first, tuple):
            return any(self._opens(option + pattern[1:]) for option in first)
        return first is None or (self._opens(pattern[1:]) if isinstance(first, list) else self.word in first)


class Parser:
    """Reads a row of words. `tokens` are what the grammar's terminals get for them."""

    def __init__(self, grammar: Grammar, words: Sequence[str], tokens: Sequence[Any] = ()) -> None:
        self.grammar, self.words, self.tokens = grammar, list(words), tokens
        self.vocabulary = frozenset(self.words)
        self.chart: dict[tuple[str, int], list[Reading]] = {}
        self._openings = grammar.openings(self.words, tokens) if tokens and grammar.terminals else None
        self.furthest = 0
        """How many tokens the longest attempt got through."""

    def whole(self, symbol: str) -> list[Reading]:
        return [reading for reading in self.read(symbol, 0) if reading.end == len(self.words)]

    def read(self, symbol: str, start: int) -> list[Reading]:
        """Every phrase of that symbol that begins there."""
        if start >= len(self.words) or (self._openings and self._openings[start][symbol] is None):
            return []
        if (found := self.chart.get((symbol, start))) is None:
            self.chart[symbol, start] = []
            found = self.chart[symbol, start] = self._read(symbol, start)
        return found

    def _read(self, symbol: str, start: int) -> list[Reading]:
        index = self.grammar.index(symbol)
        pending = self._found(symbol, start)
        for each in self._openings[start][symbol] or () if self._openings else self._starting(index, start):
            pending += self._apply(each, start, ((), start, (), 0))
        if len(pending) < 2 and not (pending and "" in index):
            return pending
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

    def _found(self, symbol: str, start: int) -> list[Reading]:
        """The phrases that take no rule."""
        words, terminal = self.words, self.grammar.terminals.get(symbol)
        found = [
            Reading(value, start + 1 + len(rest))
            for rest, value in self.grammar.tables.get(symbol, {}).get(words[start], ())
            if words[start + 1 : start + 1 + len(rest)] == rest
        ]
        if terminal and (value := terminal(self.tokens[start])) is not None:
            found.append(Reading(value, start + 1))
        return found

    def _starting(self, index: dict[str | None, list[Compiled]], start: int) -> Iterable[Compiled]:
        return (*index.get(self.words[start], ()), *index.get(None, ()))

    def _past(self, wanted: frozenset[str], states: list[State]) -> list[State]:
        """The states that go on with one of these words."""
        words = self.words
        return [(a, at + 1, n, c) for a, at, n, c in states if at < len(words) and words[at] in wanted]

    def _either(self, options: tuple[Pattern, ...], states: list[State]) -> list[State]:
        """The states that go on with one of these alternatives."""
        found: list[State] = []
        for option in options:
            found += self._match(option, states)
        return found

    def _apply(self, compiled: Compiled, start: int, state: State) -> list[Reading]:
        found: list[Reading] = []
        for needed in compiled.needs:
            if needed.isdisjoint(self.vocabulary):
                return found
        each = compiled.rule
        for arguments, end, notes, cost in self._match(compiled.pattern, [state]):
            value = (
                each.build(Span(start, end, notes), *arguments) if each.spanned else each.build(*arguments)
            )
            if isinstance(value, Noted):
                value, notes = value.value, value.notes
            if value is not None:
                found.append(Reading(value, end, notes, cost + each.cost))
        return found

    def _match(self, pattern: Pattern, states: list[State]) -> list[State]:
        for element in pattern:
            if isinstance(element, frozenset):
                states = self._past(element, states)
            elif isinstance(element, str):
                states = [
                    ((*arguments, found.value), found.end, notes + found.notes, cost + found.cost)
                    for arguments, at, notes, cost in states
                    for found in self.read(element, at)
                ]
            elif isinstance(element, list):
                states = [
                    ((*arguments, element[0]), at, notes, cost) for arguments, at, notes, cost in states
                ]
            else:
                states = self._either(element, states)
            if not states:
                break
            if states[-1][1] > self.furthest:
                self.furthest = states[-1][1]
        return states


Senses = dict[str, list[Reading]]
"""What the words from one place on can be: under each label, its values and where they end."""


class Lattice(Parser):
    """Reads words that have several senses, some of them longer than a word. A pattern's words are labels."""

    KEPT = 4
    """How many readings of one stretch are kept, the cheapest first."""

    def __init__(self, grammar: Grammar, senses: Sequence[Senses]) -> None:
        super().__init__(grammar, [""] * len(senses))
        self.senses = [*senses, {}]
        self.vocabulary = frozenset().union(*senses)

    def _read(self, symbol: str, start: int) -> list[Reading]:
        if symbol not in self.grammar.rules:
            return self._found(symbol, start)
        by_end: dict[int, list[Reading]] = {}
        for reading in sorted(super()._read(symbol, start), key=lambda each: each.cost):
            by_end.setdefault(reading.end, []).append(reading)
        return [reading for readings in by_end.values() for reading in readings[: self.KEPT]]

    def _found(self, symbol: str, start: int) -> list[Reading]:
        return list(self.senses[start].get(symbol, ())) if symbol in self.grammar.given else []

    def _starting(self, index: dict[str | None, list[Compiled]], start: int) -> Iterable[Compiled]:
        return {id(each): each for key in (*self.senses[start], None) for each in index.get(key, ())}.values()

    def _past(self, wanted: frozenset[str], states: list[State]) -> list[State]:
        return [
            (arguments, found.end, notes, cost + found.cost)
            for arguments, at, notes, cost in states
            for label in wanted
            for found in self.senses[at].get(label, ())
        ]


State = tuple[tuple[Any, ...], int, Notes, int]
"""A pattern part-way matched: its arguments, position, notes and cost so far."""
