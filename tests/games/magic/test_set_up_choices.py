"""What a set-up says of a permanent's past, and what it leaves to be assumed."""

import pytest
from playing import clean, play

TABLE = """
    mana: assumed
    cards:
      Pennant:
        type: Artifact
        text: "As Pennant enters, choose a creature type.\\nCreatures of the chosen type get +1/+1."
      Gag:
        type: Artifact
        text: "As Gag enters, choose a card name.\\nSpells with the chosen name can't be cast."
      Grudge:
        type: Artifact
        text: "As Grudge enters, choose an opponent.\\n{{T}}: The chosen player loses 2 life."
      Scout: {{type: Creature — Elf, power: 1, toughness: 1}}
      Sting: {{type: Instant, text: You gain 1 life.}}
      Club: {{type: Artifact — Equipment, text: Equipped creature gets +1/+0.}}
    players: {{Ann: {{battlefield: [{field}], hand: [Sting]}}, Bob: {{}}, Cy: {{}}}}
    script: [{script}]
"""
SIZE = "{{expect: {{cards: {{Scout: {{power: {}}}}}}}}}"


@pytest.mark.parametrize(("word", "power"), [("Elf", 2), ("elves", 2), ("Goblin", 1)])
def test_a_type(word, power):
    clean(TABLE.format(field=f"{{card: Pennant, chosen: {word}}}, Scout", script=SIZE.format(power)))


def test_a_first_step_answers_for_the_one_that_has_not_said():
    field = "{card: Pennant, chosen: Elf}, Pennant, Scout"
    clean(TABLE.format(field=field, script="{player: Ann, choose: Goblin}, " + SIZE.format(2)))


def test_a_name_and_a_player():
    script = "{player: Ann, cast: Sting, ruling: illegal}, {player: Ann, activate: Grudge}, {resolve: all}"
    field = "{card: Gag, chosen: Sting}, {card: Grudge, chosen: Cy}"
    clean(TABLE.format(field=field, script=script + ", {expect: {life: {Bob: 20, Cy: 18}}}"))


@pytest.mark.parametrize(
    ("entry", "fix"),
    [
        ("Pennant, chosen: red", "creature type"),
        ("Grudge, chosen: Ann", "Bob or Cy"),
        ("Scout, chosen: Elf", "own text"),
    ],
)
def test_what_could_not_have_been_chosen_is_invalid(entry, fix):
    answer = play(TABLE.format(field=f"{{card: {entry}}}", script=""))
    assert answer["outcome"] == "invalid" and fix in answer["error"]


def test_unsaid_it_is_undecided_and_the_message_says_how_to_say_it():
    assert "`chosen:`" in play(TABLE.format(field="Pennant, Scout", script=""))["error"]


@pytest.mark.parametrize(("second", "assumed"), [("Scout", 0), ("{card: Scout, tapped: true}", 1)])
def test_the_first_of_namesakes_that_differ_is_an_assumption(second, assumed):
    answer = play(TABLE.format(field=f"Scout, {second}, {{card: Club, attached_to: Scout}}", script=""))
    assert len(answer["assumptions"]) == assumed
