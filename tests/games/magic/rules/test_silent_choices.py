"""Where a script can mean several things, the judge asks or says what it assumed."""

import pytest
from playing import play

UNLIKE = "Grizzly Bears, {card: Grizzly Bears, counters: {+1/+1: 3}}"


@pytest.mark.parametrize(
    "script",
    [
        "{player: Ann, attack: [Elk, Ox]}, {player: Bob, block: [Grizzly Bears: Elk, Grizzly Bears: Ox]}",
        "{player: Ann, cast: Arc Lightning, targets: [Grizzly Bears, Grizzly Bears], divide: [2, 1]}",
    ],
)
def test_unlike_creatures_of_one_name_in_different_roles(script):
    answer = play(f"""
        mana: assumed
        cards: {{Elk: {{power: 1, toughness: 1}}, Ox: {{power: 4, toughness: 4}}}}
        players: {{Ann: {{battlefield: [Elk, Ox], hand: [Arc Lightning]}}, Bob: {{battlefield: [{UNLIKE}]}}}}
        script: [{script}, go_to: end]
        """)
    assert answer["outcome"] == "undecided"
    assert "which Grizzly Bears" in answer["error"]


def test_a_target_that_fits_either_slot():
    answer = play("""
        cards:
          Seesaw:
            cost: "{0}"
            type: Instant
            text: Tap up to one target creature. Untap up to one target creature.
        players: {Ann: {battlefield: [Grizzly Bears], hand: [Seesaw]}, Bob: {}}
        script: [{player: Ann, cast: Seesaw, targets: [Grizzly Bears]}]
        """)
    assert "the earlier ones first" in answer["assumptions"][0]


def test_the_source_of_mana_that_the_judge_chose():
    answer = play("""
        cards:
          Bribe:
            cost: "{1}"
            type: Instant
            text: If mana from a Treasure was spent to cast this spell, you gain 10 life.
        players: {Ann: {battlefield: [Forest, Treasure Token], hand: [Bribe]}, Bob: {}}
        script: [{player: Ann, cast: Bribe}]
        """)
    assert "which sources the mana came from" in answer["error"]
