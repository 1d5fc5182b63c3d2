"""Every fact that an answer turns on is on the paper, and the answer is not."""

from pathlib import Path

import pytest

from judge.render import handout
from judge.render.catalogue import Catalogue

pytestmark = pytest.mark.usefixtures("classroom")


def sheet(lesson):
    return handout.sheet(lesson, Catalogue("en", lesson.record.game))


def frames(lesson):
    return {card.name: card.frame for card in sheet(lesson).cards}


def test_a_card_has_its_cost_type_colour_and_size(lesson):
    found = frames(lesson("x-and-kicker"))
    assert found["Earthquake"] == "{X}{R} · Sorcery · red"
    assert found["Grizzly Bears"] == "{1}{G} · Creature — Bear · green · 2/2"


def test_so_has_a_face_down_one_with_its_morph_cost(lesson):
    (angel,) = (card for card in sheet(lesson("morph")).cards if card.name == "Exalted Angel")
    assert "4/5" in angel.frame and "{2}{W}{W}" in angel.text


@pytest.mark.parametrize(("name", "card"), [("baton", "Fire Blast"), ("sample-game", "Star Shard")])
def test_the_other_games_cards_are_listed(lesson, name, card):
    (found,) = (each for each in sheet(lesson(name)).cards if each.name == card)
    assert found.frame.startswith("cost ") and found.text


def test_waiting_triggers_are_told(lesson):
    (waiting,) = (each for each in sheet(lesson("living-death")).exercises if each.answer.endswith("Nobody"))
    assert any("Blood Artist triggers" in line.text for line in waiting.story)
    assert "Priority" not in " ".join(waiting.facts)


def test_what_no_table_shows_is_stated(lesson, extend):
    premises = sheet(lesson(extend("duel.yaml", "rules: 2014"))).premises
    assert premises == "Each player can pay any mana cost. The rules of May 2014 apply."


def test_summoning_sickness_is_shown(lesson):
    Path("sick.yaml").write_text(
        "players: {Ann: {battlefield: [{card: Grizzly Bears, summoning_sick: true}]}, Bob: {}}\n"
        "script: [{player: Ann, attack: [Grizzly Bears], ruling: illegal}]"
    )
    seats = sheet(lesson("sick.yaml")).exercises[0].seats
    assert seats[0].zones["battlefield"] == "Grizzly Bears 2/2 (summoning sick)"


def test_the_title_and_the_notes_are_kept_from_the_questions(judge, lesson):
    made = lesson("suspend")
    page = judge("export", "suspend", "-o", "-", "--format", "worksheet").stdout
    questions, key = page.split('<section id="key">')
    title = Catalogue().text(made.title)
    assert title in key and title not in questions and "has nothing against" not in questions
