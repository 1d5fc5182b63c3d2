"""Composed French is grammatical, and the lessons have no English left in them."""

import errno
import io
import os
import re
from functools import cache, partial

import pytest
from rich.console import Console

from judge import batch, lessons
from judge.games.magic.cards import bundled
from judge.games.magic.model import filters as f
from judge.games.magic.model.refs import YOU
from judge.games.magic.rules.describe import describe
from judge.names import fold
from judge.record import CardName, Translated, say
from judge.render import french
from judge.render.catalogue import MESSAGES, PLACEHOLDER, Catalogue, entries
from judge.render.page import Page
from judge.render.terminal import Terminal
from judge.wording import words_in

LESSONS = sorted(lessons.FOLDER.glob("*/*.yaml"))
ALSO_FRENCH = {"correct", "don", "information", "passes", "pays", "use"}
"""French words that happen to be in the English messages alone."""
SAME_IN_FRENCH = {
    *("Alpha", "Beta", "Gamma", "Centarange", "Duper Le Pin"),
    *("Corruption", "Masten Everspirit", "Ta'zo", "Warrax"),
}


def in_french(message):
    return Catalogue("fr").text(message).replace("\N{NO-BREAK SPACE}", " ")


@pytest.mark.parametrize(
    ("before", "after", "joined"),
    [
        ("la main de ", "Ann", "la main d'Ann"),
        ("la main de ", "Hugo", "la main de Hugo"),
        ("la main de ", "Le Gall", "la main de Le Gall"),
        ("il faut que ", "Élise", "il faut qu'Élise"),
        ("une clé de ", "le scénario", "une clé du scénario"),
        ("À ", "les cibles", "Aux cibles"),
        ("Ann se défausse de ", "une carte", "Ann se défausse d'une carte"),
        ("Ann attaque ", "Omar", "Ann attaque Omar"),
        ("sous le contrôle de ", "vous", "sous votre contrôle"),
        ("la première carte de la bibliothèque de ", "vous", "la première carte de votre bibliothèque"),
    ],
)
def test_the_word_before_a_value_is_elided_or_contracted(before, after, joined):
    assert french.join(before, after) == joined


@pytest.mark.parametrize(
    ("parts", "phrase"),
    [
        ([f.Is("black"), f.Is("Creature")], "une créature noire"),
        ([f.Is("white"), f.Is("Artifact")], "un artefact blanc"),
        ([f.Is("Basic"), f.Is("Land"), f.Is("card")], "une carte de terrain de base"),
        ([f.Is("Instant"), f.Is("spell")], "un sort d'éphémère"),
        ([f.Is("Artifact"), f.Is("Creature"), f.Is("blocking")], "une créature-artefact bloqueuse"),
        ([f.Is("Goblin"), f.Is("Creature"), f.ControlledBy(YOU)], "une créature Gobelin que vous contrôlez"),
        ([f.Is("untapped"), f.Is("Forest")], "une Forêt dégagée"),
        ([f.Is("Creature"), f.Not(f.Is("green")), f.Has("reach")], "une créature non-verte avec la portée"),
    ],
)
def test_a_description_has_french_order_and_agreement(parts, phrase):
    message = say("target.no_choice", item="Choc", wanted=describe(f.AllOf(tuple(parts))))
    assert f"doit cibler {phrase}," in in_french(message)


@pytest.mark.parametrize(
    ("message", "text"),
    [
        (
            say("view.quiet_passed", steps=["upkeep", "precombat_main"]),
            "Tout le monde passe pendant l'étape d'entretien et la première phase principale.",
        ),
        (
            say("change.gains", abilities=["flying", "haste", "ability"]),
            "a le vol, la célérité et une capacité",
        ),
        (
            say("store.cannot_open", file="x", reason=os.strerror(errno.EISDIR)),
            "Impossible d'ouvrir x : c'est un dossier.",
        ),
        (say("fact.life", player="Ann", value=0), "Ann a 0 point de vie"),
        (say("reading.GainLife", amount=say("word.verbatim", text="X")), "gagner X points de vie"),
        (say("fact.counter", count=2, kind="time"), "2 marqueurs « temps »"),
        (
            say("move.created", player="Ann", cards=[CardName("Goblin Token")] * 2),
            "Ann crée 2 × Jeton Gobelin.",
        ),
        (say("move.mill", player="Ann", cards=[say("name.unknown")] * 5), "Ann meule 5 cartes inconnues."),
    ],
)
def test_articles_and_plurals(message, text):
    assert in_french(message) == text


