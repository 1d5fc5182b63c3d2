"""A declaration obeys as many requirements as it can (rules 508.1d, 509.1c)."""

import pytest
from playing import play

CARDS = """
mana: assumed
cards:
  Bull: {power: 3, toughness: 3, text: This creature attacks each combat if able.}
  Ram: {power: 2, toughness: 2, text: This creature attacks each combat if able.}
  Coward: {power: 2, toughness: 2,
    text: "This creature attacks each combat if able.\\nThis creature can't attack alone."}
  Gate: {type: Artifact, text: No more than one creature can attack each combat.}
  Door: {type: Artifact, text: No more than one creature can block each combat.}
  Frenzy: {type: Enchantment, text: Bears attack each combat if able.}
  Rally: {type: Enchantment, text: Bears you control attack each combat if able.}
  Toll: {type: Enchantment, text: "Creatures can't attack you unless their controller pays {2}
    for each creature they control that's attacking you."}
  Taunt: {type: Sorcery, text: Goad all creatures you don't control.}
  Siren: {power: 1, toughness: 1, text: All creatures able to block this creature do so.}
  Bully: {power: 1, toughness: 1, keywords: [menace], text: This creature must be blocked if able.}
"""


def combat(ann, bob, *steps):
    players = f"players: {{Ann: {{battlefield: [{ann}]}}, Bob: {{battlefield: [{bob}]}}}}"
    return play(f"{CARDS}{players}\nscript: [{', '.join(steps)}]")


@pytest.mark.parametrize(
    ("ann", "bob", "attackers", "reason"),
    [
        ("Bull, Ram", "Gate", "Ram", None),
        ("Bull, Wild Mongrel", "Gate", "Wild Mongrel", "Bull is able to attack"),
        ("Bull, Grizzly Bears, Frenzy, Rally", "Gate", "Grizzly Bears", None),
        ("Bull, Grizzly Bears, Frenzy, Rally", "Gate", "Bull", "obeys 1 requirement, and another obeys 2"),
        ("Coward", "", "", None),
        ("Coward, Wild Mongrel", "", "", "Coward is able to attack"),
        ("Coward, Wild Mongrel", "Gate", "", None),
        ("Bull, Ram", "Toll", "Ram", None),
        ("40 Bull", "Gate", "Bull", None),
    ],
)
def test_attacks(ann, bob, attackers, reason):
    ruling = combat(ann, bob, f"{{player: Ann, attack: [{attackers}]}}", "stop: true")["rulings"][0]
    assert ruling["verdict"] == ("illegal" if reason else "legal")
    assert not reason or (reason in ruling["reason"] and "508.1d" in ruling["rules"])


@pytest.mark.parametrize(
    ("ann", "bob", "life"),
    [("Coward, Wild Mongrel", "", 16), ("2 Bull", "Gate", 17), ("Bull, Ram", "Toll", 20), ("6 Bull", "", 2)],
)
def test_an_attack_that_is_not_written(ann, bob, life):
    assert combat(ann, bob, "go_to: end")["state"]["players"]["Bob"]["life"] == life


def test_the_judge_does_not_pick_among_attackers():
    answer = combat("Bull, Ram", "Gate", "go_to: end")
    assert answer["outcome"] == "undecided" and "Add an `attack` step" in answer["error"]


def test_a_goaded_creature_attacks_another_player():
    players = "players: {Bob: {hand: [Taunt]}, Ann: {battlefield: [8 Grizzly Bears]}, Cat: {}}"
    steps = "{player: Bob, cast: Taunt}, resolve: all, go_to: {turn: 2, step: end}"
    assert play(f"{CARDS}{players}\nscript: [{steps}]")["state"]["players"]["Cat"]["life"] == 4


@pytest.mark.parametrize(
    ("attacker", "bob", "blockers", "reason"),
    [
        ("Siren", "Bull, Ram", ["Bull"], "Ram is able to block Siren"),
        ("Siren", "Bull, Ram, Door", ["Bull"], None),
        ("Siren", "30 Ram", ["Ram"] * 30, None),
        ("Siren", "30 Ram", ["Ram"] * 29, "Ram is able to block Siren"),
        ("Bully", "Ram", [], None),
        ("Bully", "30 Ram", [], "requires that Bully be blocked"),
        ("Bully", "30 Ram, Door", [], None),
    ],
)
def test_blocks(attacker, bob, blockers, reason):
    blocks = ", ".join(f"{{{each}: {attacker}}}" for each in blockers)
    steps = f"{{player: Ann, attack: [{attacker}]}}", f"{{player: Bob, block: [{blocks}]}}", "stop: true"
    ruling = combat(attacker, bob, *steps)["rulings"][1]
    assert ruling["verdict"] == ("illegal" if reason else "legal")
    assert not reason or (reason in ruling["reason"] and "509.1c" in ruling["rules"])
