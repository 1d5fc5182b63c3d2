"""What `judge rule` answers: summaries, and the official text if there is any."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.record import Message, say
from judge.render.catalogue import Catalogue
from judge.rulebook import official, summaries
from judge.rulebook.editions import APPLIED_AS_OF
from judge.rulebook.official import Book
from judge.rulebook.summaries import Citations, Summaries, Summary

MOST_MATCHES = 8


class Answer(Struct, frozen=True):
    edition: str
    summaries: list[Summary]
    official: dict[str, str]
    """By number, or by term of the glossary."""
    effective: str | None
    """The date of the official text; None if none has been imported."""
    applied: str | None = None
    """The date of the rules that the judge applies in this edition."""
    notes: dict[str, str] = {}
    """By number: why a rule is not quoted, or which number it has in the official text."""


def look_up(query: str, edition: str, language: str, citations: Citations) -> Answer:
    """Raises `Invalid` if nothing is found."""
    book, ours = official.load(edition), Summaries(citations, edition, language)
    cited = {*ours.numbers(), *(each[edition == "2014"] or "" for each in citations.values())}
    extract = _Extract(book, cited) if book else None
    if number := summaries.as_number(query):
        numbers = [number, *_within(number, ours.numbers())]
        if extract and number[0].isdigit():
            extract.add(number)
            if not extract.texts and number not in extract.book.rules:
                raise Invalid(say("rulebook.no_such_number", number=number, date=extract.book.effective))
    else:
        matches = list(islice(ours.by_words(query), MOST_MATCHES))
        numbers = [*matches[:1], *_within(matches[0], ours.numbers()), *matches[1:]] if matches else []
        if extract:
            extract.add_about(query, matches)
    quoted, notes = (extract.texts, extract.notes) if extract else ({}, {})
    found = dict.fromkeys(each for number in numbers for each in ours.by_number(number))
    if not found and not quoted:
        close = nearest(query, [*ours.titles(), *(book.glossary if book else ())])
        fix = (
            say("load.did_you_mean", word=close)
            if close
            else say("rulebook.try_again" if book else "rulebook.only_summaries")
        )
        raise Invalid(say("rulebook.nothing", query=query), fix=fix)
    worded = {number: Catalogue(language).text(note) for number, note in notes.items()}
    return Answer(
        edition, list(found), quoted, book.effective if book else None, APPLIED_AS_OF[edition], worded
    )


def _within(number: str, numbers: Iterable[str]) -> Iterator[str]:
    return (each for each in numbers if each != number and number in summaries.lineage(each))


class _Extract:
    """Passages of the imported book, under its own numbers."""

    def __init__(self, book: Book, cited: set[str]) -> None:
        self.book, self.cited = book, cited
        self.texts: dict[str, str] = {}
        self.notes: dict[str, Message] = {}

    def add(self, number: str) -> None:
        """A rule with those within it. A number that the judge uses means the judge's rule."""
        there = self._locate(number) if number in self.cited else number
        if there is None or there not in self.book.rules:
            return
        for each in (there, *_within(there, self.book.rules)):
            if official.is_outdated(self.book, each):
                self._locate(each)
            else:
                self.texts[each] = self.book.rules[each]

    def add_about(self, query: str, matches: list[str]) -> None:
        """The glossary's entry and the rules that matched; failing both, rules that use the words."""
        book, wanted = self.book, fold(query)
        self.texts |= {term: meaning for term, meaning in book.glossary.items() if fold(term) == wanted}
        for number in (each for each in matches if "." in each):
            self.add(number)
        if wanted and not matches and not self.texts:
            using = (each for each in book.rules.items() if wanted in fold(each[1]))
            current = (each for each in using if not official.is_outdated(book, each[0]))
            self.texts = dict(islice(current, MOST_MATCHES))

    def _locate(self, number: str) -> str | None:
        there, note = official.locate(self.book, number)
        if note:
            self.notes[number] = note
        return there
