import pytest
from playing import clean

from judge.games.magic.model.printed import PrintedFace

CARDS = """
        mana: assumed
        cards:
          Blink:
            type: Instant
            text: Exile target creature, then return it to the battlefield under its owner's control.
          Purge: {type: Instant, text: Destroy target creature with mana value 5.}
          Mourner: {type: Enchantment, text: "Whenever a creature dies, you gain 1 life."}
          Digger:
            type: Enchantment
            text: Whenever a creature card is put into your graveyard from anywhere, you gain 10 life.
"""
MELDS = (
    "{0}: If you both own and control this creature and a creature named Tail, "
    "exile them, then meld them into Whole Beast."
)


@pytest.fixture(autouse=True)
def pair(two_faced):
    for name, cost, size, text in (
        ("Head", "{2}", "1", MELDS),
        ("Tail", "{3}", "1", ""),
        ("Whole Beast", None, "7", "Flying"),
    ):
        two_faced(
            "meld",
            PrintedFace(name=name, cost=cost, types=("Creature",), power=size, toughness=size, text=text),
        )


def test_one_permanent_dies_and_two_cards_go_to_the_graveyard():
    clean(
        CARDS
        + """
        players: {Ann: {battlefield: [Head, Tail, Mourner, Digger], hand: [Purge]}, Bob: {}}
        script:
          - {player: Ann, activate: Head}
          - resolve: all
          - expect: {cards: {Whole Beast: {power: 7, has: [flying]}}}
          - expect: {zones: {Ann: {battlefield: 3, exile: 0}}}
          - {player: Ann, cast: Purge, targets: [Whole Beast]}
          - resolve: all
          - expect: {life: {Ann: 41}, zones: {Ann: {graveyard: [Head, Tail, Purge]}}}
    """
    )


def test_both_cards_come_back_from_exile():
    clean(
        CARDS
        + """
        players: {Ann: {battlefield: [Head, Tail], hand: [Blink]}, Bob: {}}
        script:
          - {player: Ann, activate: Head}
          - resolve: all
          - {player: Ann, cast: Blink, targets: [Whole Beast]}
          - resolve: all
          - expect: {zones: {Ann: {battlefield: [Head, Tail]}}}
    """
    )


def test_a_token_does_not_meld():
    clean("""
        players: {Ann: {battlefield: [Head, {card: Tail, token: true}]}, Bob: {}}
        script:
          - {player: Ann, activate: Head}
          - resolve: all
          - expect: {zones: {Ann: {battlefield: 0, exile: [Head]}}}
    """)
