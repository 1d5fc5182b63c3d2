"""What `judge rule` answers: summaries, and the official text if there is any."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec import Struct

from judge.kernel.errors import Invalid
from judge.names import fold, nearest
from judge.record import say
from judge.rulebook import official, summaries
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


def look_up(query: str, edition: str, language: str, citations: Citations) -> Answer:
    """Raises `Invalid` if nothing is found."""
    book, ours = official.load(edition), Summaries(citations, edition, language)
    if number := summaries.as_number(query):
        if book and number[0].isdigit() and number not in book.rules:
            raise Invalid(say("rulebook.no_such_number", number=number, date=book.effective))
        numbers = [number, *_within(number, ours.numbers())]
        quoted = (
            {each: book.rules[each] for each in (number, *_within(number, book.rules)) if each in book.rules}
            if book
            else {}
        )
    else:
        matches = list(islice(ours.by_words(query), MOST_MATCHES))
        numbers = [*matches[:1], *_within(matches[0], ours.numbers()), *matches[1:]] if matches else []
        quoted = _about(query, book, matches) if book else {}
    found = dict.fromkeys(each for number in numbers for each in ours.by_number(number))
    if not found and not quoted:
        close = nearest(query, [*ours.titles(), *(book.glossary if book else ())])
        fix = (
            say("load.did_you_mean", word=close)
            if close
            else say("rulebook.try_again" if book else "rulebook.only_summaries")
        )
        raise Invalid(say("rulebook.nothing", query=query), fix=fix)
    return Answer(edition, list(found), quoted, book.effective if book else None)


def _within(number: str, numbers: Iterable[str]) -> Iterator[str]:
    return (each for each in numbers if each != number and number in summaries.lineage(each))


def _about(query: str, book: Book, matches: list[str]) -> dict[str, str]:
    """The glossary's entry and the rules that matched; failing both, rules that use the words."""
    wanted = fold(query)
    found = {term: meaning for term, meaning in book.glossary.items() if fold(term) == wanted}
    for number in (each for each in matches if "." in each):
        found |= {
            each: book.rules[each] for each in (number, *_within(number, book.rules)) if each in book.rules
        }
    using = ((number, text) for number, text in book.rules.items() if wanted in fold(text))
    return found or dict(islice(using, 0 if matches or not wanted else MOST_MATCHES))
