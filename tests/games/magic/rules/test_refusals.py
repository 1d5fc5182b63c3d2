"""A refusal names what decides it, and quotes the card's line."""

import pytest
from playing import play

SHOCK = "{player: Ann, cast: Shock, targets: [Ox]}"
ATTACK = "{player: Ann, attack: [Elk]}"
BLOCK = f"{ATTACK}, {{player: Bob, block: {{Ox: Elk}}}}"
CHARM = "{player: Ann, cast: Charm, targets: [Ox]}"
ACTIVATE = "{player: Ann, activate: Elk}"


def refusal(script, idol="Vigilance", elk="Vigilance", ox="Vigilance", charm="Tap target creature."):
    answer = play(f"""
        cards:
          Idol: {{type: Enchantment, text: "When Idol enters, you gain 1 life.\\n{idol}"}}
          Elk: {{power: 1, toughness: 1, text: "{elk}"}}
          Ox: {{power: 1, toughness: 1, text: "{ox}"}}
          Charm: {{cost: "{{0}}", type: Instant, text: "{charm}"}}
        players:
          Ann: {{battlefield: [Elk, Mountain, Grizzly Bears], hand: [2 Shock, Charm]}}
          Bob: {{battlefield: [Idol, Ox]}}
        script: [{script}]
        """)
    assert answer["rulings"][-1]["verdict"] == "illegal"
    return answer["rulings"][-1]


@pytest.mark.parametrize(
    ("text", "script"),
    [
        ("Creatures you control have hexproof.", SHOCK),
        ("All creatures have protection from red.", SHOCK),
        ("All creatures have menace.", BLOCK),
        ("Spells cost {1} more to cast.", SHOCK),
        ("All lands are Islands.", SHOCK),
        ("Players can't cast red spells.", SHOCK),
        ("Activated abilities of lands can't be activated.", SHOCK),
        ("Creatures can't attack you.", ATTACK),
        ("Creatures can't block.", BLOCK),
        ("All creatures attack each combat if able.", ATTACK),
        ("Creatures can't attack you unless their controller pays {3} for each of those creatures.", ATTACK),
    ],
)
def test_only_the_deciding_line_is_quoted(text, script):
    reason = refusal(script, idol=text)["reason"]
    assert f'The text of Idol reads: "{text}"' in reason
    assert "you gain 1 life" not in reason


@pytest.mark.parametrize(
    ("script", "cards", "words"),
    [
        (SHOCK, {"ox": "Hexproof from red"}, "It is hexproof from red, and Shock is red"),
        (SHOCK, {"ox": "Protection from instants"}, 'The protection is from "instant"'),
        (
            CHARM,
            {"idol": "All creatures are black.", "charm": "Tap target nonblack creature."},
            "because of Idol",
        ),
        (CHARM, {"charm": "Target player draws a card."}, "Ox is not a player"),
        (f"{CHARM}, resolve: all, {BLOCK}", {}, "Ox became tapped as Charm resolved"),
        (f"{CHARM}, resolve: all, {SHOCK}", {"charm": "Exile target creature."}, "as Charm resolved"),
        (ACTIVATE, {"elk": "Sacrifice an artifact: Draw a card."}, 'takes 1 of the kind "artifact'),
        (ACTIVATE, {"elk": "{G}: Draw a card."}, "None of that mana is {G}"),
        (
            f"{SHOCK}, {{player: Ann, cast: Shock, targets: [Bob]}}",
            {"elk": "{T}: Tap target creature. Add {R}."},
            "has a target is not a mana ability",
        ),
        (ACTIVATE, {"elk": "{2}: Draw a card."}, "That is only 1 mana"),
        (ACTIVATE, {"elk": "{0}: Draw a card. Activate only if you have 30 or more life."}, "number is 20"),
        (
            "{player: Ann, attack: [Elk, Grizzly Bears]}, {player: Bob, block: {Ox: [Elk, Grizzly Bears]}}",
            {},
            "Ox can block only 1 attacker",
        ),
    ],
)
def test_the_fact_that_decides(script, cards, words):
    assert words in refusal(script, **cards)["reason"]


def test_an_attacker_is_not_unblocked_before_blockers():
    text = "Sacrifice an unblocked attacking creature: Draw a card."
    ruling = refusal(f"{ATTACK}, {{player: Ann, activate: Elk, paying: [Elk]}}", elk=text)
    assert "until blockers have been declared" in ruling["reason"]
    assert "509.1h" in ruling["rules"]


def test_a_new_land_type_cites_its_rule():
    assert "305.7" in refusal(SHOCK, idol="All lands are Islands.")["rules"]
