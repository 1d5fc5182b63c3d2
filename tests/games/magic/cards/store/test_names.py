"""Finding a name from some of its words."""

import pytest

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.store.lookup import Named
from judge.names import plain


def plains(names):
    return [each.plain for each in names]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Ulna's Altar", "ulnas altar"),
        ("Bears’ Voice", "bears voice"),
        ("Ulna, l'Apocalypse", "ulna l apocalypse"),
        ("L’Œil d'Ulna jusqu'à l'hiver", "l oeil d ulna jusqu a l hiver"),
        ("Tiki-Riki, Mirror Maker", "tiki riki mirror maker"),
        ("Don't Wake K'rrub, T'Chub or Sol'Amar", "dont wake krrub tchub or solamar"),
        ("Mr. T's 'Odd' ____ Cub!", "mr ts odd cub"),
        ("Cub™ — 熊_\ud800x", "cubtm 熊 x"),
        ("?!", ""),
    ],
)
def test_a_plain_name_is_bare_words(name, words):
    assert plain(name) == words == plain(words)


def test_names_with_a_word_come_most_played_first(importing, atomic):
    importing(
        atomic(
            {"name": "Ash Bear"},
            {"name": "Old Bear", "printings": ["A", "B"]},
            {"name": "Bear of Bear Hill", "edhrecRank": 90},
            {"name": "Moss Bear", "french": "Ours d'écume", "edhrecRank": 4, "printings": ["A"]},
            {"name": "Bearded Cub", "edhrecRank": 1},
        )
    )
    store = Catalog().store
    assert plains(store.names_with("Bear")) == ["moss bear", "bear of bear hill", "old bear", "ash bear"]
    assert store.names_with("écume") == [Named("ours d ecume", "Moss Bear", True, 4, 1)]
    assert plains(store.names_starting("bear")) == ["bear of bear hill"]
    assert plains(store.names_starting("Ours d'écume")) == ["ours d ecume"]
    assert store.words_starting("b") == ["bear", "bearded"]


def test_faces_are_named_singly_and_each_name_once(stocked):
    store = Catalog().store
    assert plains(store.names_starting("ebb")) == ["ebb"]
    assert store.names_with("vif") == [Named("ours vif", "Bright Bear", True, None, 0)]
    assert plains(store.names_with("moss")) == ["moss bear"]
    assert [each.english for each in store.names_starting("ours gris")] == ["Ash Bear", "Cave Bear"]


def test_only_real_cards_are_named(importing, atomic):
    importing(
        atomic(
            {"name": "Real Bear"},
            {"name": "A-Real Bear"},
            {"name": "Joke Bear", "isFunny": True, "legalities": {}},
            {"name": "Bear", "layout": "token"},
            {"name": "Bear Sheet", "type": "Stickers"},
            *({"name": f"Bear {layout}", "layout": layout} for layout in ("planar", "scheme", "vanguard")),
        )
    )
    assert plains(Catalog().store.names_with("bear")) == ["real bear"]
    assert Catalog().store.words_starting("j") == []


def test_the_index_follows_each_import(importing, atomic):
    importing(atomic({"name": "Moss Bear", "french": "Ours vert", "edhrecRank": 7, "printings": ["A"]}))
    importing(atomic({"name": "Moss Bear", "french": "Ours moussu"}, {"name": "New Bear", "edhrecRank": 2}))
    store = Catalog().store
    assert store.names_with("ours") == [Named("ours moussu", "Moss Bear", True, 7, 1)]
    assert plains(store.names_with("bear")) == ["new bear", "moss bear"]
    assert store.words_starting("v") == []


@pytest.mark.parametrize("word", ["", " ", "%", "*", "'", "\ud800", "\0", "zzyzx"])
def test_what_is_no_word_finds_nothing(stocked, word):
    store = Catalog().store
    assert store.names_with(word) == store.names_starting(word) == store.words_starting(word) == []
