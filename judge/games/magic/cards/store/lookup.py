"""Reads the store."""

from __future__ import annotations

import os
import sqlite3
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from msgspec import DecodeError, Struct
from msgspec.json import decode

from judge.games.magic.cards.store import name_index, schema
from judge.games.magic.cards.store.name_index import Named
from judge.games.magic.cards.store.rows import NOT_LEGAL, OTHER_FORMATS, FrenchText, Ruling
from judge.games.magic.model.printed import PrintedCard
from judge.names import fold, plain

T = TypeVar("T")
_NAMED = "SELECT plain, english, french, rank, printings FROM plain_names"
_LAST = chr(0x10FFFF)


class Match(Struct, frozen=True):
    key: str
    face: int
    """The face that the name is of; 0 for the whole card."""
    english: str
    """The English name of what was named: the face or the whole card."""


class _Claim(Struct, frozen=True):
    written: str
    french: bool
    standing: int
    key: str
    face: int
    english: str


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._connection = schema.connect(path)
        self._matches: dict[str, list[Match]] = {}
        self.outdated = schema.version_of(self._connection) < schema.VERSION
        """Whether it has no ranks, no French text and no legality but Vintage's. An import adds them."""

    def matches(self, name: str) -> list[Match]:
        """The cards with the best claim to a name. More than one means that the name is ambiguous.

        English comes before French, unless the accents are the French name's. A real card comes before
        a novelty or a token, and a card before another card's face with the same English name.
        """
        if name not in self._matches:
            query = (
                "SELECT written, french, standing, card, face, english FROM names JOIN cards ON card = key"
                " WHERE folded = ? ORDER BY face, card"
            )
            self._matches[name] = _best(name, [_Claim(*row) for row in self._rows(query, fold(name))])
        return self._matches[name]

    def printed(self, key: str) -> PrintedCard:
        return self._decoded(self._rows("SELECT printed FROM cards WHERE key = ?", key)[0][0], PrintedCard)

    def read_ahead(self, key: str) -> list[tuple[int, bool, bytes]]:
        """What an import kept of the card as it read it, if anything."""
        query = "SELECT stamp, needs_all, pickled FROM read_ahead WHERE card = ?"
        return self._rows(query, key) if self._reads_ahead else []

    @cached_property
    def _reads_ahead(self) -> bool:
        return bool(self._rows("SELECT 1 FROM sqlite_master WHERE name = 'read_ahead'"))

    def vintage(self, key: str) -> str | None:
        return self._rows("SELECT vintage FROM cards WHERE key = ?", key)[0][0] or None

    def formats(self) -> list[str]:
        """The formats that the data names, in alphabetical order."""
        return list(self._formats)

    @cached_property
    def _formats(self) -> list[str]:
        named = {format for each in self._legalities.values() for format in each} - {OTHER_FORMATS}
        if "vintage" not in named and self._rows("SELECT 1 FROM cards WHERE vintage IS NOT NULL LIMIT 1"):
            named.add("vintage")
        return sorted(named)

    @cached_property
    def _legalities(self) -> dict[int, dict[str, str]]:
        rows = [] if self.outdated else self._rows("SELECT id, formats FROM legalities")
        return {number: self._decoded(formats, dict[str, str]) for number, formats in rows}

    def legality(self, key: str, format: str) -> str | None:
        """`legal`, `banned`, `restricted` or `not_legal`; None if the data does not say.

        Case and spaces in the name of the format do not matter.
        """
        return self.legalities(key).get(plain(format).replace(" ", ""))

    def legalities(self, key: str) -> dict[str, str]:
        """By format, as far as the data says."""
        listed = dict(self._legalities.get(self._detail("legalities", key), {}))
        for (vintage,) in self._rows("SELECT vintage FROM cards WHERE key = ? AND vintage IS NOT NULL", key):
            listed["vintage"] = vintage or NOT_LEGAL
        other = listed.get(OTHER_FORMATS)
        return {format: legality for format in self._formats if (legality := listed.get(format, other))}

    def french_text(self, key: str) -> tuple[FrenchText, ...]:
        """One for each face of the card, or none at all if the data has no French text for it."""
        texts = self._detail("french", key)
        return self._decoded(texts, tuple[FrenchText, ...]) if texts else ()

    def card_outdated(self, key: str) -> bool:
        """Whether this card lacks what an `outdated` store lacks: no import has brought it since."""
        return self._detail("card", key) is None

    def _detail(self, column: str, key: str) -> Any:
        rows = [] if self.outdated else self._rows(f"SELECT {column} FROM details WHERE card = ?", key)
        return rows[0][0] if rows else None

    def rulings(self, key: str) -> list[Ruling]:
        rows = self._rows(
            "SELECT rulings FROM cards JOIN rulings ON owner IN (oracle_id, key) WHERE key = ?"
            " ORDER BY owner = key",
            key,
        )
        return self._decoded(rows[0][0], list[Ruling]) if rows else []

    def french(self, name: str) -> str | None:
        """The French name of a card or face."""
        for match in self.matches(name)[:1]:
            query = "SELECT written FROM names WHERE card = ? AND french AND english = ?"
            for (written,) in self._rows(query, match.key, match.english):
                return str(written)
        return None

    def similar(self, name: str) -> list[str]:
        """The few names, in either language, that are spelt most like this one."""
        from rapidfuzz import fuzz, process

        close = process.extract(fold(name), self._folded_names, scorer=fuzz.ratio, score_cutoff=75)
        query = "SELECT written FROM names WHERE folded = ? ORDER BY french"
        return [self._rows(query, folded)[0][0] for folded, _, _ in close]

    def starting(self, start: str) -> list[str]:
        """The first hundred names, in either language, that start so."""
        query = "SELECT DISTINCT written FROM names WHERE folded BETWEEN ? AND ? ORDER BY folded LIMIT 100"
        folded = fold(start) + " " * start.endswith(" ")
        return [written for (written,) in self._rows(query, folded, folded + "\uffff")]

    def names_with(self, word: str) -> list[Named]:
        """The names of real cards and their faces that have this whole word, the most played first."""
        having = "SELECT value FROM words, json_each(places) WHERE word = ?"
        return self._named(f"place IN ({having})", plain(word))

    def names_starting(self, words: str) -> list[Named]:
        """Likewise, the names that are these words, or start with them."""
        start = plain(words)
        return self._named("plain BETWEEN ? AND ?", start, f"{start} {_LAST}")

    def words_starting(self, letter: str) -> list[str]:
        """The words of those names that start so, in alphabetical order."""
        start = plain(letter)
        query = "SELECT word FROM words WHERE word BETWEEN ? AND ? ORDER BY word"
        return [word for (word,) in self._rows(query, start, start + _LAST, of=self._index)] if start else []

    def _named(self, condition: str, *values: str) -> list[Named]:
        rows = self._rows(f"{_NAMED} WHERE {condition} ORDER BY place", *values, of=self._index)
        return [
            Named(words, english, bool(french), rank, count) for words, english, french, rank, count in rows
        ]

    @cached_property
    def _index(self) -> sqlite3.Connection:
        """An outdated store has no index of words, so one is made in memory."""
        if not self.outdated:
            return self._connection
        index = sqlite3.connect(":memory:", check_same_thread=False)
        try:
            name_index.build(self._connection, index, ranked=False)
        except sqlite3.Error as error:
            raise schema.damaged(self.path, error) from error
        return index

    @cached_property
    def _folded_names(self) -> list[str]:
        return [folded for (folded,) in self._rows("SELECT DISTINCT folded FROM names")]

    def most_played(self, number: int) -> list[str]:
        """The names of so many cards, by their EDHREC rank."""
        query = (
            "SELECT name FROM cards JOIN details ON card = key WHERE rank IS NOT NULL ORDER BY rank LIMIT ?"
        )
        return [] if self.outdated else [name for (name,) in self._rows(query, str(number))]

    def vintage_listed(self) -> list[str]:
        """The names of the cards that are legal, restricted or banned in Vintage."""
        return [name for (name,) in self._rows("SELECT name FROM cards WHERE vintage != '' ORDER BY key")]

    def _rows(self, query: str, *values: str, of: sqlite3.Connection | None = None) -> list[Any]:
        try:
            return (of or self._connection).execute(query, values).fetchall()
        except UnicodeEncodeError:
            return []  # no stored name has a lone surrogate
        except sqlite3.Error as error:
            raise schema.damaged(self.path, error) from error

    def _decoded(self, blob: bytes, kind: type[T]) -> T:
        try:
            return decode(blob, type=kind)
        except (DecodeError, UnicodeDecodeError) as error:
            raise schema.damaged(self.path, error) from error


def _best(name: str, claims: list[_Claim]) -> list[Match]:
    def rank(claim: _Claim) -> tuple[bool, bool, int]:
        same_accents = name.isascii() or claim.written.casefold() == name.casefold()
        return not same_accents, claim.french, claim.standing

    first = min(map(rank, claims), default=None)
    best = [claim for claim in claims if rank(claim) == first]
    whole = {claim.english for claim in best if claim.face == schema.WHOLE_CARD}
    matches: dict[str, Match] = {}
    for claim in best:
        if claim.face == schema.WHOLE_CARD or claim.english not in whole:
            matches.setdefault(claim.key, Match(claim.key, max(claim.face, 0), claim.english))
    return list(matches.values())


def open_store(path: Path) -> Store:
    """One connection a process, until an import replaces the file."""
    status = path.stat()
    return _opened(path, (os.getpid(), status.st_ino, status.st_mtime_ns, status.st_size))


@lru_cache(maxsize=1)
def _opened(path: Path, _version: object) -> Store:
    return Store(path)
