"""Each scenario in `scenarios/` asserts its own outcome. A file has the name of its mechanic's module."""

import re
from pathlib import Path

import pytest
from playing import clean, play

from judge.games.magic.model.printed import PrintedFace

SCENARIOS = {
    re.match(r"title: (.*)", text)[1]: text
    for file in sorted(Path(__file__).with_name("scenarios").rglob("*.yaml"))
    for text in file.read_text(encoding="utf-8").split("---\n")
}
BEAR = "cards:\n  Bear: {power: 2, toughness: 2}\n  Zap: {type: Instant, text: Destroy target permanent.}\n"


@pytest.mark.parametrize("title", SCENARIOS)
def test_mechanic(title):
    """Every scenario may use a plain `Bear`, and `Zap` to destroy something."""
    clean("mana: assumed\n" + SCENARIOS[title].replace("cards:\n", BEAR, 1))


def test_firebent_mana_lasts_through_combat_only():
    clean("""
        cards:
          Adept: {power: 1, toughness: 1, keywords: [firebending 2], text: "{R}: You gain 1 life."}
        players: {Ann: {battlefield: [Adept]}, Bob: {}}
        script:
          - {player: Ann, attack: [Adept]}
          - {player: Ann, activate: Adept, at: end_of_combat}
          - {player: Ann, activate: Adept, at: postcombat_main, ruling: illegal}
    """)


def test_sunburst_and_increment_count_the_mana_spent():
    clean("""
        cards:
          Prism: {cost: "{2}", type: Artifact, keywords: [sunburst]}
          Clerk: {power: 1, toughness: 3, keywords: [increment]}
        players: {Ann: {battlefield: [Clerk, Island, Swamp], hand: [Prism]}, Bob: {}}
        script:
          - {player: Ann, cast: Prism}
          - resolve: all
          - expect: {cards: {Prism: {counters: {charge: 2}}, Clerk: {power: 2}}}
    """)


def test_mana_that_outlasts_its_step():
    clean("""
        cards:
          Well: {type: Artifact, text: "You don't lose unspent blue mana as steps and phases end."}
          Spark:
            type: Sorcery
            text: "Add {R}{R}. Until end of turn, you don't lose this mana as steps and phases end."
          Red: {type: Artifact, text: "{R}: You gain 1 life."}
          Blue: {type: Artifact, text: "{U}: You gain 1 life."}
        players: {Ann: {battlefield: [Well, Red, Blue, Island], hand: [Spark]}, Bob: {}}
        script:
          - {player: Ann, activate: Island}
          - {player: Ann, cast: Spark}
          - {player: Ann, activate: Red, at: end}
          - {player: Ann, activate: Red, at: {turn: 2, step: upkeep}, ruling: illegal}
          - {player: Ann, activate: Blue, at: {turn: 2, step: end}}
    """)


def test_a_refusal_says_that_the_permanent_is_phased_out():
    answer = clean("""
        cards:
          Wisp: {power: 1, toughness: 1, keywords: [phasing]}
        start: {step: untap}
        players: {Ann: {battlefield: [Wisp]}, Bob: {}}
        script:
          - {player: Ann, attack: [Wisp], ruling: illegal}
    """)
    assert "702.26b" in answer["rulings"][0]["rules"]


def creature(name, size, text=""):
    return PrintedFace(name=name, cost="{0}", types=("Creature",), power=size, toughness=size, text=text)


def test_a_permanent_does_not_transform_into_an_instant(two_faced):
    back = PrintedFace(name="Snap", cost="{0}", types=("Instant",), text="Draw a card.")
    two_faced("modal_dfc", creature("Miller", "1", "{0}: Transform this creature."), back)
    clean("""
        players: {Ann: {battlefield: [Miller]}, Bob: {}}
        script: [{player: Ann, activate: Miller}, resolve: all, expect: {cards: {Miller: {power: 1}}}]
    """)


def test_a_back_face_that_is_played_is_a_land(two_faced):
    two_faced("modal_dfc", creature("Miller", "1"), PrintedFace(name="Mill", types=("Land",)))
    clean("""
        cards: {Drought: {type: Enchantment, text: "You can't play lands."}}
        players: {Ann: {battlefield: [Drought], hand: [Miller]}, Bob: {}}
        script: [{player: Ann, play: Mill, ruling: illegal}]
    """)


@pytest.mark.parametrize("size", ["2+*", "*+2"])
def test_a_star_is_zero_without_its_ability(two_faced, size):
    text = "Miller's power and toughness are each equal to 2 plus the number of Forests you control."
    two_faced("normal", creature("Miller", size, text))
    clean("""
        cards: {Hush: {type: Enchantment, text: Creatures lose all abilities.}}
        players: {Ann: {battlefield: [Miller, Forest, Hush]}, Bob: {}}
        script: [expect: {cards: {Miller: {power: 2, toughness: 2}}}]
    """)


