"""The lexicon's notation, and what its languages have in common."""

import tomllib
from functools import cache
from importlib.resources import files

import pytest

from judge.talk.lexicon import LANGUAGES, Lexicon

TABLES = {
    name: tomllib.loads((files("judge.talk.lexicon") / f"{name}.toml").read_text(encoding="utf-8"))
    for name in ("common", *LANGUAGES)
}
IN_BOTH = {
    "verb": "cast play attack block have die sacrifice destroy exile counter discard draw gain lose trigger",
    "unit": "life damage mana poison",
    "noun": "creature token land spell card commander",
    "person": "me",
}
"""Concepts that no language can do without."""

lexicon = cache(Lexicon)
"""Not the ones that calls use, to which the game's subtypes are added."""


def meanings(words, text):
    """Those of the whole text."""
    parts = text.split()
    return {sense for end, sense in words.senses(parts, 0) if end == len(parts)}


def concepts(language, label):
    return {*TABLES["common"].get(label, ()), *TABLES[language].get(label, ())}


def with_wording(language, wording):
    words = Lexicon(language)
    words.add("verb", "made_up", wording)
    return words


@pytest.mark.parametrize(
    ("language", "wording", "forms"),
    [
        ("en", "glorp|snarf", {"glorp": "", "snarf": "", "glorp snarf": None, "glorps": None}),
        ("en", "glorp [the] hat", {"glorp hat": "", "glorp the hat": "", "glorp": None, "glorp the": None}),
        ("en", "[a/an] glorp", {"glorp": "", "a glorp": "", "an glorp": ""}),
        ("en", "glorp (in/into)", {"glorp in": "", "glorp into": "", "glorp": None}),
        ("en", "glorp~", {"glorp": "", "glorps": "", "glorped": "ed", "glorping": "ing"}),
        ("en", "glop~ up", {"glops up": "", "glopped up": "ed", "glopping up": "ing", "gloped up": None}),
        ("en", "glope~", {"glopes": "", "gloped": "ed", "gloping": "ing"}),
        ("en", "glorpy~", {"glorpies": "", "glorpied": "ed"}),
        ("en", "glarp^", {"glarp": "ed"}),
        ("en", "glorp+|glox+", {"glorp": "", "glorps": "s", "gloxes": "s", "glorpe": None}),
        ("en", "glorpen*", {"glorpen": "s"}),
        ("en", "Re-Glorp", {"re glorp": ""}),
        ("fr", "glorp~er", {"glorpe": "", "glorpent": "", "glorpee": "", "glorpant": "ing", "glorp": None}),
        ("fr", "glorg~er", {"glorgeons": "", "glorgeant": "ing"}),
        ("fr", "glorp~ir", {"glorpit": "", "glorpissent": "", "glorpissant": "ing"}),
        ("fr", "glord~re", {"glord": "", "glords": "", "glordu": ""}),
        ("fr", "glorpé+", {"glorpe": "", "glorpee": "", "glorpes": "s", "glorpees": "s"}),
        ("fr", "s'églorpe", {"s eglorpe": ""}),
    ],
)
def test_the_notation(language, wording, forms):
    words = with_wording(language, wording)
    found = {
        text: next((each.form for each in meanings(words, text) if each.concept == "made_up"), None)
        for text in forms
    }
    assert found == forms


@pytest.mark.parametrize(
    ("english", "french"),
    [
        ("swings", "attaque"),
        ("blocked", "bloquent"),
        ("casts", "lance"),
        ("dies", "meurt"),
        ("sacrificed", "sacrifie"),
        ("graveyard", "cimetiere"),
        ("tokens", "jetons"),
        ("trample", "pietinement"),
        ("first strike", "initiative"),
        ("upkeep", "entretien"),
        ("three", "trois"),
    ],
)
def test_both_languages_lead_to_one_concept(english, french):
    ours, theirs = meanings(lexicon("en"), english), meanings(lexicon("fr"), french)
    assert {each[:2] for each in ours} & {each[:2] for each in theirs}


@pytest.mark.parametrize("label", ["zone", "color", "keyword", "joint", "query", "which_turn", "relation"])
def test_a_closed_class_has_the_same_concepts_in_each_language(label):
    assert concepts("en", label) == concepts("fr", label) != set()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("label", IN_BOTH)
def test_each_language_has_the_common_concepts(language, label):
    assert set(IN_BOTH[label].split()) - concepts(language, label) == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_can_be_spelt_out(language):
    """They are spelt out only when a word that starts so is met, so a fault in one could lie hidden."""
    words = {word for letter in "abcdefghijklmnopqrstuvwxyz" for word in lexicon(language).words(letter)}
    assert len(words) > 1000
    assert [word for word in words if set(word) & set("[]()~^*|")] == []


@pytest.mark.parametrize(
    ("language", "word"),
    [("en", each) for each in ("not", "dies", "tapped", "twice", "unless")]
    + [("fr", each) for each in ("pas", "meurt", "engagee", "sans")],
)
def test_a_word_that_changes_the_game_is_never_chatter(language, word):
    assert not {each.label for each in meanings(lexicon(language), word)} & {"chatter", "filler"}
