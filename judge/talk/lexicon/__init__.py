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
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from judge.names import fold
from judge.talk.lexicon.everyday import everyday

LANGUAGES = ("en", "fr")
_GROUP = re.compile(r"\[([^\]]*)\]|\(([^)]*)\)")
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


class Lexicon:
    def __init__(self, language: str) -> None:
        self.language = language
        folder = Path(__file__).parent
        self.short: dict[str, str] = {}
        self._unspelt: dict[str, list[tuple[str, str, str]]] = {}
        """Wordings by their first two letters. They are spelt out when a word that starts so is met."""
        self._spelt: dict[str, dict[tuple[str, ...], list[Sense]]] = {}
        for name in ("common", language):
            tables = tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))
            self.short |= tables.pop("short", {})
            for label, concepts in tables.items():
                for concept, wordings in concepts.items():
                    self.add(label, concept, wordings)

    def add(self, label: str, concept: str, wordings: str) -> None:
        for wording in fold(wordings).replace("' ", "'").split("|"):
            wording = wording.strip()
            for each in _without_groups(wording) if wording[0] in "[(" else [wording]:
                start = each[:2] if each[1:2].isalnum() else each[0]
                self._unspelt.setdefault(start, []).append((label, concept, each))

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
        if word in self._inner_words or (word,) in self._starting(word):
            return True
        return any(label != "name" for label, _ in everyday(word, self.language))

    def words(self, letter: str) -> set[str]:
        """Those that start with that letter."""
        starts = [start for start in self._unspelt if start[0] == letter]
        first = {phrase[0] for start in starts for phrase in self._starting(start)}
        return first | {word for word in self._inner_words if word[0] == letter}

    @cached_property
    def _inner_words(self) -> set[str]:
        wordings = (wording for listed in self._unspelt.values() for _, _, wording in listed)
        return set(re.findall(r"(?<=[ /(\[])[a-z]+\b(?!~)", "|".join(wordings)))

    def _starting(self, word: str) -> dict[tuple[str, ...], list[Sense]]:
        """Whole wordings, and their beginnings with no sense."""
        start = word[:2] if word[1:2].isalnum() else word[:1]
        if start not in self._spelt:
            phrases = self._spelt[start] = {}
            for label, concept, wording in self._unspelt.get(start, ()):
                for words, form in self._spell(wording):
                    for end in range(1, len(words)):
                        phrases.setdefault(words[:end], [])
                    if (sense := Sense(label, concept, form)) not in phrases.setdefault(words, []):
                        phrases[words].append(sense)
        return self._spelt[start]

    def _spell(self, wording: str) -> Iterator[tuple[tuple[str, ...], str]]:
        if wording.isalpha() and not wording.endswith("ing"):
            yield (wording,), ""
            return
        for each in _without_groups(wording):
            each = each.replace("'s", " 's") if self.language == "en" else each.replace("'", " ")
            for forms in product(*map(self._forms, each.replace("-", " ").split())):
                yield tuple(word for word, _ in forms), next((form for _, form in forms if form), "")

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
