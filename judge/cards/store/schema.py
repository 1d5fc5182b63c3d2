"""The store's tables, and the check that a file has them."""

from __future__ import annotations

import sqlite3
from pathlib import Path

from judge.kernel.errors import Invalid
from judge.record import say

VERSION = 1
TABLES = f"""
PRAGMA user_version = {VERSION};

-- `key` is the folded name; a token's also has its characteristics, since many tokens share a name.
CREATE TABLE cards (
    key TEXT PRIMARY KEY, name TEXT NOT NULL, standing INT NOT NULL, vintage TEXT, oracle_id TEXT,
    printed BLOB NOT NULL
);

-- All that a card answers to. `face` is -1 for the whole card, and `english` is that part's own name.
CREATE TABLE names (
    folded TEXT, card TEXT, face INT, french INT, written TEXT NOT NULL, english TEXT NOT NULL,
    PRIMARY KEY (folded, card, face, french)
) WITHOUT ROWID;
CREATE INDEX names_by_card ON names (card);

-- `owner` is a card's Oracle id, or its key if it has none.
CREATE TABLE rulings (owner TEXT PRIMARY KEY, rulings BLOB NOT NULL);
"""
WHOLE_CARD = -1


def connect(path: Path) -> sqlite3.Connection:
    """Open a store to read it. An import replaces the file and never writes in it, so no lock is needed."""
    try:
        connection = sqlite3.connect(
            f"{path.absolute().as_uri()}?mode=ro&immutable=1", uri=True, check_same_thread=False
        )
        (version,) = connection.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error as error:
        raise damaged(path, error) from error
    if version > VERSION:
        raise Invalid(say("store.newer", path=str(path)), fix=say("store.newer_fix"))
    if version < VERSION:
        raise Invalid(say("store.other_version", path=str(path)), fix=say("store.start_again"))
    return connection


def damaged(path: Path, error: Exception) -> Invalid:
    return Invalid(say("store.damaged", path=str(path), reason=str(error)), fix=say("store.start_again"))
