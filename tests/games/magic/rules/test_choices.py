"""A choice that matters is asked for, and never taken in silence."""

import pytest
from playing import play

TIMESTAMPS = """
mana: assumed
cards:
  Small: {type: Enchantment, text: All creatures have base power and toughness 1/1.}
  Large: {type: Enchantment, text: All creatures have base power and toughness 6/6.}
  Recall: {type: Sorcery, text: Return all enchantment cards from your graveyard to the battlefield.}
players: {Ann: {battlefield: [Grizzly Bears], hand: [Recall], graveyard: [Small, Large]}, Bob: {}}
script:
  - {player: Ann, cast: Recall}
"""
COPIES = """
mana: assumed
cards:
  Oak: {power: 5, toughness: 5, text: Creatures you control enter as a copy of this creature.}
  Elm: {power: 3, toughness: 3, text: Creatures you control enter as a copy of this creature.}
players: {Ann: {battlefield: [Oak, Elm], hand: [Grizzly Bears]}, Bob: {}}
script:
  - {player: Ann, cast: Grizzly Bears}
"""


@pytest.mark.parametrize(
    ("scenario", "answer", "power"),
    [
        (TIMESTAMPS, "[Small, Large]", 6),
        (TIMESTAMPS, "[Large, Small]", 1),
        (COPIES, "Oak", 3),
        (COPIES, "Elm", 5),
    ],
)
def test_an_order_is_the_players(scenario, answer, power):
    assert play(scenario)["outcome"] == "undecided"
    cards = play(f"{scenario}  - {{player: Ann, choose: {answer}}}")["state"]["players"]["Ann"]["battlefield"]
    assert [each["power"] for each in cards if each["power"]][-1] == power


def haven(*steps, land="Haven"):
    return play(f"""
        mana: assumed
        cards:
          Haven:
            type: Land
            text: "{{T}}: Add {{C}}.\\n{{T}}: Add one mana of any color.
              Spend this mana only to cast a creature spell, and that spell can't be countered."
          Elf: {{cost: "{{G}}", power: 1, toughness: 1}}
          Deny: {{type: Instant, text: Counter target spell.}}
        players: {{Ann: {{battlefield: [{land}], hand: [Elf, Shock]}}, Bob: {{hand: [Deny]}}}}
        script: [{", ".join(steps)}]
        """)


CAST, DENY = "{player: Ann, cast: Elf}", "{player: Bob, cast: Deny, targets: [Elf]}"


@pytest.mark.parametrize(
    ("steps", "land", "countered"),
    [
        (["{player: Ann, activate: Haven, ability: 2}", CAST, DENY], "Haven", False),
        (["{player: Ann, activate: Haven, ability: 1}", CAST, DENY], "Haven", True),
        (["{player: Ann, cast: Elf, paying: [Haven]}", DENY], "Haven", False),
        ([CAST, DENY, "{player: Ann, choose: yes}"], "Haven", False),
        ([CAST, DENY, "{player: Ann, choose: no}"], "Haven", True),
        ([CAST, DENY], "{card: Haven, tapped: true}", True),
        ([CAST], "Haven", False),
        (["{player: Ann, cast: Shock, targets: [Bob]}", DENY.replace("Elf", "Shock")], "Haven", True),
    ],
)
def test_assumed_mana_that_protects_its_spell(steps, land, countered):
    answer = haven(*steps, land=land)
    assert answer["outcome"] == "clean" and not answer["warnings"]
    assert bool(answer["state"]["players"]["Ann"]["graveyard"]) == countered


def test_the_judge_asks_whether_such_mana_paid():
    answer = haven(CAST, DENY)
    assert answer["outcome"] == "undecided" and "whether mana from Haven paid for Elf" in answer["error"]


@pytest.mark.parametrize(("more", "outcome"), [("", "clean"), (DENY, "undecided")])
def test_a_creature_type_that_was_never_chosen_matters_only_against_a_counterspell(more, outcome):
    answer = play(f"""
        mana: assumed
        cards:
          Den:
            type: Land
            text: "As this land enters, choose a creature type.\\n{{T}}: Add one mana of any color. Spend this
              mana only to cast a creature spell of the chosen type, and that spell can't be countered."
          Elf: {{cost: "{{G}}", type: Creature — Elf, power: 1, toughness: 1}}
          Deny: {{type: Instant, text: Counter target spell.}}
        players: {{Ann: {{battlefield: [Den], hand: [Elf]}}, Bob: {{hand: [Deny]}}}}
        script: [{{player: Ann, activate: Den}}, {CAST}, {more}]
        """)
    assert answer["outcome"] == outcome
