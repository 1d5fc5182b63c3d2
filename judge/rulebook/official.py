"""The official Comprehensive Rules, which the user imports: one file an edition, beside the card store."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import msgspec

from judge.home import book_path
from judge.kernel.errors import Invalid
from judge.record import Message, say
from judge.rulebook import fingerprints
from judge.rulebook.editions import APPLIED_AS_OF, NUMBERED_AS_OF, RENUMBERED, REVISED, is_before

_PRIORITY_SECTION = {"current": "117", "2014": "116"}
_RULE = r"(\d{3}(?:\.\d+[a-z]{0,2})?)\.? +(\S.*)"
_CHAPTER = r"\d\. [\w ,-]+"
_EFFECTIVE = r"effective as of (\w+ \d+, (\d{4}))"
_FEWEST_RULES = 10


class Book(msgspec.Struct, frozen=True):
    edition: str
    effective: str
    rules: dict[str, str]
    """By number, in the book's order. A section's entry is its title; examples follow on further lines."""
    glossary: dict[str, str]


class Place(NamedTuple):
    """Where a book has a rule that the judge cites."""

    number: str | None
    """None if the book is not to be quoted for it."""
    note: Message | None = None


def path_of(edition: str) -> Path:
    return book_path(edition)


def load(edition: str) -> Book | None:
    """None if there is none that can be read: the official text is never needed."""
    path = path_of(edition)
    try:
        return _decoded(path, path.stat().st_mtime_ns)
    except (OSError, msgspec.DecodeError):
        return None


@lru_cache(maxsize=4)
def _decoded(path: Path, modified: int) -> Book:
    return msgspec.json.decode(path.read_bytes(), type=Book)


def locate(book: Book, number: str) -> Place:
    """Find a cited rule by its wording, since its number may be another rule's in this book."""
    edition, facts = book.edition, {"number": number, "date": book.effective}
    if is_outdated(book, number):
        return Place(None, say("rulebook.revised", since=REVISED[edition][number], **facts))
    then = RENUMBERED[edition].get(number, number)
    known = fingerprints.stored(edition, then)
    if known is None:
        return Place(None)
    found = fingerprints.find(edition, then, book.rules) or _by_date(book, number, then)
    if found is None:
        return Place(None, say("rulebook.not_found", **facts))
    reworded = fingerprints.digest(book.rules[found]) != known.digest
    if reworded and is_before(book.effective, NUMBERED_AS_OF[edition]):
        return Place(None, say("rulebook.older_wording", **facts))
    return Place(found, None if found == number else say("rulebook.moved", there=found, **facts))


def is_outdated(book: Book, number: str) -> bool:
    """Whether the rule is known to have changed since the book."""
    return is_before(book.effective, REVISED[book.edition].get(number, ""))


def _by_date(book: Book, number: str, then: str) -> str | None:
    """Where wording cannot tell, in a book of the very date that the number is known for."""
    edition = book.edition
    if book.effective == NUMBERED_AS_OF[edition] and not _is_recognised(edition, book.rules):  # a translation
        return then if then in book.rules else None
    if number in REVISED[edition] and book.effective in (REVISED[edition][number], APPLIED_AS_OF[edition]):
        parent = number.rstrip(ascii_lowercase)
        in_place = fingerprints.find(edition, parent, book.rules) == parent and number in book.rules
        if in_place and fingerprints.digest(book.rules[number]) not in fingerprints.digests(edition):
            return number
    return None


def _is_recognised(edition: str, rules: dict[str, str]) -> bool:
    known = fingerprints.digests(edition)
    return any(fingerprints.digest(text) in known for text in rules.values())


def quotes(edition: str, numbers: tuple[str, ...]) -> dict[str, str]:
    """The official wording of those rules, without their examples."""
    if (book := load(edition)) is None:
        return {}
    places = {number: locate(book, number).number for number in numbers}
    return {number: book.rules[there].partition("\n")[0] for number, there in places.items() if there}


def notes(edition: str, numbers: tuple[str, ...]) -> dict[str, Message]:
    """Why some of those rules are not quoted, or where the book has them."""
    book = load(edition)
    return {number: note for number in numbers if book and (note := locate(book, number).note)}


def save(book: Book) -> None:
    from judge.writing import write_bytes

    path = path_of(book.edition)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_bytes(path, msgspec.json.encode(book))
    except OSError as error:
        raise Invalid(say("rulebook.cannot_write", path=str(path), reason=error.strerror or "")) from error


def parse(text: str, name: str) -> Book:
    """`name` says where the text came from, for messages."""
    lines = [line.strip() for line in text.splitlines()]
    first = next((place for place, line in enumerate(lines) if re.match(r"\d{3}\.\d", line)), len(lines))
    glossary = _find(lines, "Glossary", first)
    rules = _rules(lines[:glossary])
    date = re.search(_EFFECTIVE, " ".join(lines[:first]))
    if len(rules) < _FEWEST_RULES or not date:
        raise Invalid(say("rulebook.not_rules", file=name), fix=say("rulebook.not_rules_fix"))
    edition = "2014" if date[2] == "2014" else "current"
    numbered_alike = "priority" in rules.get(_PRIORITY_SECTION[edition], "").lower()
    if not numbered_alike and (
        is_before(date[1], NUMBERED_AS_OF[edition]) or not _is_recognised(edition, rules)
    ):
        raise Invalid(say("rulebook.other_numbers", file=name, date=date[1]), fix=say("rulebook.which_books"))
    if glossary == len(lines):
        raise Invalid(say("rulebook.cut_short", file=name), fix=say("rulebook.not_rules_fix"))
    return Book(edition, date[1], rules, _glossary(lines[glossary + 1 : _find(lines, "Credits", glossary)]))


def _find(lines: list[str], heading: str, start: int) -> int:
    return lines.index(heading, start) if heading in lines[start:] else len(lines)


def _rules(lines: list[str]) -> dict[str, str]:
    rules: dict[str, str] = {}
    number = ""
    for line in lines:
        if found := re.fullmatch(_RULE, line):
            number = found[1]
            rules.pop(number, None)  # The table of contents has named each section already.
            rules[number] = found[2]
        elif line and "." in number and not re.fullmatch(_CHAPTER, line):
            rules[number] += "\n" + line
    return rules


def _glossary(lines: list[str]) -> dict[str, str]:
    entries = (block.strip().partition("\n") for block in "\n".join(lines).split("\n\n"))
    return {term: meaning for term, _, meaning in entries if meaning}
