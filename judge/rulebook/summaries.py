"""Finds our own summary of a rule, by number or by word. The summaries go by today's numbers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cached_property

from msgspec import Struct

from judge.names import fold
from judge.render.catalogue import entries

_NUMBER = re.compile(r"(?:(?:cr|rule|regle) ?)?(\d{3}(?:\.\d+[a-z]{0,2})?)\.?")
_POLICY = re.compile(r"(mtr|ipg) ?(\d+\.\d+)\.?")
_ARTICLE = re.compile(r"(i{1,3})(\.\d[a-z]?)?")
_SECTIONS_OF_2014 = {
    **{str(section): str(section + 1) for section in (*range(111, 122), *range(706, 712))},
    "309": "311",
    "310": "312",
    "311": "313",
    "712": "723",
    "713": "724",
    "714": "727",
    "715": "729",
    "716": "732",
    "717": "733",
}
"""Today's number for each section that has moved since."""
_CHANGED_SINCE_2014 = ("605.1a", "903.9")
"""Rules whose summaries do not fit what they said then."""


Citations = Mapping[str, tuple[str | None, str | None]]
"""The rules that a game of Magic can cite, by name: today's number, and that of 2014."""


class Summary(Struct, frozen=True):
    number: str
    """In the edition that was asked for."""
    title: str
    text: str


def as_number(query: str) -> str | None:
    """The query as a rule's number, if it is written as one."""
    folded = fold(query)
    if found := _NUMBER.fullmatch(folded):
        return found[1]
    if found := _POLICY.fullmatch(folded):
        return f"{found[1].upper()} {found[2]}"
    found = _ARTICLE.fullmatch(folded)
    return found[1].upper() + (found[2] or "") if found else None


def lineage(number: str) -> list[str]:
    """`117.3a` lies in `117.3`, which lies in `117`. The widest comes first."""
    return list(dict.fromkeys((number.partition(".")[0], re.sub(r"(?<=\d)[a-z]+$", "", number), number)))


class Summaries:
    def __init__(self, citations: Citations, edition: str = "current", language: str = "en") -> None:
        self.citations, self.edition, self.language = citations, edition, language

    def by_number(self, number: str) -> list[Summary]:
        """The summaries of the rule and of what it lies in, as far as there are any."""
        found = []
        for each in lineage(number):
            today = each if self.edition == "current" or not each[0].isdigit() else self._today.get(each)
            if text := _texts(self.language).get(today or ""):
                title, _, text = text.rpartition(" :: ")
                found.append(Summary(each, title, text))
        return found

    def by_words(self, query: str) -> Iterator[str]:
        """The numbers of the rules that are about that, best first."""
        words = [
            re.compile(rf"\b{re.escape(word.removesuffix('s') or word)}") for word in fold(query).split()
        ]
        texts = [
            (number, fold(text))
            for each in (self.language, "en")
            for number, text in entries(each, "summary").items()
        ]
        titled = [(number, text.rpartition(" :: ")[0]) for number, text in texts]
        titled.sort(key=lambda each: each[1] != fold(query))
        keywords = [(today or "", name.partition(".")[2]) for name, (today, _) in self.citations.items()]
        then = {today: number for number, today in self._today.items()}
        for candidates in (titled, [each for each in keywords if each[1] == fold(query)], texts):
            found = [
                number for number, text in candidates if number and all(word.search(text) for word in words)
            ]
            if self.edition != "current":
                found = [then.get(each, "") if each[0].isdigit() else each for each in found]
            if any(found):
                yield from dict.fromkeys(filter(None, found))
                return

    def numbers(self) -> list[str]:
        """The rules that have a summary of their own."""
        today = entries("en", "summary")
        return (
            list(today)
            if self.edition == "current"
            else sorted(then for then, now in self._today.items() if now in today)
        )

    def titles(self) -> list[str]:
        return [title for text in _texts(self.language).values() if (title := text.rpartition(" :: ")[0])]

    @cached_property
    def _today(self) -> dict[str, str]:
        """Today's number for each number of 2014 whose summary still fits it."""
        sections = {each for each in entries("en", "summary") if each.isdigit()}
        kept = {each: each for each in sections if each < "711" or each >= "800"}
        kept = {each: each for each in kept if each not in _SECTIONS_OF_2014.values()}
        pairs = [
            (then, today)
            for today, then in self.citations.values()
            if then and today and not today.startswith(_CHANGED_SINCE_2014)
        ]
        keywords = {lineage(then)[1]: lineage(today)[1] for then, today in pairs if then.startswith("702")}
        evergreen = {f"702.{place}": f"702.{place}" for place in range(2, 21)}
        return kept | _SECTIONS_OF_2014 | evergreen | keywords | dict(pairs)


def _texts(language: str) -> dict[str, str]:
    return entries("en", "summary") | entries(language, "summary")
