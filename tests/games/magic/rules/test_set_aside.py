"""Unread text stops a run only where it can matter."""

import json

import pytest
from playing import play

BOLT = "{player: Ann, cast: Lightning Bolt, targets: [Bob]}"
DRAW = "{player: Ann, cast: Think Twice}"
ATTACK = "{player: Ann, attack: [Grizzly Bears]}"
USE = "{player: Ann, activate: Oddity}"


def answer(text, step, top="mana: assumed"):
    return play(f"""
        {top}
        cards:
          Oddity: {{power: 1, toughness: 1, text: {json.dumps(text)}}}
        players:
          Ann:
            battlefield: [Oddity, Grizzly Bears, Mountain, Island]
            hand: [Lightning Bolt, Think Twice]
          Bob: {{}}
        script: [{step}, resolve: all]
    """)


def is_set_aside(answer):
    return answer["outcome"] == "clean" and sum("set aside" in each for each in answer["assumptions"]) == 1


def is_declined(answer):
    return answer["outcome"] == "undecided" and "cannot read" in str(answer["error"])


@pytest.mark.parametrize(
    ("text", "harmless", "touched"),
    [
        ("Creatures can't attack unless they glorp.", BOLT, ATTACK),
        ("Glorped creatures attack each combat if able.", BOLT, "go_to: end"),
        ("If a player would draw a card while glorping, they glorp instead.", BOLT, DRAW),
        ("If a glorped source would deal damage, it deals none instead.", DRAW, BOLT),
        ("Prevent all damage that would be dealt by glorpers.", DRAW, BOLT),
        ("Whenever a glorped creature attacks, you gain 1 life.", BOLT, ATTACK),
        ("Whenever a player casts a glorped spell, you gain 1 life.", ATTACK, BOLT),
        ("Whenever a glorper deals damage, you gain 1 life.", DRAW, BOLT),
        ("{1}: Glorp.", BOLT, USE),
    ],
)
def test_it_is_set_aside_until_what_it_is_about_comes_up(text, harmless, touched):
    assert is_set_aside(answer(text, harmless))
    assert is_declined(answer(text, touched))


@pytest.mark.parametrize(
    "text",
    [
        "Glorped creatures get +1/+1 and can't block.",
        "Glorped creatures can't block and have flying.",
        "Glorpers can't attack or cast spells.",
        "Glorpers can't attack. Spells glorp.",
        "If a player would draw a card or glorp, they glorp twice instead.",
        "Whenever a creature attacks or glorps, you gain 1 life.",
        "Whenever a creature that attacks often glorps, you gain 1 life.",
        "Glorped spells cost {1} less to cast.",
    ],
)
def test_in_doubt_it_is_declined(text):
    assert is_declined(answer(text, BOLT))


def test_which_mana_can_pay_matters_only_where_mana_is_tracked():
    text = "{1}: You gain 3 life. Spend only glorped mana on this."
    assumed = answer(text, USE)
    assert is_set_aside(assumed) and assumed["state"]["players"]["Ann"]["life"] == 23
    assert is_declined(answer(text, USE, top=""))
    assert is_declined(answer(text, "{player: Ann, track_mana: true}, " + USE))
    assert answer(text, BOLT, top="")["outcome"] == "clean"


def test_the_players_can_still_take_it_over_by_hand():
    for text, step in [
        ("{1}: You gain 3 life. Spend only glorped mana on this.", USE),
        ("Creatures can't attack unless they glorp.", ATTACK),
    ]:
        assert answer(text, f"by_hand: Oddity, {step}", top="")["outcome"] == "clean"
