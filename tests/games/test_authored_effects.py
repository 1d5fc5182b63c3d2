"""Healing and French names in World of Warcraft, and drawing in Calamyths."""

import pytest

from judge import batch
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue


def played(text):
    (scenario,) = batch.load_text(text)
    return run_scenario(scenario)


@pytest.mark.parametrize(("before", "after"), [(5, 2), (2, 0), (0, 0)])
def test_healing_removes_damage_and_no_more(before, after):
    record = played(f"""
game: wow
cards: {{Salve: {{type: instant, heal: 3}}}}
players:
  Ann: {{hero: Warrax, hand: [Salve], in_play: [{{card: Crazy Igvand, damage: {before}}}]}}
  Bob: {{hero: Ta'zo}}
script:
  - {{player: Ann, play: Salve, targets: [Crazy Igvand]}}
  - resolve: all
  - expect: {{cards: {{Crazy Igvand: {{damage: {after}, toughness: 6}}}}}}
""")
    assert record.outcome == "clean"


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("{type: instant, heal: 1, damage: 1}", "both `damage` and `heal`"),
        ("{type: weapon, heal: 1}", "heal"),
    ],
)
def test_healing_is_an_abilitys_only_effect(card, cause):
    players = "{Ann: {hero: Warrax}, Bob: {hero: Warrax}}"
    record = played(f"game: wow\ncards: {{Odd: {card}}}\nplayers: {players}\nscript: []")
    assert record.outcome == "invalid"
    assert cause in Catalogue(game="wow").text(record.problem.cause)


def test_a_wow_card_answers_to_its_french_name():
    record = played("""
game: wow
mana: assumed
players:
  Ann: {hero: Ta'zo, hand: [Trait de feu, Fireball]}
  Bob: {hero: Warrax, in_play: [Igvand le Fou]}
script:
  - {player: Ann, play: Boule de Feu, targets: [Bob's Igvand le Fou]}
  - expect: {stack: [Boule de Feu]}
  - resolve: all
  - expect: {cards: {Crazy Igvand: {damage: 4}}, zones: {Ann: {hand: [Trait de feu]}}}
  - {player: Ann, play: Fire Blast, targets: [Igvand le Fou]}
  - resolve: all
  - expect: {cards: {Igvand le Fou: {zone: graveyard}}}
""")
    assert record.outcome == "clean"


@pytest.mark.parametrize(
    ("house", "held", "library", "facts"),
    [
        ("", 1, 9, "{zones: {Ann: {hand: 3, library: 7}}}"),
        ("", 4, 9, "{zones: {Ann: {hand: 5, library: 7, graveyard: 2}}}"),
        ("full_hand: skip_draw", 4, 9, "{zones: {Ann: {hand: 5, library: 8}}}"),
        ("", 1, 1, "{lost: [], zones: {Ann: {hand: 2}}}"),
        ("empty_library: loses", 1, 1, "{lost: [Ann]}"),
    ],
)
def test_a_preste_draws_within_the_house_rules(house, held, library, facts):
    record = played(f"""
game: calamyths
{house}
cards: {{Insight: {{type: preste, draw: 2}}}}
players:
  Ann: {{hand: [Insight, {held} unknown], library: [{library} unknown]}}
  Bob: {{}}
script:
  - {{player: Ann, play: Insight, targets: [Bob], ruling: illegal}}
  - {{player: Ann, play: Insight}}
  - resolve: all
  - expect: {facts}
""")
    assert record.outcome == "clean"
