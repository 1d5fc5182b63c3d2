"""What words can mean. Each language is a TOML file here, so that one grammar serves all.

A table is a label that the grammar knows, and each key in it a concept, with its wordings between bars:

| in a wording | gives |
| --- | --- |
| `[the]`, `[a/an]`, `(in/into)` | optional words; one of several |
| `attack~`, `attaqu~er`, `fin~ir`, `perd~re` | each form of a regular verb |
| `took^` | a past tense or participle |
| `token+`, `elves*` | a word with its regular plural (in French also its feminine); an irregular plural |

Case, accents and hyphens do not matter. The table `short` spells out contractions and abbreviations.
"""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from judge.games.magic.cards.store.prepared import prepared
from judge.names import fold
from judge.talk.lexicon.everyday import everyday

LANGUAGES = ("en", "fr")
_GROUP = re.compile(r"\[([^\]]*)\]|\(([^)]*)\)")
_LETTERS = re.compile(r"[a-z]*")
_WHOLE_WORD = re.compile(r"\b(?!~)")
_BEFORE_AN_INNER_WORD = " /(["
MOST_KEPT = 20_000
"""For how many first words the phrases are kept."""
_ENDINGS = {
    "er": {"": "e es ent er ons ez ait ais aient era erai erait eront erais ee ees", "ing": "ant"},
    "ir": {"": "is it issent ir issait issais ira irait i ie ies", "ing": "issant"},
    "re": {"": "s ent re ait ais ra rai rait rais u ue us", "ing": "ant"},
}


class Sense(NamedTuple):
    label: str
    concept: str
    form: str
    """`ed`, `ing`, `s` for a plural, or nothing."""


Phrases = dict[tuple[str, ...], list[Sense]]
Wording = tuple[str, str, str]
"""With its label and its concept before it."""
_Unspelt = dict[str, list[Wording]]
"""By their first two letters. Each is spelt out when a word that could begin it is met."""


class _Listed(Struct):
    short: dict[str, str]
    unspelt: _Unspelt