def test_punctuation_is_tied_to_its_word_but_code_is_not_touched():
    assert french.tied("Note : « {words: } » `a : b` ?") == "Note_: «_{words: }_» `a : b`_?".replace(
        "_", "\xa0"
    )


def test_an_authors_french_is_tied_too():
    note = Translated({"en": "Odd : yes", "fr": "Réponse : « oui »"})
    assert Catalogue("fr").text(note) == "Réponse_: «_oui_»".replace("_", "\xa0")
    assert Catalogue("en").text(note) == "Odd : yes"


@pytest.mark.parametrize(
    ("game", "name", "shown"),
    [
        ("magic", "Ann's Island", "Île d'Ann"),
        ("magic", "Nissa's Chosen", "Élu de Nissa"),
        ("magic", "Ann's Riddle", "Ann's Riddle"),
        ("magic", "Stone Owl", "Chouette de pierre"),
        ("wow", "Fireball", "Boule de Feu"),
        ("calamyths", "Bob's Wolf", "Loup de Bob"),
    ],
)
def test_a_card_or_a_reference_to_one_is_named_in_french(game, name, shown):
    assert words_in("fr", game).text(CardName(name)) == shown


@pytest.mark.parametrize(
    "phrase", ["Passer la donne", "Il faut pour cela la priorité à", "Il faut le bâton à"]
)
def test_a_phrase_that_reads_badly_stays_out(phrase):
    files = (MESSAGES / "fr").glob("*.toml")
    assert [path.name for path in files if phrase in path.read_text(encoding="utf-8")] == []


def test_every_step_is_feminine_as_the_sentences_assume():
    tables = [entries("fr", "step"), *(entries("fr", game)["step"] for game in ("wow", "calamyths"))]
    assert [name for table in tables for name in table.values() if not french.is_feminine(name)] == []


def words_of(text):
    return set(re.findall(r"[^\W\d]{2,}", re.sub(r"`[^`]*`|--\w+", " ", text).lower()))


@cache
def english_only():
    """The words of the English messages that no French message has, less those that French has too."""

    def vocabulary(language):
        files = (entries(language, path.stem) for path in (MESSAGES / language).glob("*.toml"))
        values = [value for file in files for value in file.values()]
        texts = [text for each in values for text in (each.values() if isinstance(each, dict) else [each])]
        forms = PLACEHOLDER.sub(lambda found: found[2] if "|" in found[0] else " ", "\n".join(texts))
        return words_of(forms)

    return vocabulary("en") - vocabulary("fr") - ALSO_FRENCH


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_told_in_french_has_no_english_word(path):
    """Only a real card that was never printed in French keeps its English name."""
    kept, players = set(), set()

    def card_name(french_name, name):
        if french_name(name) == name and not name.endswith(" Token"):
            kept.add(name)
        return french_name(name)

    screen = io.StringIO()
    for record in batch.run_file(str(path)):
        players |= {player.name for player in record.start.players}
        words = Catalogue("fr", record.game, partial(card_name, words_in("fr", record.game).card_name))
        Terminal(Page(Console(file=screen, width=100)), words).run(record, verbose=True)
    text = " ".join(screen.getvalue().split())
    for name in sorted(kept, key=len, reverse=True):
        text = re.sub(rf"\b{re.escape(name)}\b", " ", text)
    assert "Bilan" in text
    assert {name for name in kept - players if fold(name) not in bundled.cards()} <= SAME_IN_FRENCH
    assert not re.search(r"^\s*[:;?!»]", screen.getvalue(), re.MULTILINE)
    assert words_of(text) & english_only() == set()
