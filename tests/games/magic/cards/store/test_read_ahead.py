"""The most played permanents are read at import, and what is kept is used only while it is right."""

import pickle
import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.store import read_ahead
from judge.games.magic.model.abilities import Keyword

FLIER = {"name": "Moss Bear", "text": "Flying", "edhrecRank": 3}


@pytest.fixture
def load(importing, atomic):
    def loading(*cards):
        assert importing(atomic(*cards)).exit_code == 0

    return loading


@pytest.fixture
def read_now(monkeypatch):
    """The names of the cards whose text is read from here on."""
    names, read = [], read_ahead._read

    def noting(printed, sparing):
        names.append(printed.name)
        return read(printed, sparing)

    monkeypatch.setattr(read_ahead, "_read", noting)
    return names


def abilities(name):
    return Catalog().find(name)[0].faces[0].abilities


def test_only_ranked_permanents_are_read_ahead(load, read_now):
    load(FLIER, {"name": "Rare Bear", "text": "Reach"}, {"name": "Growl", "type": "Instant", "edhrecRank": 1})
    assert read_now == ["Moss Bear"]
    assert (abilities("Moss Bear"), abilities("Rare Bear")) == ((Keyword("flying"),), (Keyword("reach"),))
    assert read_now == ["Moss Bear", "Rare Bear"]


def test_many_are_read_in_other_processes(load, read_now):
    load(*(FLIER | {"name": f"Bear {number}", "edhrecRank": number} for number in range(1, 120)))
    assert abilities("Bear 119") == (Keyword("flying"),) and not read_now


def test_an_erratum_is_read_afresh(load):
    load(FLIER)
    load({"name": "Moss Bear", "text": "Reach"})
    assert abilities("Moss Bear") == (Keyword("reach"),)


def test_another_version_of_the_reader_reads_afresh(load, read_now, monkeypatch):
    load(FLIER)
    monkeypatch.setattr(read_ahead, "_stamp_of_the_code", lambda: 1)
    assert abilities("Moss Bear") == (Keyword("flying"),) and read_now == ["Moss Bear"] * 2


@pytest.mark.parametrize("kept", [b"rubbish", pickle.dumps(Fraction(1, 2)), pickle.dumps(Keyword("reach"))])
def test_anything_but_a_card_is_passed_over(load, home, kept):
    load(FLIER)
    with closing(sqlite3.connect(home / "cards.sqlite")) as store, store:
        store.execute("UPDATE read_ahead SET pickled = ?", (kept,))
    assert abilities("Moss Bear") == (Keyword("flying"),)


def test_the_most_played_come_by_rank(load):
    load(FLIER, {"name": "Rare Bear"}, {"name": "Top Bear", "edhrecRank": 1})
    assert Catalog().store.most_played(5) == ["Top Bear", "Moss Bear"]
