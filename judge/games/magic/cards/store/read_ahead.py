"""Reads a stored card. The most played permanents are read at import, since a table may hold 150 of them.

What was read is kept with a stamp of the card's text and of the code that read it. Once either changes, the
card is read as any other is, until the next import.
"""

from __future__ import annotations

import gc
import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.json import encode

import judge
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import walk_all
from judge.games.magic.model.card import Card
from judge.games.magic.model.printed import PrintedCard
from judge.games.magic.ruleset import RULESET, common_grammar, grammar_for, load_for

if TYPE_CHECKING:
    from judge.games.magic.cards.store.lookup import Store
    from judge.games.magic.cards.store.rows import Row

MOST_PLAYED = 2000
_CHUNK = 50
_TABLE = """CREATE TABLE IF NOT EXISTS read_ahead (
    card TEXT PRIMARY KEY, stamp INT NOT NULL, needs_all INT NOT NULL, pickled BLOB NOT NULL
)"""
_Kept = tuple[str, int, bool, bytes]


def read(store: Store, key: str) -> Card:
    printed = store.printed(key)
    for stamp, needs_all, pickled in store.read_ahead(key):
        if stamp == _stamp(printed) and (card := _unpickled(pickled)):
            if needs_all:
                load_for(printed)
            return card
    return _read(printed, sparing=not RULESET.is_whole)[0]


def _read(printed: PrintedCard, sparing: bool) -> tuple[Card, bool]:
    """With whether it needs the mechanics that wait. `sparing` tries first without them."""
    from judge.games.magic.oracle.faces import read_card

    if printed.layout == "normal" and sparing:
        card = read_card(common_grammar(), printed)
        if not any(isinstance(part, Unread) for part in walk_all(card)):
            return card, False
    return read_card(grammar_for(printed), printed), True


@contextmanager
def meanwhile(store: sqlite3.Connection, rows: Mapping[str, Row]) -> Iterator[None]:
    """Read the most played of these on every core, while the import writes the rest of the store."""
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    cards = _most_played(rows)
    chunks = [cards[start : start + _CHUNK] for start in range(0, len(cards), _CHUNK)]
    store.execute(_TABLE)
    if len(chunks) < 2:
        yield
        store.executemany("REPLACE INTO read_ahead VALUES (?, ?, ?, ?)", _read_some(cards))
        return
    pool = ProcessPoolExecutor(min(os.cpu_count() or 1, 4), initializer=gc.freeze)
    try:
        results = pool.map(_read_some, chunks)
        yield
        with suppress(BrokenExecutor):
            for kept in results:
                store.executemany("REPLACE INTO read_ahead VALUES (?, ?, ?, ?)", kept)
    finally:
        pool.shutdown(cancel_futures=True)


def _most_played(rows: Mapping[str, Row]) -> list[tuple[str, PrintedCard]]:
    ranked = sorted((row.details.rank, key) for key, row in rows.items() if row.details.rank is not None)
    cards = ((key, rows[key].card) for _, key in ranked[:MOST_PLAYED])
    return [(key, card) for key, card in cards if {"Instant", "Sorcery"}.isdisjoint(card.faces[0].types)]


def _read_some(cards: list[tuple[str, PrintedCard]]) -> list[_Kept]:
    from pickle import dumps

    kept = []
    for key, printed in cards:
        with suppress(Exception):  # A fault in the reader is reported by the run that meets it.
            card, needs_all = _read(printed, sparing=True)
            kept.append((key, _stamp(printed), needs_all, dumps(card)))
    return kept


def _unpickled(pickled: bytes) -> Card | None:
    with suppress(Exception):  # A damaged pickle can raise nearly anything.
        card = _unpickler()(BytesIO(pickled)).load()
        return card if isinstance(card, Card) else None
    return None


@cache
def _unpickler() -> type[Any]:
    from pickle import Unpickler, UnpicklingError

    class PartsOnly(Unpickler):
        """Makes the parts of a card and nothing else, whatever the store holds."""

        def find_class(self, module: str, name: str) -> Any:
            ours = module.startswith(("judge.games.magic.model.", "judge.games.magic.mechanics."))
            found = super().find_class(module, name) if ours and name.isidentifier() else None
            if not (isinstance(found, type) and issubclass(found, Struct)):
                raise UnpicklingError(name)
            return found

    return PartsOnly


def _stamp(printed: PrintedCard) -> int:
    return zlib.crc32(encode(printed), _stamp_of_the_code())


@cache
def _stamp_of_the_code() -> int:
    package = Path(judge.__file__).parent
    magic = package / "games" / "magic"
    paths = [str(package / "parser.py"), str(magic / "ruleset.py")]
    for part in ("cards", "mechanics", "model", "oracle"):
        for folder, within, names in os.walk(magic / part):
            within[:] = sorted(set(within) - {"__pycache__"})
            paths += [os.path.join(folder, name) for name in sorted(names)]
    stamp = 0
    for path in paths:
        with open(path, "rb", buffering=0) as file:
            stamp = zlib.crc32(file.read(), stamp)
    return stamp