class Lexicon:
    def __init__(self, language: str) -> None:
        self.language = language
        files = [Path(__file__).with_name(f"{name}.toml") for name in ("common", language)]
        listed = prepared(f"lexicon-{language}", [*files, Path(__file__)], lambda: _read(files), _Listed)
        self.short, self._unspelt = listed.short, listed.unspelt
        self._stems = cache(self._with_stems)
        self._spelt = cache(self._spell)
        self._starting = lru_cache(MOST_KEPT)(self._phrases)
        self.words = cache(self._words)

    def add(self, label: str, concept: str, wordings: str) -> None:
        """Before any word is looked up."""
        _add(self._unspelt, label, concept, wordings)

    def senses(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Sense]]:
        """What the words from there on can mean, each with where it ends."""
        phrases = self._starting(words[start])
        if not phrases.get((words[start],)):
            yield from ((start + 1, Sense(*each, "")) for each in everyday(words[start], self.language))
        for end in range(start + 1, len(words) + 1):
            if (found := phrases.get(tuple(words[start:end]))) is None:
                return
            yield from ((end, sense) for sense in found)

    def knows(self, word: str) -> bool:
        return bool(self._starting(word).get((word,)))

    def is_ordinary(self, word: str) -> bool:
        """Whether it is an everyday word, or some wording has it, if only as a part."""
        if (word,) in self._starting(word) or self._is_inner(word):
            return True
        return any(label != "name" for label, _ in everyday(word, self.language))

    def _words(self, letter: str) -> frozenset[str]:
        """Those that start with that letter."""
        listed = (each for start, listed in self._unspelt.items() if start[0] == letter for each in listed)
        first = {word for _, _, wording in listed for word in self._first_words(wording)}
        inner = rf"{letter}(?<=[ /(\[].)[a-z]*\b(?!~)"
        return frozenset(first).union(re.findall(inner, self._text) if "a" <= letter <= "z" else ())

    def _first_words(self, wording: str) -> Iterator[str]:
        """The rest need not be spelt out, unless a group runs on from the first word."""
        head = wording.partition(" ")[0]
        return (words[0] for words, _ in self._spelt(wording if "[" in head or "(" in head else head))

    @cached_property
    def _text(self) -> str:
        return "|".join([wording for listed in self._unspelt.values() for _, _, wording in listed])

    def _is_inner(self, word: str) -> bool:
        text, at = self._text, 0
        while word and _LETTERS.fullmatch(word) and (at := text.find(word, at + 1)) > 0:
            if text[at - 1] in _BEFORE_AN_INNER_WORD and _WHOLE_WORD.match(text, at + len(word)):
                return True
        return False

    def _phrases(self, word: str) -> Phrases:
        """The whole wordings that start with that word, and their beginnings with no sense."""
        phrases: Phrases = {}
        for stem, (label, concept, wording) in self._stems(word[:2] if word[1:2].isalnum() else word[:1]):
            for words, form in self._spelt(wording) if word.startswith(stem) else ():
                if words[0] != word:
                    continue
                for end in range(1, len(words)):
                    phrases.setdefault(words[:end], [])
                if (sense := Sense(label, concept, form)) not in phrases.setdefault(words, []):
                    phrases[words].append(sense)
        return phrases

    def _with_stems(self, start: str) -> list[tuple[str, Wording]]:
        """A stem is what every form begins with. An ending may take the place of a word's last letter."""
        listed = self._unspelt.get(start, ())
        return [(found[0][:-1], each) for each in listed if (found := _LETTERS.match(each[2]))]

    def _spell(self, wording: str) -> list[tuple[tuple[str, ...], str]]:
        if wording.isalpha() and not wording.endswith("ing"):
            return [((wording,), "")]
        spelt = []
        for each in _without_groups(wording):
            each = each.replace("'s", " 's") if self.language == "en" else each.replace("'", " ")
            for forms in product(*map(self._forms, each.replace("-", " ").split())):
                words, marks = zip(*forms, strict=True)
                spelt.append((words, next(filter(None, marks), "")))
        return spelt

    def _forms(self, word: str) -> list[tuple[str, str]]:
        stem, tilde, group = word.partition("~")
        if group:
            soft = {"ant", "ait", "ais", "aient", "ons"} if stem.endswith("g") else set()
            endings = ((form, end) for form, each in _ENDINGS[group].items() for end in each.split())
            forms = [(stem + "e" * (end in soft) + end, form) for form, end in endings]
            return [*forms, (stem, "")] if group == "re" else forms
        if tilde:
            return english_forms(stem)
        if self.language == "en" and len(word) > 4 and word.endswith("ing"):
            return [(word, "ing")]
        stem = word[:-1]
        if word[-1] == "+":
            feminine = [(f"{stem}e", ""), (f"{stem}es", "s")] if self.language == "fr" else []
            return [(stem, ""), (plural(stem), "s"), *feminine]
        return [(stem, "ed" if word[-1] == "^" else "s")] if word[-1] in "^*" and stem else [(word, "")]


def _read(files: Sequence[Path]) -> _Listed:
    short: dict[str, str] = {}
    unspelt: _Unspelt = {}
    for file in files:
        tables = tomllib.loads(file.read_text(encoding="utf-8"))
        short |= tables.pop("short", {})
        for label, concepts in tables.items():
            for concept, wordings in concepts.items():
                _add(unspelt, label, concept, wordings)
    return _Listed(short, unspelt)


def _add(unspelt: _Unspelt, label: str, concept: str, wordings: str) -> None:
    for wording in fold(wordings).replace("' ", "'").split("|"):
        wording = wording.strip()
        for each in _without_groups(wording) if wording[0] in "[(" else [wording]:
            start = each[:2] if each[1:2].isalnum() else each[0]
            unspelt.setdefault(start, []).append((label, concept, each))


def english_forms(verb: str) -> list[tuple[str, str]]:
    doubled = verb[-1] if re.fullmatch(r"(equ|untap|[^aeiou]+)[aeiou][^aeiouwxy]|untap|control", verb) else ""
    root = verb.removesuffix("e") + doubled
    past = f"{verb[:-1]}ied" if re.search(r"[^aeiou]y$", verb) else f"{root}ed"
    return [(verb, ""), (plural(verb), ""), (past, "ed"), (f"{root}ing", "ing")]


def plural(word: str) -> str:
    if re.search(r"[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if word.endswith(("s", "sh", "ch", "x")) else "s")


def _without_groups(wording: str) -> Iterator[str]:
    if not (group := _GROUP.search(wording)):
        yield wording.strip()
        return
    options = [*group[1].split("/"), ""] if group[1] is not None else group[2].split("/")
    for option in options:
        yield from _without_groups(wording[: group.start()] + option + wording[group.end() :])


@cache
def lexicon(language: str) -> Lexicon:
    return Lexicon(language)