def test_daybound_follows_day_and_night(two_faced):
    two_faced("transform", creature("Miller", "1", "Daybound"), creature("Howler", "5", "Nightbound"))
    clean("""
        players: {Ann: {battlefield: [Miller], hand: [2 Miller]}, Bob: {}}
        passes: tournament
        script:
          - {player: Ann, cast: Miller, at: {turn: 3, step: precombat_main}}
          - {player: Ann, cast: Miller}
          - resolve: all
          - expect: {zones: {Ann: {battlefield: {Howler: 3}}}}
          - go_to: {turn: 4, step: upkeep}
          - expect: {zones: {Ann: {battlefield: {Miller: 3}}}}
    """)


def test_a_flip_card_flips_for_good(two_faced):
    two_faced("flip", creature("Novice", "1", "{0}: Flip this creature."), creature("Master", "5"))
    clean("""
        players: {Ann: {battlefield: [Novice]}, Bob: {}}
        script:
          - {player: Ann, activate: Novice, times: 2}
          - resolve: all
          - expect: {cards: {Master: {power: 5}}}
    """)


def test_craft_takes_a_card_from_the_graveyard(two_faced):
    two_faced("transform", creature("Mould", "1", "Craft with Island {0}"), creature("Idol", "5"))
    clean("""
        players: {Ann: {battlefield: [Mould], graveyard: [Island]}, Bob: {battlefield: [Island]}}
        script:
          - {player: Ann, activate: Mould}
          - resolve: all
          - expect: {cards: {Idol: {power: 5, zone: battlefield}}, zones: {Ann: {exile: [Island]}}}
    """)


def test_a_prepared_spell_is_cast_once(two_faced):
    spell = PrintedFace(name="Tonic", cost="{0}", types=("Instant",), text="You gain 7 life.")
    two_faced("prepare", creature("Healer", "1", "This creature enters prepared."), spell)
    clean("""
        players: {Ann: {hand: [Healer]}, Bob: {}}
        script:
          - {player: Ann, cast: Tonic, ruling: illegal}
          - {player: Ann, cast: Healer}
          - resolve: all
          - {player: Ann, cast: Tonic}
          - resolve: all
          - {player: Ann, cast: Tonic, ruling: illegal}
          - expect: {life: {Ann: 27}, zones: {Ann: {exile: 0, graveyard: 0}}}
    """)


def test_a_crafted_permanent_knows_its_materials(two_faced):
    text = "Idol's power is equal to the total power of the exiled cards used to craft it."
    back = PrintedFace(name="Idol", types=("Creature",), power="*", toughness="4", text=text)
    two_faced("transform", creature("Mould", "1", "Craft with one or more creatures {0}"), back)
    clean("""
        cards: {Ox: {power: 3, toughness: 3}}
        players: {Ann: {battlefield: [Mould, Ox], graveyard: [Ox]}, Bob: {}}
        script:
          - {player: Ann, activate: Mould, paying: [Ox, Ox]}
          - resolve: all
          - expect: {cards: {Idol: {power: 6}}}
    """)


@pytest.mark.parametrize(("amount", "ruling"), [(1, "illegal"), (2, "legal"), (3, "illegal")])
def test_another_player_assists_with_the_generic_mana_only(amount, ruling):
    answer = play(f"""
        cards: {{Feast: {{cost: "{{2}}{{G}}", type: Sorcery, text: "Assist\\nYou gain 1 life."}}}}
        players: {{Ann: {{battlefield: [Forest], hand: [Feast]}}, Bob: {{battlefield: [3 Island]}}}}
        script:
          - {{player: Ann, cast: Feast}}
          - {{player: Ann, choose: Bob}}
          - {{player: Bob, choose: {amount}}}
    """)
    assert answer["rulings"][0]["verdict"] == ruling


def test_a_band_has_at_most_one_creature_without_banding():
    answer = play("""
        cards: {Squire: {power: 1, toughness: 1, keywords: [banding]}, Ox: {power: 2, toughness: 2}}
        players: {Ann: {battlefield: [Squire, 2 Ox]}, Bob: {}}
        script: [{player: Ann, attack: [Squire, Ox, Ox]}, {player: Ann, choose: [Squire, Ox, Ox]}]
    """)
    assert answer["rulings"][0]["rules"] == ["702.22c"]


def test_an_offering_takes_off_colored_mana_too_and_has_flash():
    clean("""
        cards:
          Patron: {cost: "{2}{R}{R}", power: 5, toughness: 5, keywords: [Goblin offering]}
          Grunt: {cost: "{1}{R}{R}", type: Creature — Goblin, power: 1, toughness: 1}
        players: {Ann: {battlefield: [Grunt, Island], hand: [Patron]}, Bob: {}}
        script:
          - {player: Ann, cast: Patron, using: offering, at: end}
          - resolve: all
          - expect: {zones: {Ann: {battlefield: [Patron, Island]}}}
    """)
