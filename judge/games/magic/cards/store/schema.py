"""The store's tables, and the check that a file has them."""

from __future__ import annotations

import sqlite3
from pathlib import Path

from judge.kernel.errors import Invalid
from judge.record import say

VERSION = 2
OLDEST_VERSION = 1
"""Version 1 has `cards`, `names` and `rulings`, as they are here. Running `TABLES` on it adds the rest."""
TABLES = f"""
PRAGMA user_version = {VERSION};

-- `key` is the folded name; a token's also has its characteristics, since many tokens share a name.
CREATE TABLE IF NOT EXISTS cards (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, standing INT NOT NULL, vintage TEXT, oracle_id TEXT,
    printed BLOB NOT NULL
);

-- All that a card answers to. `face` is -1 for the whole card, and `english` is that part's own name.
CREATE TABLE IF NOT EXISTS names (
    folded TEXT, card TEXT, face INT, french INT, written TEXT NOT NULL, english TEXT NOT NULL,
    PRIMARY KEY (folded, card, face, french)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS names_by_card ON names (card);

-- `owner` is a card's Oracle id, or its key if it has none.
CREATE TABLE IF NOT EXISTS rulings (owner TEXT PRIMARY KEY, rulings BLOB NOT NULL);

-- A card that was last imported under version 1 has no row here. `french` is its printed text, by face.
CREATE TABLE IF NOT EXISTS details (
    card TEXT PRIMARY KEY, rank INT, printings INT NOT NULL, legalities INT NOT NULL REFERENCES legalities,
    french BLOB NOT NULL
);

-- A JSON object, from format to legality. All the cards share a few hundred of them.
CREATE TABLE IF NOT EXISTS legalities (id INTEGER PRIMARY KEY, formats BLOB NOT NULL);

-- Each import also makes the tables of `name_index` afresh.
"""
WHOLE_CARD = -1


def connect(path: Path) -> sqlite3.Connection:
    """Open a store to read it. An import replaces the file and never writes in it, so no lock is needed."""
    try:
        connection = sqlite3.connect(
            f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
        )
        version = version_of(connection)
    except sqlite3.Error as error:
        raise damaged(path, error) from error
    if version > VERSION:
        raise Invalid(say("store.newer", path=str(path)), fix=say("store.newer_fix"))
    if version < OLDEST_VERSION:
        raise Invalid(say("store.other_version", path=str(path)), fix=say("store.start_again"))
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def damaged(path: Path, error: Exception) -> Invalid:
    return Invalid(say("store.damaged", path=str(path), reason=str(error)), fix=say("store.start_again"))
