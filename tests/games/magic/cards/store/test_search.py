"""The rules and rulings that match some words, with a made-up rule book."""

import json

import pytest

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.store.rulings import best_rulings
from judge.rulebook import search
from judge.rulebook.search import Rule, best_rules

RULES = {
    "100": "Tea",
    "100.1": "A guest pours the tea.\nExample: A hatter does.",
    "100.2": "Juggling",
    "100.2a": "Juggling is a static ability.",
    "100.2b": "Three cups stay in the air.",
    "100.3": "A guest who drops cups pays for the cups.",
    **{f"101.{place}": "Nothing to see." for place in range(1, 9)},
}
ODD_WORDS = [
    '"',
    "'",
    "AND",
    "NOT",
    "NEAR(",
    "*",
    "^",
    "body:",
    "-",
    "{",
    "\ud800",
    "\0",
    "",
    "熊",
    "x" * 50_000,
]


def shelve(home, rules=RULES, edition="current"):
    home.mkdir(exist_ok=True)
    book = {"edition": edition, "effective": "May 2, 2026", "rules": rules, "glossary": {}}
    (home / f"rules-{edition}.json").write_text(json.dumps(book))


def numbers(words, language="en", most=3):
    return [each.number for each in best_rules(words.split(), language, most)]


def test_without_a_book_the_summaries_answer():
    assert numbers("how does trampling work", most=1) == ["702.19"]
    assert numbers("le piétinement", "fr", 1) == numbers("trample", "fr", 1) == ["702.19"]
    (rule,) = best_rules(["trample"], "fr", 1)
    assert "blessures" in rule.text and rule.edition is None
    assert numbers("warcraft") == numbers("what is the") == numbers("trample", most=0) == []


def test_an_imported_book_answers_by_stem_title_and_example(home):
    shelve(home)
    assert numbers("dropped cup") == ["100.3", "100.2b"]
    assert numbers("juggle") == ["100.2b", "100.2a"]
    assert best_rules(["hatters"], "en") == [Rule("100.1", "A guest pours the tea.", "current")]
    assert numbers("trample") == []


def test_french_words_go_to_the_summaries_and_english_ones_to_the_book(home):
    shelve(home)
    assert numbers("piétinement", "fr", 1) == ["702.19"]
    assert numbers("hatter", "fr") == ["100.1"]


def test_the_book_of_2014_answers_only_if_it_is_the_only_one(home):
    shelve(home, edition="2014")
    assert best_rules(["hatter"], "en")[0].edition == "2014"
    shelve(home)
    assert best_rules(["hatter"], "en")[0].edition == "current"


def test_the_index_is_kept_until_the_book_changes(home):
    shelve(home)
    assert numbers("hatter") == ["100.1"]
    made = (index := home / "rules-current.index.sqlite").stat()
    search._book_index.cache_clear()
    assert numbers("hatter") == ["100.1"]
    assert (index.stat().st_ino, index.stat().st_mtime_ns) == (made.st_ino, made.st_mtime_ns)
    shelve(home, RULES | {"100.1": "Nobody pours.", "100.4": "A hatter sings."})
    assert numbers("hatter") == ["100.4"]


@pytest.mark.parametrize("page", range(10))
def test_a_damaged_index_is_made_again(home, page):
    shelve(home)
    numbers("hatter")
    search._book_index.cache_clear()
    with (home / "rules-current.index.sqlite").open("r+b") as index:
        index.seek(4096 * page)
        index.write(b"?" * 4096)
    assert numbers("hatter") == ["100.1"]


def test_a_home_that_cannot_be_written_in(home, monkeypatch):
    def refuse(**_):
        raise PermissionError

    shelve(home)
    monkeypatch.setattr(search, "TemporaryDirectory", refuse)  # file modes would not stop root
    assert numbers("hatter") == ["100.1"]
    assert [each.name for each in home.iterdir()] == ["rules-current.json"]


def test_an_unreadable_book_is_no_book(home):
    shelve(home)
    (home / "rules-current.json").write_text("{")
    assert numbers("trample", most=1) == ["702.19"]


def test_any_words_may_be_given(home, stocked):
    for words in (ODD_WORDS, *([word] for word in ODD_WORDS), list(map(str, range(5000)))):
        best_rules(words, "fr")
        assert len(best_rulings(Catalog().store, "Moss Bear", words)) == 1
    shelve(home)
    assert [each.number for each in best_rules([*ODD_WORDS, '"hatter*'], "en", 10**30)] == ["100.1"]


def test_rulings_that_match_come_first(importing, atomic):
    texts = ["It is damp.", "It naps in winter.", "It is green.", "Copies of it nap too."]
    rulings = [{"date": "2020-01-02", "text": text} for text in texts]
    importing(atomic({"name": "Moss Bear", "french": "Ours", "rulings": rulings}, {"name": "Ash Bear"}))

    def best(name, words, most=3):
        return [each.text for each in best_rulings(Catalog().store, name, words.split(), most)]

    assert best("Moss Bear", "does a copy nap") == [texts[3], texts[1], texts[0]]
    assert best("ours", "", 9) == texts
    assert best("Ash Bear", "nap") == best("No Bear", "nap") == best("Moss Bear", "nap", -1) == []
