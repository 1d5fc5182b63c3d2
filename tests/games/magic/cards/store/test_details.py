"""Legalities and French text, and a store of the first schema, which has neither."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.store.lookup import Named
from judge.games.magic.cards.store.rows import FrenchText

SCHEMA_1 = Path(__file__).with_name("schema-1.sqlite")
"""Written by commit 410cad8, from the made-up cards of `conftest.py`, Pond Bear, its ruling and a token."""
IN_FRENCH = {"language": "French", "name": "Ours de mousse", "type": "Créature : ours", "text": "Il ronfle."}
MOSS_BEAR = {
    "name": "Moss Bear",
    "legalities": {"vintage": "Restricted", "modern": "Banned", "duel": "Legal"},
    "foreignData": [IN_FRENCH],
}
NEW_BEAR = {"name": "New Bear", "legalities": {"standard": "Legal"}}


def scryfall(name, **fields):
    return {"object": "card", "layout": "normal", "name": name, "type_line": "Instant"} | fields


def said(result):
    return " ".join(result.stdout.split())


def contents(path):
    with closing(sqlite3.connect(path)) as store:
        return [set(store.execute(f"SELECT * FROM {table}")) for table in ("cards", "names", "rulings")]


@pytest.fixture
def old(home):
    home.mkdir()
    (path := home / "cards.sqlite").write_bytes(SCHEMA_1.read_bytes())
    return path


def test_legality_in_each_format(importing, atomic, judge):
    importing(atomic(MOSS_BEAR, NEW_BEAR, {"name": "Mute Bear", "legalities": {}}))
    store = Catalog().store
    assert (store.formats(), store.outdated) == (["duel", "modern", "standard", "vintage"], False)
    found = [store.legality("moss bear", format) for format in (*store.formats(), "Modern", "hopscotch", "*")]
    assert found == ["legal", "banned", "not_legal", "restricted", "banned", None, None]
    assert store.legalities("mute bear") == store.legalities("no bear") == {}
    shown = said(judge("card", "Moss Bear"))
    assert "In Vintage it is restricted. It is legal in Duel Commander. It is banned in Modern." in shown
    assert "It is not legal in Standard." in shown
    assert "n'est pas légale en Standard" in said(judge("card", "Moss Bear", "--lang", "fr"))
    assert "does not say in which formats" in said(judge("card", "Mute Bear"))


def test_a_later_import_changes_only_what_it_says(importing, atomic):
    importing(atomic(MOSS_BEAR, NEW_BEAR))
    importing(atomic({"name": "Moss Bear", "legalities": {}}, NEW_BEAR | {"legalities": {"modern": "Legal"}}))
    importing(scryfall("Moss Bear", legalities={"duel": "banned"}))
    store = Catalog().store
    assert store.legalities("moss bear") == {"duel": "banned", "modern": "banned", "vintage": "restricted"}
    assert store.legalities("new bear") == {"duel": "not_legal", "modern": "legal", "vintage": "not_legal"}
    assert store.french_text("moss bear") == (FrenchText("Créature : ours", "Il ronfle."),)


def test_scryfall_gives_french_text_by_face_and_says_nothing_of_other_formats(importing, atomic):
    faces = [{"name": "Ebb", "printed_text": "Reculez.", "printed_type_line": "Éphémère"}, {"name": "Flow"}]
    french = scryfall("Ebb // Flow", layout="split", lang="fr", card_faces=faces, edhrec_rank=5)
    importing([french, french | {"lang": "de", "legalities": {"modern": "not_legal"}}], atomic(NEW_BEAR))
    store = Catalog().store
    assert store.french_text("ebb // flow") == (FrenchText("Éphémère", "Reculez."), FrenchText())
    assert store.french_text("new bear") == ()
    assert store.legalities("ebb // flow") == {"modern": "not_legal"}
    assert store.names_with("flow")[0].rank == 5


def test_the_french_text_is_shown_in_french(importing, atomic, judge):
    importing(atomic(MOSS_BEAR))
    assert "Il ronfle." in judge("card", "Moss Bear", "--lang", "fr").stdout
    assert "Il ronfle." not in judge("card", "Moss Bear").stdout


def test_an_old_store_answers_as_it_did_and_is_left_alone(old, judge):
    catalog = Catalog()
    store = catalog.store
    assert store.outdated
    assert (catalog.canonical("Ours vif"), catalog.french("Moose")) == ("Bright Bear", "Élan")
    assert catalog.find("Cub Token") and len(store.vintage_listed()) == 13
    assert (store.formats(), store.french_text("moss bear")) == (["vintage"], ())
    assert [store.legality(key, "vintage") for key in ("pond bear", "elan")] == ["restricted", "not_legal"]
    assert store.legality("pond bear", "modern") is None
    assert store.names_with("mousse") == [Named("ours de mousse", "Moss Bear", True, None, 0)]
    assert [each.plain for each in store.names_starting("odd")] == ["odd bear"]
    assert store.words_starting("p") == ["pond", "pupil"]
    shown = said(judge("card", "Pond Bear"))
    assert all(part in shown for part in ("In Vintage it is restricted.", "It swims.", "A new import adds"))
    assert old.read_bytes() == SCHEMA_1.read_bytes()


def test_an_import_migrates_an_old_store_and_loses_nothing(old, importing, atomic, judge):
    before, bears = contents(old), Catalog().store.names_with("bear")
    assert importing(atomic(NEW_BEAR)).exit_code == 0
    store = Catalog().store
    assert not store.outdated
    assert all(was <= now for was, now in zip(before, contents(old), strict=True))
    assert set(bears) < set(store.names_with("bear"))
    assert store.legalities("pond bear") == {"vintage": "restricted"}
    assert "A new import adds" in said(judge("card", "Moss Bear"))
    importing(atomic(MOSS_BEAR))
    shown = said(judge("card", "Moss Bear"))
    assert "banned in Modern" in shown and "It is damp." in shown and "A new import" not in shown


def test_a_failed_import_leaves_an_old_store_as_it_was(old, importing, atomic):
    assert importing(atomic(NEW_BEAR), b"{").exit_code == 2
    assert old.read_bytes() == SCHEMA_1.read_bytes()
