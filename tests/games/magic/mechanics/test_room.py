import pytest
from playing import clean

from judge.games.magic.model.printed import PrintedFace

CARDS = """
        mana: assumed
        cards:
          Lodger: {power: 1, toughness: 1, text: "Whenever you fully unlock a Room, you gain 100 life."}
          Bear: {power: 2, toughness: 2}
          Raise: {type: Sorcery, text: Return target enchantment card from your graveyard to the battlefield.}
          Twin: {type: Sorcery, text: Create a token that's a copy of target enchantment.}
          Key: {type: Artifact, text: "{0}: Lock or unlock a door of target Room you control."}
          Purge: {type: Instant, text: Destroy target permanent with mana value 4 or greater.}
"""


@pytest.fixture(autouse=True)
def rooms(two_faced):
    def door(name, cost, color, text):
        return PrintedFace(
            name=name, cost=cost, types=("Enchantment",), subtypes=("Room",), colors=(color,), text=text
        )

    two_faced(
        "split",
        door("Porch", "{W}", "white", "When you unlock this door, you gain 1 life."),
        door(
            "Gym",
            "{2}{G}",
            "green",
            "When you unlock this door, you gain 10 life.\nCreatures you control get +1/+1.",
        ),
    )


def test_the_half_that_is_cast_is_unlocked_and_the_other_is_paid_for():
    clean(
        CARDS
        + """
        players: {Ann: {battlefield: [Bear, Lodger], hand: [Porch]}, Bob: {hand: [Purge]}}
        script:
          - {player: Ann, cast: Porch}
          - resolve: top
          - {player: Ann, unlock: Gym, ruling: illegal}
          - {player: Bob, cast: Purge, targets: [Porch], ruling: illegal}
          - resolve: all
          - expect: {life: {Ann: 21}, cards: {Bear: {power: 2}, Porch: {colors: [white]}}}
          - {player: Ann, unlock: Porch, ruling: illegal}
          - {player: Ann, unlock: Gym}
          - expect: {cards: {Bear: {power: 3}, Porch: {colors: [white, green]}}}
          - {player: Bob, cast: Purge, targets: [Porch]}
          - resolve: all
          - expect: {life: {Ann: 131}}
    """
    )


def test_unlocking_costs_the_doors_mana():
    clean("""
        players: {Ann: {battlefield: [Porch, 2 Forest], hand: [Forest]}, Bob: {}}
        script:
          - {player: Ann, unlock: Gym, ruling: illegal}
          - {player: Ann, play: Forest}
          - {player: Ann, unlock: Gym}
          - resolve: all
          - expect: {life: {Ann: 30}}
    """)


@pytest.mark.parametrize(
    ("zones", "spell", "power"),
    [("graveyard: [Gym], battlefield: [Bear]", "Raise", 2), ("battlefield: [Bear, Gym]", "Twin", 3)],
)
def test_a_room_that_was_not_cast_enters_locked(zones, spell, power):
    clean(
        CARDS
        + f"""
        players: {{Ann: {{{zones}, hand: [{spell}]}}, Bob: {{}}}}
        script:
          - {{player: Ann, cast: {spell}, targets: [Gym]}}
          - resolve: all
          - expect: {{life: {{Ann: 20}}, cards: {{Bear: {{power: {power}}}}}}}
    """
    )


def test_a_door_that_is_locked_loses_its_text():
    clean(
        CARDS
        + """
        players: {Ann: {battlefield: [Bear, Key, Porch // Gym]}, Bob: {}}
        script:
          - expect: {cards: {Bear: {power: 3}}}
          - {player: Ann, activate: Key, targets: [Gym]}
          - {player: Ann, choose: Gym}
          - resolve: all
          - expect: {cards: {Bear: {power: 2}}}
    """
    )
