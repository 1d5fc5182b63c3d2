"""Adds card files to the store. The work is done on a copy, which replaces the store only when whole."""

from __future__ import annotations

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import DecodeError
from msgspec.json import Decoder, decode, encode
from msgspec.structs import replace

from judge.games.magic.cards.store import files, name_index, read_ahead, schema
from judge.games.magic.cards.store.rows import Details, FrenchText, LooseRuling, Row, Ruling, Standing
from judge.home import store_path
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import say


class Imported(NamedTuple):
    cards: int
    tokens: int
    french: int
    rulings: int
    stored: int
    """Cards and tokens in the store afterwards."""


class _Batch:
    """What the files say, with each card once."""

    def __init__(self) -> None:
        self.rows: dict[str, Row] = {}
        self.loose: dict[str, dict[Ruling, None]] = {}

    def add(self, item: Row | LooseRuling) -> None:
        if isinstance(item, LooseRuling):
            self.loose.setdefault(item.oracle_id, {})[item.ruling] = None
            return
        key = _key(item)
        earlier = self.rows.get(key)
        if earlier is None:
            self.rows[key] = item
        elif _same_card(item, earlier.standing, earlier.oracle_id):
            self.rows[key] = replace(
                item,
                standing=min(item.standing, earlier.standing),
                vintage=earlier.vintage if item.vintage is None else item.vintage,
                oracle_id=item.oracle_id or earlier.oracle_id,
                french=item.french if any(item.french) else earlier.french,
                rulings=item.rulings or earlier.rulings,
                details=item.details.over(earlier.details),
            )
        elif _displaces(item, earlier.standing, earlier.vintage):
            self.rows[key] = item


def import_files(sources: Mapping[str, Path]) -> Imported:
    """`sources` has each file under the name to call it by in an error. All are imported, or none."""
    batch = _Batch()
    with closing(read_ahead.Reader()) as reader:
        for shown, path in sources.items():
            empty = True
            for item in files.read(path, shown):
                batch.add(item)
                if isinstance(item, Row) and item.details.rank:
                    reader.offer(_key(item), item)
                empty = False
            if empty:
                raise Invalid(say("store.no_cards", file=shown), fix=say("store.formats"))
        with _working_copy(store_path()) as store:
            imported = _write(store, batch)
            reader.keep(store)
            return imported


@contextmanager
def _turn(path: Path) -> Iterator[None]:
    """Wait for any other import. SQLite's lock works on every system, and ends with its process."""
    with closing(sqlite3.connect(path.with_suffix(".lock"), timeout=0.2)) as lock:
        while True:  # In short waits, so that Ctrl-C is heard.
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
        _clear_abandoned(path)
        yield


def _clear_abandoned(path: Path) -> None:
    """Remove the copies that killed imports left. A folder with anything else in it is not ours."""
    for folder in path.parent.glob("import-????????"):
        with suppress(OSError):
            if not folder.is_symlink() and set(os.listdir(folder)) <= {path.name}:
                (folder / path.name).unlink(missing_ok=True)
                folder.rmdir()


