"""Reads a stored card. The most played permanents are read at import, since a table may hold 150 of them.

What was read is kept with a stamp of the card's text and of the code that read it. Once either changes, the
card is read as any other is, until the next import.
"""

from __future__ import annotations

import gc
import os
import sqlite3
import zlib
from contextlib import suppress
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
    from concurrent.futures import Future, ProcessPoolExecutor

    from judge.games.magic.cards.store.lookup import Store
    from judge.games.magic.cards.store.rows import Row

LAST_RANK = 2025
"""By EDHREC, whose ranks have a few gaps: this takes in the 2,000 most played cards."""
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


class Reader:
    """Reads the most played permanents on every core, while the import goes on."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._begun: list[Future[list[_Kept]]] = []
        self._waiting: list[tuple[str, PrintedCard]] = []

    def offer(self, key: str, row: Row) -> None:
        rank = row.details.rank
        if rank is None or rank > LAST_RANK or {"Instant", "Sorcery"}.intersection(row.card.faces[0].types):
            return
        self._waiting.append((key, row.card))
        if len(self._waiting) == _CHUNK:
            self._hand_over()

    def _hand_over(self) -> None:
        from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

        with suppress(BrokenExecutor, OSError, NotImplementedError):  # Then they are read when needed.
            workers = min(os.cpu_count() or 1, 4)
            self._pool = self._pool or ProcessPoolExecutor(workers, initializer=_begin_working)
            self._begun.append(self._pool.submit(_read_some, self._waiting))
        self._waiting = []

    def keep(self, store: sqlite3.Connection) -> None:
        if self._pool:
            self._hand_over()
        kept = _read_some(self._waiting)
        kept += [each for chunk in self._begun if not chunk.exception() for each in chunk.result()]
        store.execute(_TABLE)
        store.executemany("REPLACE INTO read_ahead VALUES (?, ?, ?, ?)", kept)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _begin_working() -> None:
    """Ctrl-C is for the import to handle, and a worker does not outlive an import that is killed."""
    import signal
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_the_import() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    gc.freeze()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_the_import, daemon=True).start()


def _read_some(cards: list[tuple[str, PrintedCard]]) -> list[_Kept]:
    from pickle import dumps

    if len(cards) == _CHUNK:
        RULESET.complete()  # which spares making a third grammar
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
