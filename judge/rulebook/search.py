"""The rules, and the rulings on a card, that best match a player's words."""

from __future__ import annotations

import os
import re
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from functools import cache, lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from judge.render.catalogue import entries
from judge.rulebook import official
from judge.rulebook.editions import NUMBERED_AS_OF
from judge.rulebook.fulltext import Index, Passage
from judge.rulebook.official import Book
from judge.rulebook.summaries import lineage

if TYPE_CHECKING:
    pass

_INDEX_VERSION = 2
"""Raise it when what is indexed changes, and each index file is made again."""
_OF_MAGIC = re.compile(r"\d|MTR|IPG")
_LONGEST_TITLE = 60
_FORMULA = re.compile(
    r"[\w ]+ is an? \w+ ability(?: that modifies [\w ]+)?\.|Multiple instances of .* redundant\."
)
"""What is said of nearly every keyword. Being short, it would come before the rule that explains it."""


class Rule(NamedTuple):
    number: str
    text: str
    """Without its examples."""
    edition: str | None = None
    """That of the official book which is quoted; None for one of our summaries."""


def best_rules(words: Sequence[str], language: str, most: int = 3) -> list[Rule]:
    """The rules that have any of the words, best first: official ones if imported, or else summaries.

    The official text is in English. In another language, the summaries answer if they know more of the words.
    """
    for edition in NUMBERED_AS_OF:
        with suppress(OSError, msgspec.DecodeError, UnicodeDecodeError):  # no such book, or an unreadable one
            found, known = _in_book(official.path_of(edition), words, most)
            if language != "en" and _summaries(language).known(words) > known:
                break
            return [Rule(number, text, edition) for number, text in found]
    return [Rule(number, text) for number, text in _summaries(language).best(words, most)]


@cache
def _summaries(language: str) -> Index:
    """English words find a summary in any language."""

    def passage(number: str, english: str) -> Passage:
        own = entries(language, "summary").get(number, english)
        titles, _, texts = zip(
            *(each.rpartition(" :: ") for each in dict.fromkeys((own, english))), strict=True
        )
        return Passage(number, texts[0], " ".join(titles), " ".join(texts))

    return Index.of(passage(*each) for each in entries("en", "summary").items() if _OF_MAGIC.match(each[0]))


def _in_book(path: Path, words: Sequence[str], most: int) -> tuple[list[tuple[str, str]], int]:
    """The best rules, and how many of the words the book knows."""
    status = path.stat()
    version = os.getpid(), status.st_ino, status.st_mtime_ns, status.st_size
    try:
        index = _book_index(path, version)
        return index.best(words, most), index.known(words)
    except sqlite3.Error:  # the index file is damaged further in than its stamp
        _book_index.cache_clear()
        index = _built(path, path.read_bytes())
        return index.best(words, most), index.known(words)


@lru_cache(maxsize=2)
def _book_index(path: Path, _version: object) -> Index:
    book = path.read_bytes()
    with suppress(sqlite3.Error):
        address = f"{_index_path(path).absolute().as_uri()}?mode=ro&immutable=1"
        connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        if connection.execute("SELECT stamp FROM source").fetchone() == (_stamp(book),):
            return Index(connection)
        connection.close()
    return _built(path, book)


def _built(path: Path, book: bytes) -> Index:
    """A new index in memory. A copy is left beside the book, if that folder can be written in."""
    index = Index.of(_passages(msgspec.json.decode(book, type=Book)))
    index.connection.execute("CREATE TABLE source AS SELECT ? AS stamp", (_stamp(book),))
    with suppress(OSError, sqlite3.Error), TemporaryDirectory(prefix="index-", dir=path.parent) as folder:
        draft = Path(folder, "index")
        with closing(sqlite3.connect(draft)) as copy:
            index.connection.backup(copy)
        draft.replace(_index_path(path))
    return index


def _index_path(book: Path) -> Path:
    return book.with_suffix(".index.sqlite")


def _stamp(book: bytes) -> str:
    return f"{_INDEX_VERSION} {len(book)} {zlib.crc32(book)}"


def _passages(book: Book) -> Iterator[Passage]:
    """Each rule, under the nearest title. A title alone, such as "702.2. Deathtouch", answers nothing."""
    titles = {number: text for number, text in book.rules.items() if _is_title(number, text)}
    for number, text in book.rules.items():
        if number not in titles and not official.is_outdated(book, number):
            heading = next((titles[each] for each in reversed(lineage(number)) if each in titles), "")
            weight = 0.5 if _FORMULA.fullmatch(text) else 1
            yield Passage(number, text.partition("\n")[0], heading, text, weight)


def _is_title(number: str, text: str) -> bool:
    short = number[-1].isdigit() and len(text) <= _LONGEST_TITLE
    return "." not in number or (short and not text.rstrip('”")').endswith((".", ":")))