@contextmanager
def _working_copy(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _turn(path), TemporaryDirectory(prefix="import-", dir=path.parent) as folder:
            copy = Path(folder, path.name)
            with closing(sqlite3.connect(copy)) as store:
                store.executescript("PRAGMA journal_mode = OFF; PRAGMA cache_size = -65536")
                if path.exists():
                    with closing(schema.connect(path)) as old:
                        old.backup(store)
                store.executescript(schema.TABLES)
                yield store
                store.commit()
            os.replace(copy, path)
    except (OSError, sqlite3.OperationalError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise Invalid(
            say("store.cannot_write", path=str(path), reason=reason), fix=say("store.other_home")
        ) from error
    except (sqlite3.DatabaseError, DecodeError) as error:
        raise schema.damaged(path, error) from error


def _write(store: sqlite3.Connection, batch: _Batch) -> Imported:
    rows = dict(_against_stored(store, batch.rows))
    store.executemany(
        "REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?)",
        (
            (key, row.card.name, int(row.standing), row.vintage, row.oracle_id, encode(row.card))
            for key, row in rows.items()
        ),
    )
    store.executemany(
        "REPLACE INTO names VALUES (?, ?, ?, ?, ?, ?)",
        (name for key, row in rows.items() for name in _names(key, row)),
    )
    rulings = {row.oracle_id or key: row.rulings for key, row in rows.items() if row.rulings}
    rulings |= {oracle_id: list(loose) for oracle_id, loose in batch.loose.items()}
    store.executemany(
        "REPLACE INTO rulings VALUES (?, ?)", ((owner, encode(each)) for owner, each in rulings.items())
    )
    _write_details(store, rows)
    name_index.build(store, store, ranked=True)
    tokens = sum(row.standing is Standing.TOKEN for row in rows.values())
    return Imported(
        cards=len(rows) - tokens,
        tokens=tokens,
        french=sum(any(row.french) for row in rows.values()),
        rulings=sum(map(len, rulings.values())),
        stored=store.execute("SELECT count(*) FROM cards").fetchone()[0],
    )


def _write_details(store: sqlite3.Connection, rows: dict[str, Row]) -> None:
    ids: dict[bytes, int] = dict(store.execute("SELECT formats, id FROM legalities"))
    unused = count(max(ids.values(), default=0) + 1)

    def id_of(legalities: Mapping[str, str]) -> int:
        formats = encode(legalities)
        return ids.get(formats) or ids.setdefault(formats, next(unused))

    store.executemany(
        "REPLACE INTO details VALUES (?, ?, ?, ?, ?)",
        (
            (key, each.rank, each.printings, id_of(each.legalities), encode(each.french))
            for key, each in ((key, row.details) for key, row in rows.items())
        ),
    )
    store.executemany("REPLACE INTO legalities (formats, id) VALUES (?, ?)", ids.items())
    store.execute("DELETE FROM legalities WHERE id NOT IN (SELECT legalities FROM details)")


def _stored_details(store: sqlite3.Connection) -> dict[str, Details]:
    legalities = {
        number: decode(formats, type=dict[str, str])
        for number, formats in store.execute("SELECT id, formats FROM legalities")
    }
    french = Decoder(tuple[FrenchText, ...])
    return {
        key: Details(rank, printings, legalities.get(number, {}), french.decode(texts))
        for key, rank, printings, number, texts in store.execute("SELECT * FROM details")
    }


def _against_stored(store: sqlite3.Connection, rows: dict[str, Row]) -> Iterator[tuple[str, Row]]:
    """The rows to write. What a file does not say about a stored card is kept."""
    stored = {
        key: rest for key, *rest in store.execute("SELECT key, standing, vintage, oracle_id FROM cards")
    }
    details = _stored_details(store)
    for key, row in rows.items():
        if key not in stored:
            yield key, row
            continue
        standing, vintage, oracle_id = stored[key]
        if _same_card(row, standing, oracle_id):
            if any(row.french):
                store.execute("DELETE FROM names WHERE card = ?", (key,))
            vintage = vintage if row.vintage is None else row.vintage
            if key in details:
                row = replace(row, details=row.details.over(details[key]))
            standing = Standing(min(standing, row.standing))
            yield key, replace(row, standing=standing, vintage=vintage, oracle_id=row.oracle_id or oracle_id)
        elif _displaces(row, standing, vintage):
            store.execute("DELETE FROM names WHERE card = ?", (key,))
            store.execute("DELETE FROM rulings WHERE owner = ?", (key,))
            yield key, row


def _same_card(row: Row, standing: int, oracle_id: str | None) -> bool:
    """Whether a row is the card that already has its name."""
    return row.oracle_id == oracle_id if row.oracle_id and oracle_id else row.standing == standing


def _displaces(row: Row, standing: int, vintage: str | None) -> bool:
    return (row.standing, not row.vintage) < (standing, not vintage)


def _key(row: Row) -> str:
    if row.standing is not Standing.TOKEN:
        return fold(row.card.name)
    (face,) = row.card.faces
    return encode(replace(face, text=re.sub(r"\s*\(.*?\)", "", face.text).strip())).decode()


def _names(key: str, row: Row) -> Iterable[tuple[str, str, int, int, str, str]]:
    english = [face.name for face in row.card.faces]
    card_name = row.card.name
    for french, names in enumerate((english, row.french)):
        if len(names) == len(english) and all(names):
            whole = " // ".join(filter(None, names))
            yield fold(whole), key, schema.WHOLE_CARD, french, whole, card_name
        if len(english) > 1:
            for place, (name, own) in enumerate(zip(names, english, strict=False)):
                if name:
                    yield fold(name), key, place, french, name, own
