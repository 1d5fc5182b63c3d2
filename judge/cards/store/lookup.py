"""Reads the store."""

from __future__ import annotations

import os
import sqlite3
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from msgspec import DecodeError
from msgspec.json import decode

from judge.cards.printed import PrintedCard
from judge.cards.store import schema
from judge.cards.store.rows import Ruling
from judge.names import fold

T = TypeVar("T")


class Match(NamedTuple):
    key: str
    face: int
    """The face that the name is of; 0 for the whole card."""
    english: str
    """The English name of what was named: the face or the whole card."""


class _Claim(NamedTuple):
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

    def vintage(self, key: str) -> str | None:
        return self._rows("SELECT vintage FROM cards WHERE key = ?", key)[0][0] or None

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

    @cached_property
    def _folded_names(self) -> list[str]:
        return [folded for (folded,) in self._rows("SELECT DISTINCT folded FROM names")]

    def vintage_listed(self) -> list[str]:
        """The names of the cards that are legal, restricted or banned in Vintage."""
        return [name for (name,) in self._rows("SELECT name FROM cards WHERE vintage != '' ORDER BY key")]

    def _rows(self, query: str, *values: str) -> list[Any]:
        try:
            return self._connection.execute(query, values).fetchall()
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
