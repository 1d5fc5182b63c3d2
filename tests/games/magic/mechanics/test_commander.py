"""The Commander variant, with made-up commanders."""

import pytest
from loading import load_text
from playing import clean, play

from judge.kernel.errors import Invalid

CARDS = """
cards:
  Warlord: {cost: "{R}", type: Legendary Creature, power: 7, toughness: 7}
  Envoy: {cost: "{R}", type: Legendary Creature, power: 7, toughness: 7, keywords: [infect]}
  Slay: {cost: "{0}", type: Instant, text: Destroy target creature.}
  Banish: {cost: "{0}", type: Instant, text: Exile target creature.}
  Recall: {cost: "{0}", type: Instant, text: Return target creature to its owner's hand.}
  Herald: {power: 1, toughness: 1, text: "As long as you control your commander, Herald gets +2/+2."}
  Crier: {power: 1, toughness: 1, text: "Whenever you cast your commander, you gain 3 life."}
  Banner: {type: Artifact, text: Commander creatures you own get +1/+1.}
"""


def test_each_casting_from_the_command_zone_costs_two_more():
    answer = clean(f"""{CARDS}
format: commander
players:
  Ann: {{command: [Warlord], battlefield: [6 Mountain, Crier]}}
  Bob: {{hand: [2 Slay]}}
script:
  - expect: {{life: {{Ann: 40, Bob: 40}}}}
  - {{player: Ann, cast: Warlord}}
  - resolve: all
  - {{player: Bob, cast: Slay, targets: Warlord, at: precombat_main}}
  - {{player: Ann, choose: yes}}
  - resolve: all
  - expect: {{zones: {{Ann: {{command: [Warlord], graveyard: 0}}}}}}
  - {{player: Ann, cast: Warlord}}
  - resolve: all
  - {{player: Bob, cast: Slay, targets: Warlord, at: precombat_main}}
  - {{player: Ann, choose: yes}}
  - resolve: all
  - {{player: Ann, cast: Warlord, ruling: illegal}}
  - expect: {{life: {{Ann: 46}}}}
""")
    ann = answer["state"]["players"]["Ann"]
    assert ann["command"] == ["Warlord"]
    assert sum(card["tapped"] for card in ann["battlefield"]) == 1 + 3
    assert "costs {4} more" in answer["rulings"][-1]["reason"]
    assert "903.8" in answer["rulings"][-1]["rules"]


@pytest.mark.parametrize(("lands", "verdict"), [(4, "illegal"), (5, "legal")])
def test_the_set_up_gives_the_casts_so_far(lands, verdict):
    clean(f"""{CARDS}
players:
  Ann: {{command: [{{card: Warlord, casts: 2}}], battlefield: [{lands} Mountain]}}
  Bob: {{}}
script: [{{player: Ann, cast: Warlord, ruling: {verdict}}}]
""")


def test_no_tax_from_the_hand_and_no_casting_another_players_commander():
    clean(f"""{CARDS}
players:
  Ann: {{hand: [{{card: Warlord, casts: 2}}], battlefield: [2 Mountain]}}
  Bob: {{commander: Envoy}}
script:
  - {{player: Ann, cast: Envoy, ruling: illegal}}
  - {{player: Ann, cast: Warlord, ruling: legal}}
""")


@pytest.mark.parametrize(
    ("rules", "spell", "reply", "zone", "cited"),
    [
        ("current", "Slay", "yes", "command", "903.9a"),
        ("current", "Slay", "no", "graveyard", None),
        ("current", "Banish", "yes", "command", "903.9a"),
        ("current", "Recall", "yes", "command", "903.9b"),
        ("current", "Recall", "no", "hand", None),
        ("2014", "Slay", "yes", "command", "903.11"),
        ("2014", "Banish", "yes", "command", "903.12"),
        ("2014", "Recall", None, "hand", None),
    ],
)
def test_the_owner_chooses_whether_it_returns(rules, spell, reply, zone, cited):
    answer = clean(f"""{CARDS}
rules: {rules}
players:
  Ann: {{hand: [{spell}], battlefield: [{{card: Warlord, commander: true, owner: Bob}}]}}
  Bob: {{}}
script:
  - {{player: Ann, cast: {spell}, targets: Warlord}}
  - {f"{{player: Bob, choose: {reply}}}" if reply else "note: No choice"}
  - go_to: end
  - expect: {{zones: {{Bob: {{{zone}: [Warlord]}}}}}}
""")
    numbers = [rule for event in answer["events"] for rule in event.get("rules", ()) if rule[:3] == "903"]
    assert numbers == ([cited] if cited else [])


@pytest.mark.parametrize(
    ("attacker", "earlier", "lost"),
    [
        ("Warlord", "Warlord: 14", True),
        ("Warlord", "Warlord: 13, Envoy: 20", False),
        ("Envoy", "Envoy: 14", True),
    ],
)
def test_twenty_one_combat_damage_from_one_commander_loses(attacker, earlier, lost):
    answer = clean(f"""{CARDS}
players:
  Ann: {{battlefield: [{{card: Warlord, commander: true}}, {{card: Envoy, commander: true}}]}}
  Bob: {{commander_damage: {{{earlier}}}}}
script:
  - {{player: Ann, attack: {attacker}}}
  - go_to: end
  - expect: {{lost: [{"Bob" if lost else ""}]}}
""")
    assert answer["state"]["players"]["Bob"]["commander_damage"][attacker] == 20 + lost


def test_card_text_knows_whose_commander_it_is():
    clean(f"""{CARDS}
players:
  Ann: {{battlefield: [{{card: Herald, id: loyal}}, {{card: Warlord, commander: true}}, Banner]}}
  Bob: {{battlefield: [{{card: Herald, id: thief}}, {{card: Envoy, commander: true, owner: Ann}}]}}
script:
  - expect: {{cards: {{loyal: {{power: 3}}, thief: {{power: 1}}}}}}
  - expect: {{cards: {{Warlord: {{power: 8}}, Envoy: {{power: 8}}}}}}
""")


@pytest.mark.parametrize(
    ("top", "bob", "words"),
    [
        ("format: constructed", "{}", "not Commander"),
        ("", "{commander_damage: {Envoy: 3}}", "nobody's commander"),
        ("", "{command: [unknown]}", "cannot be a commander"),
    ],
)
def test_an_impossible_set_up_names_its_cause(top, bob, words):
    answer = play(f"{CARDS}\n{top}\nplayers: {{Ann: {{command: Warlord}}, Bob: {bob}}}\nscript: []")
    assert answer["outcome"] == "invalid"
    assert words in answer["error"]


def test_commander_damage_must_be_a_count():
    (loaded,) = load_text("players: {Ann: {commander_damage: {Warlord: many}}, Bob: {}}\nscript: []")
    assert isinstance(loaded, Invalid)


def test_a_player_who_has_left_is_told_so():
    answer = clean("""
        players: {Ann: {}, Bob: {life: 0, hand: [Lightning Bolt]}, Cy: {}}
        script: [{player: Bob, cast: Lightning Bolt, targets: Ann, ruling: illegal}]
    """)
    assert answer["rulings"][0]["rules"] == ["800.4a"]
