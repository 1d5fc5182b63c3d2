"""Cuts a message into sentences of words, and tells its language."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from judge.names import fold

_TOKEN = re.compile(
    r"""(?x)
      (?<![\w/]) [+\-−]?\d+/[+\-−]?\d+s? (?![\w/])    # a size, or a change of size
    | (?<![\w/]) [+\-−]\d+ (?![\w/])
    | (?:\{[^{}\s]{1,5}\})+                           # mana
    | (?i:\bw/o?(?!\w))
    | (?<![\d,]) \d{1,3}(?:[,\ \u00a0\u202f]000)+ \b    # thousands, in groups
    | \d+(?=(?:st|nd|rd|th|x|pv|hp|dmg)\b)
    | (?i:\bx)(?=\d)
    | (?i:can't|won't|n't)\b | (?i:[^\W_]+?(?=n't\b))
    | (?i:'(?:s|m|re|ve|ll|d))\b | (?<=s)'(?!\w)
    | [^\W_]+
    | \.{2,} | [.?!,;:=()&+@—–…\n] | (?<=\s)-+>?(?=\s)
    """
)
_MARKS = {"(": "{", ")": "}", "–": "—", "…": "—", "-": "—"}
_QUOTES = str.maketrans({"’": "'", "‘": "'", "`": "'", "´": "'"})
_ENDS = ".?!\n"
_OPENING = re.compile(
    r"(?:(?:so|and|but|ok|donc|et|alors) )?"
    r"(?:(?:does|can|could|is|are|am|would|should) (?!not )"
    r"|(?:do|will|did) (?:i|we|you|they|it|he|she|my|the) |est ce )"
)
_TAGS = (["yes", "or", "no"], ["true", "or", "false"], ["ou", "non"], ["ou", "pas"], ["or", "not"])
_TELLING = {
    "en": """i my the he she they it his her their is are does do can with and what how has have if to of
        from when who that this was at for you an opponent cast casts attacks""",
    "fr": """je j mon ma mes le la les il elle un une est avec et que qu sur de du des ca c sa son ses pour
        peut peux pas combien quoi qui en au lance si l d ai adversaire dans attaque se""",
}


class Word(NamedTuple):
    text: str
    """Folded, with a contraction spelt out."""
    start: int
    end: int
    capital: bool = False


class Sentence(NamedTuple):
    words: list[Word]
    asks: bool
    """It ends with a question mark."""


def sentences(message: str, short: Mapping[str, str]) -> Iterator[Sentence]:
    words: list[Word] = []
    for found in _TOKEN.finditer(message.translate(_QUOTES)):
        written, after = found[0], message[found.end() : found.end() + 1]
        if written in _ENDS and not (written == "." and after.isdigit()):
            if words:
                marks = re.split(r"[^.?! ]", message[found.start() :], maxsplit=1)[0]
                yield Sentence(words, "?" in marks or (not marks.strip() and _opens_a_question(words)))
            words = []
            continue
        text = fold(re.sub(r"(?<=\d)\W(?=000)", "", written)).replace("−", "-")
        text = "—" if set(text) <= set(".->") else _MARKS.get(text, text)
        words += (Word(each, *found.span(), written[0].isupper()) for each in short.get(text, text).split())
    if words:
        yield Sentence(words, _ends_with_a_tag(words) or _opens_a_question(words))


def _ends_with_a_tag(words: list[Word]) -> bool:
    return any([word.text for word in words[-len(tag) :]] == tag for tag in _TAGS)


def _opens_a_question(words: list[Word]) -> bool:
    return bool(_OPENING.match(" ".join(word.text for word in words[:4])))


def language_of(message: str, usual: str = "en") -> str:
    words = re.findall(r"[a-z]+", fold(message))
    scores = {
        language: sum(map(set(each.split()).__contains__, words)) for language, each in _TELLING.items()
    }
    return max(scores, key=lambda language: (scores[language], language == usual))
