"""Which text a card shows, and on paper and in the terminal."""

import json
from pathlib import Path

import pytest

from judge.record import Message

pytestmark = pytest.mark.usefixtures("classroom")


@pytest.fixture
def imported(judge, monkeypatch):
    """Made-up texts for Shock, which has a French printing, and for Zap, which has none."""
    monkeypatch.setenv("JUDGE_HOME", str(Path("home").resolve()))
    french = {"language": "French", "name": "Choc", "type": "Éphémère imprimé", "text": "Mots inventés."}
    texts = {"Shock": ("Made-up\nwords.", [french]), "Zap": ("You gain 9 life.", [])}
    data = {
        name: [{"name": name, "layout": "normal", "type": "Instant", "text": text, "foreignData": foreign}]
        for name, (text, foreign) in texts.items()
    }
    for (card,) in data.values():
        card["types"] = ["Instant"]
    Path("cards.json").write_text(json.dumps({"meta": {}, "data": data}))
    assert judge("cards", "import", "cards.json").exit_code == 0
    Path("hand.yaml").write_text("players: {Ann: {hand: [Shock, Zap]}, Bob: {}}\nscript: []\n")


def test_an_imported_card_shows_its_printed_text(imported, lesson):
    cards = lesson("hand.yaml").cards
    assert cards["Shock"].wording("en").paragraphs == ("Made-up", "words.")
    assert cards["Shock"].wording("fr") == (
        ("Mots inventés.",),
        Message("replay.oracle_governs"),
        ("Made-up", "words."),
    )
    assert cards["Zap"].wording("fr").paragraphs == ("You gain 9 life.",)


def test_the_terminal_shows_a_lessons_cards(imported, judge):
    printed = judge("quiz", "hand.yaml", "--cards", "--lang", "fr").stdout
    assert (
        "Choc · {R} · Éphémère imprimé · rouge\n    Mots inventés.\n    Texte Oracle, qui fait foi" in printed
    )


def test_with_no_import_a_bundled_card_has_plain_words(lesson):
    text = lesson("leonin-arbiter").cards["Leonin Arbiter"]
    for language, word in (("en", "librar"), ("fr", "bibliothèque")):
        said = " ".join(text.wording(language).paragraphs)
        assert word in said and "{2}" in said and "[" not in said


def test_a_card_of_the_authors_own_keeps_its_text(lesson):
    text = "Spark deals 1 damage to any target."
    Path("own.yaml").write_text(
        f"cards: {{Spark: {{type: Instant, cost: R, text: {text}}}}}\n"
        "players: {Ann: {hand: [Spark]}, Bob: {}}\nscript: []\n"
    )
    card = lesson("own.yaml").cards["Spark"]
    assert card.wording("en").paragraphs == card.wording("fr").paragraphs == (text,)
