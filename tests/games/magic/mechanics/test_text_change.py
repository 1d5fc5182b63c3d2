"""One word in place of another (rule 612)."""

import pytest
from playing import clean, play

CARDS = """
    mana: assumed
    cards:
      Misprint:
        cost: "{0}"
        type: Instant
        text: >-
          Change the text of target spell or permanent by replacing all instances of one color word
          with another or one basic land type with another until end of turn.
      Mutation:
        type: Instant
        text: >-
          Change the text of target spell or permanent by replacing all instances of one creature type
          with another. The new creature type can't be Wall.
      Red Ox: {power: 2, toughness: 2, cost: "{R}", type: Creature — Ox}
      Blue Elf: {power: 2, toughness: 2, cost: "{U}", type: Creature — Elf}
"""


def script(*, bob, target, old, new, then, spell="Misprint", card=""):
    return f"""{CARDS}      {card}
    players: {{Ann: {{hand: [{spell}, Shock]}}, Bob: {{battlefield: [{bob}]}}}}
    script:
      - {{player: Ann, cast: {spell}, targets: [{target}]}}
      - {{player: Ann, choose: {old}}}
      - {{player: Ann, choose: {new}}}
      - resolve: all
      {then}
    """


def test_a_static_ability_follows_its_new_word_until_the_effect_ends():
    answer = clean(
        script(
            card="Red Flag: {type: Enchantment, cost: '{R}', text: Red creatures get +1/+1.}",
            bob="Red Flag, Red Ox, Blue Elf",
            target="Red Flag",
            old="red",
            new="blue",
            then="""- expect: {cards: {Red Ox: {power: 2}, Blue Elf: {power: 3}, Red Flag: {colors: [red]}}}
      - go_to: upkeep
      - expect: {cards: {Red Ox: {power: 3}, Blue Elf: {power: 2}}}""",
        )
    )
    said = "The text of Red Flag says “blue” in place of “red” until end of turn. Its name does not change."
    assert said in [event["text"] for event in answer["events"]]


@pytest.mark.parametrize(("text", "ruling"), [("Protection from red", "legal"), ("Vigilance", "illegal")])
def test_an_ability_that_is_granted_is_not_reworded(text, ruling):
    ward = "{type: Enchantment, text: Creatures have protection from red.}"
    clean(
        script(
            card=f"Monk: {{power: 1, toughness: 1, text: {text}}}\n      Ward: {ward}",
            bob="Monk" if ruling == "legal" else "Monk, Ward",
            target="Monk",
            old="red",
            new="green",
            then=f"- {{player: Ann, cast: Shock, targets: [Monk], ruling: {ruling}}}",
        )
    )


def test_a_land_makes_the_mana_of_its_new_type_and_keeps_its_name():
    clean(f"""{CARDS.replace("mana: assumed", "mana: tracked")}
    players: {{Ann: {{hand: [Misprint, Shock], battlefield: [Forest]}}, Bob: {{}}}}
    script:
      - {{player: Ann, cast: Shock, targets: [Bob], ruling: illegal}}
      - {{player: Ann, cast: Misprint, targets: [Forest]}}
      - {{player: Ann, choose: Forest}}
      - {{player: Ann, choose: Mountain}}
      - resolve: all
      - {{player: Ann, cast: Shock, targets: [Bob]}}
      - expect: {{zones: {{Ann: {{battlefield: [Forest]}}}}}}
    """)


def test_a_spell_checks_its_target_by_its_new_text():
    clean(f"""{CARDS}
      Quench: {{type: Instant, text: Destroy target red creature.}}
    players: {{Ann: {{hand: [Quench]}}, Bob: {{battlefield: [Red Ox], hand: [Misprint]}}}}
    script:
      - {{player: Ann, cast: Quench, targets: [Red Ox]}}
      - {{player: Bob, cast: Misprint, targets: [Quench]}}
      - {{player: Bob, choose: red}}
      - {{player: Bob, choose: blue}}
      - resolve: all
      - expect: {{cards: {{Red Ox: {{zone: battlefield}}}}}}
    """)


def test_a_token_gets_the_new_type_and_the_name_that_goes_with_it():
    answer = clean(
        script(
            card="""Pen: {type: Artifact, text: "{1}: Create a 1/1 white Goat creature token.\\n"""
            """Whenever a Goat enters, you gain 1 life."}""",
            spell="Mutation",
            bob="Pen",
            target="Pen",
            old="Goat",
            new="Elf",
            then="""- {player: Bob, activate: Pen, ability: 1, at: end}
      - resolve: all
      - expect: {zones: {Bob: {battlefield: [Pen, Elf Token]}}, life: {Bob: 21}}""",
        )
    )
    assert not any("lost" in event["text"] for event in answer["events"])


def test_a_copy_has_the_text_as_printed():
    clean(
        script(
            card="""Elf Chief: {power: 1, toughness: 1, type: Creature — Elf, text: Other Elves get +1/+1.}
      Mimic:
        power: 0
        toughness: 0
        text: You may have Mimic enter as a copy of any creature on the battlefield.""",
            spell="Mutation",
            bob="{card: Elf Chief, id: chief}, Red Ox, Blue Elf",
            target="chief",
            old="Elf",
            new="Ox",
            then="""- {player: Ann, cast: Mimic}
      - {player: Ann, choose: chief}
      - resolve: all
      - expect: {cards: {Red Ox: {power: 3}, Blue Elf: {power: 3}, chief: {power: 1}}}""",
        ).replace("Shock", "Mimic")
    )


def test_words_that_were_read_as_others_are_not_ruled_on():
    card = "Prism: {type: Enchantment, text: Creatures you control are all colors.}"
    answer = play(script(card=card, bob="Prism", target="Prism", old="red", new="blue", then=""))
    assert answer["outcome"] == "undecided" and "not its words" in answer["error"]
