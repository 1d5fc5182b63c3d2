"""Single words: numbers, symbols, colours, types, counters."""

from __future__ import annotations

import re

from judge.colors import COLORS
from judge.games.magic.model.amounts import Sum, Times, X
from judge.games.magic.model.base import Amount, Filter
from judge.games.magic.model.counters import KEYWORD_COUNTERS
from judge.games.magic.model.filters import Is, Not
from judge.games.magic.model.mana import MANA_SYMBOL
from judge.games.magic.model.types import CARD_TYPES, SUBTYPES_OF, SUPERTYPES
from judge.games.magic.model.word_lists import listed
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.tokens import Token

PHRASES = Phrasebook()
rule, same, phrases, terminal = PHRASES.rule, PHRASES.same, PHRASES.phrases, PHRASES.terminal


_NUMBERS = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
]  # fmt: skip
_IRREGULAR_PLURALS = {
    "Elves": "Elf", "Dwarves": "Dwarf", "Wolves": "Wolf", "Werewolves": "Werewolf", "Mice": "Mouse",
    "Oxen": "Ox", "Fungi": "Fungus", "Cyclopes": "Cyclops", "Homunculi": "Homunculus", "Pegasi": "Pegasus",
    "Octopi": "Octopus",
}  # fmt: skip
_SUBTYPES = frozenset().union(*SUBTYPES_OF.values())

phrases("number", {word: number for number, word in enumerate(_NUMBERS)})
phrases("number", {"thirty": 30, "forty": 40, "fifty": 50, "one hundred": 100})
phrases("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})
phrases("ordinal", {"eighth": 8, "ninth": 9, "tenth": 10, "eleventh": 11, "twelfth": 12})
phrases("count", {"a": 1, "an": 1, "x": X, "twice x": Times(2, X)})
same("count", "<number>")
rule("count", "x plus <number>")(lambda number: Sum((number, X)))
phrases("color", {color: color for color in COLORS.values()})
phrases("supertype", {word.lower(): word for word in SUPERTYPES})
phrases("card_type", {word.lower(): word for word in CARD_TYPES})
phrases("card_types", {f"{word.lower()}s".replace("ys", "ies"): word for word in CARD_TYPES})
phrases("stat", {stat: stat for stat in ("power", "toughness", "mana value")})


@terminal("number")
def _digits(token: Token) -> int | None:
    return int(token.word) if token.word.isascii() and token.word.isdigit() and len(token.word) < 8 else None


@terminal("subtype")
def _subtype(token: Token) -> str | None:
    return token.written if token.written in _SUBTYPES else None


@terminal("subtypes")
def _subtypes(token: Token) -> str | None:
    """A plural, which for Merfolk and their like is the same word."""
    word = token.written
    singulars = (word[:-1], word[:-2], word[:-3] + "y") if word.endswith("s") else ()
    return next(
        (each for each in (_IRREGULAR_PLURALS.get(word), *singulars, word) if each in _SUBTYPES), None
    )


@terminal("negated")
def _negated(token: Token) -> Filter | None:
    """ "nonblack", "non-Wall"."""
    if not token.word.startswith("non"):
        return None
    word = token.written[3:].removeprefix("-")
    if word.title() in (*CARD_TYPES, *SUPERTYPES):
        return Not(Is(word.title()))
    known = word in _SUBTYPES or word in (*COLORS.values(), "token", "attacking", "blocking", "outlaw")
    return Not(Is(word)) if known else None


@terminal("proper_word")
def _proper_word(token: Token) -> str | None:
    return token.written if token.written[0].isupper() else None


@terminal("mana_symbol")
def _mana_symbol(token: Token) -> str | None:
    return token.written.upper() if re.fullmatch(MANA_SYMBOL, token.written.upper()) else None


same("mana", "<mana_symbol>")
rule("mana", "<mana> <mana_symbol>")(lambda earlier, symbol: earlier + symbol)


def _signed(text: str) -> Amount | None:
    if text.lstrip("+-") == "x":
        return Times(-1, X) if text[0] == "-" else X
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,7}", text) else None


def _pair(token: Token, signed: bool) -> tuple[Amount, Amount] | None:
    halves = token.word.split("/")
    if len(halves) != 2 or any(half.startswith(("+", "-")) != signed for half in halves):
        return None
    power, toughness = map(_signed, halves)
    return None if power is None or toughness is None else (power, toughness)


terminal("size")(lambda token: _pair(token, signed=False))
terminal("boost")(lambda token: _pair(token, signed=True))
terminal("loyalty_cost")(lambda token: _signed(token.word) if token.word[0] in "+-0" else None)

phrases("counter_kind", {kind: kind for kind in listed("counters") | KEYWORD_COUNTERS - {"exalted"}})
terminal("counter_kind")(lambda token: token.word if re.fullmatch(r"[+-]\d/[+-]\d", token.word) else None)
