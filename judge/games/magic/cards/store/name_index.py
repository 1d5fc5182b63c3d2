"""The index that finds a name from some of its words. It is derived from the store's other tables."""

from __future__ import annotations

import sqlite3
from collections import defaultdict

from msgspec import Struct
from msgspec.json import encode

from judge.games.magic.cards.store import schema
from judge.games.magic.cards.store.rows import Standing
from judge.names import plain

_TABLES = """
DROP TABLE IF EXISTS plain_names;
DROP TABLE IF EXISTS words;

-- `place` is the order of play: the most played name comes first.
CREATE TABLE plain_names (
    place INTEGER PRIMARY KEY, plain TEXT NOT NULL, english TEXT NOT NULL, french INT NOT NULL, rank INT,
    printings INT NOT NULL
);

-- `places` is a JSON array: the names that have the word.
CREATE TABLE words (word TEXT PRIMARY KEY, places TEXT NOT NULL) WITHOUT ROWID;
"""
_REAL_CARDS = f"""
SELECT key FROM cards WHERE standing = {Standing.REAL.value} AND name NOT GLOB 'A-*'
    AND coalesce(json_extract(CAST(printed AS TEXT), '$.layout'), '') NOT IN ('planar', 'scheme', 'vanguard')
    AND json_extract(CAST(printed AS TEXT), '$.faces[0].types') IS NOT '["Stickers"]'
"""
_SINGLE_NAMES = "SELECT folded, english, french, card, face FROM names WHERE english NOT GLOB '* // *'"


class Named(Struct, frozen=True):
    plain: str
    """The name, English or French, as `judge.names.plain` writes it."""
    english: str
    """The English name of that card or face."""
    french: bool
    rank: int | None
    """EDHREC's: 1 is the most played card."""
    printings: int
    """0 if unknown."""


def build(store: sqlite3.Connection, into: sqlite3.Connection, *, ranked: bool) -> None:
    """Index the names of `store`. One that is not `ranked` has no `details` table."""
    names = _names(store, ranked)
    places: defaultdict[str, list[int]] = defaultdict(list)
    for place, name in enumerate(names):
        for word in name[3].split():
            places[word].append(place)
    into.executescript(_TABLES)
    into.executemany(
        "INSERT INTO plain_names VALUES (?, ?, ?, ?, ?, ?)",
        (
            (place, words, english, french, rank, -fewness)
            for place, (_, fewness, french, words, english, rank) in enumerate(names)
        ),
    )
    into.execute("CREATE INDEX plain_names_by_plain ON plain_names (plain)")
    into.executemany(
        "INSERT INTO words VALUES (?, ?)", ((word, encode(places[word]).decode()) for word in sorted(places))
    )


def _names(store: sqlite3.Connection, ranked: bool) -> list[tuple[float, int, int, str, str, int | None]]:
    """Each name once, in order: by rank, then by more printings, then English first."""
    real = {key for (key,) in store.execute(_REAL_CARDS)}
    played = store.execute("SELECT card, rank, printings FROM details") if ranked else ()
    figures = {key: (rank, printings) for key, rank, printings in played}
    names: dict[tuple[str, str, int], tuple[float, int, int, str, str, int | None]] = {}
    for folded, english, french, key, face in store.execute(_SINGLE_NAMES):
        if key in real and (words := plain(folded)):
            name = words, english, french
            if face == schema.WHOLE_CARD or name not in names:  # a card comes before another card's face
                rank, printings = figures.get(key, (None, 0))
                names[name] = float("inf") if rank is None else rank, -printings, french, words, english, rank
    return sorted(names.values())
