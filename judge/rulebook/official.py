"""The official Comprehensive Rules, which the user imports: one file an edition, beside the card store."""

from __future__ import annotations

import os
import re
from functools import lru_cache
from pathlib import Path

import msgspec

from judge.home import store_path
from judge.kernel.errors import Invalid
from judge.record import say

NUMBERED_AS_OF = {"current": "June 19, 2026", "2014": "May 1, 2014"}
"""The rule books that the judge's citations follow."""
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


def path_of(edition: str) -> Path:
    return store_path().with_name(f"rules-{edition}.json")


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


def quotes(edition: str, numbers: tuple[str, ...]) -> dict[str, str]:
    """The official wording of those rules, without their examples."""
    book = load(edition)
    rules = book.rules if book else {}
    return {number: rules[number].partition("\n")[0] for number in numbers if number in rules}


def save(book: Book) -> None:
    path = path_of(book.edition)
    draft = path.with_suffix(f".{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.encode(book))
        draft.replace(path)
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
    if "priority" not in rules.get(_PRIORITY_SECTION[edition], "").lower():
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
