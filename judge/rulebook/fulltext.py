"""Ranks passages by how well they match some words, with SQLite's FTS5."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from judge.names import plain

_MOST_WORDS = 40
_ENGLISH = (
    "a an and are about as at be by can did do does for from happens he her his how i if in is it its me my"
    " of on or our s she so that the their them they this to was we what when where which who why will with"
    " work works would you your"
)
_FRENCH = (
    "au aux avec c ce comment d dans de des du elle en est et fonctionne il j je l la le les m ma marche mes"
    " mon n ne ou par pas peut peux pour pourquoi qu quand que quel quelle qui quoi sa se ses si son sont sur"
    " t un une y"
)
_FILLER = frozenset(f"{_ENGLISH} {_FRENCH}".split())
"""Words that shape a question. Several are rare in a rule book, where they would count for much."""


class Passage(NamedTuple):
    name: str
    shown: str
    heading: str
    body: str
    """The heading and the body are what is searched."""
    weight: float = 1


class Index:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    @classmethod
    def of(cls, passages: Iterable[Passage]) -> Index:
        """An index in memory."""
        connection = sqlite3.connect(":memory:", check_same_thread=False)
        connection.executescript(
            "CREATE TABLE passages (place INTEGER PRIMARY KEY, name TEXT, shown TEXT, weight REAL);"
            "CREATE VIRTUAL TABLE words USING fts5(heading, body, content = '', tokenize = 'porter ascii')"
        )
        numbered = list(enumerate(passages))
        with connection:
            connection.executemany(
                "INSERT INTO passages VALUES (?, ?, ?, ?)",
                ((place, each.name, each.shown, each.weight) for place, each in numbered),
            )
            connection.executemany(
                "INSERT INTO words (rowid, heading, body) VALUES (?, ?, ?)",
                ((place, plain(each.heading), plain(each.body)) for place, each in numbered),
            )
        return cls(connection)

    def best(self, words: Sequence[str], most: int) -> list[tuple[str, str]]:
        """The name and text of the passages that have any of the words, best first."""
        if most <= 0 or not (terms := _terms(words)):
            return []
        return self.connection.execute(
            "SELECT name, shown FROM words JOIN passages ON place = words.rowid WHERE words MATCH ?"
            " ORDER BY bm25(words, 3, 1) * weight, place LIMIT ?",
            (" OR ".join(terms), min(most, 2**31)),
        ).fetchall()

    def known(self, words: Sequence[str]) -> int:
        """How many of the words occur at all."""
        query = "SELECT 1 FROM words WHERE words MATCH ? LIMIT 1"
        single = (term for term in _terms(words) if " " not in term)
        return sum(self.connection.execute(query, (term,)).fetchone() is not None for term in single)


def _terms(words: Sequence[str]) -> list[str]:
    """Each word, then each two that stand together. Bare words in quotes cannot be taken for syntax."""
    bare = plain(" ".join(words)).split()
    telling = dict.fromkeys([*dict.fromkeys(word for word in bare if word not in _FILLER)][:_MOST_WORDS])
    pairs = dict.fromkeys(f"{one} {two}" for one, two in pairwise(bare) if one in telling and two in telling)
    return [f'"{term}"' for term in (*telling, *[*pairs][:_MOST_WORDS])]
