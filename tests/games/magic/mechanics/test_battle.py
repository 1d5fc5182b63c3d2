import pytest
from playing import clean

from judge.games.magic.model.printed import PrintedFace

CARDS = """
        mana: assumed
        cards:
          Ogre: {power: 3, toughness: 3}
          Wall: {power: 0, toughness: 4}
          Jab: {type: Instant, text: Jab deals 2 damage to any target.}
          Hush: {type: Instant, text: Counter target triggered ability.}
"""


@pytest.fixture(autouse=True)
def siege(two_faced):
    two_faced(
        "transform",
        PrintedFace(
            name="Raid",
            cost="{1}",
            types=("Battle",),
            subtypes=("Siege",),
            defense="3",
            text="When this Siege enters, you gain 1 life.",
        ),
        PrintedFace(name="Victor", types=("Creature",), power="5", toughness="5"),
    )


def test_its_controller_attacks_it_and_casts_the_back_face():
    clean(
        CARDS
        + """
        players: {Ann: {battlefield: [Ogre], hand: [Raid]}, Bob: {}}
        script:
          - {player: Ann, cast: Raid}
          - resolve: all
          - expect: {life: {Ann: 21}, cards: {Raid: {counters: {defense: 3}}}}
          - {player: Ann, attack: {Ogre: Raid}}
          - {player: Ann, choose: yes}
          - go_to: postcombat_main
          - expect: {life: {Bob: 20}, cards: {Victor: {zone: battlefield, power: 5}}}
    """
    )


def test_only_the_protector_blocks_for_it_and_cannot_attack_it():
    clean(
        CARDS
        + """
        players:
          Ann: {battlefield: [Ogre], hand: [Raid]}
          Bob: {battlefield: [Wall]}
          Cat: {battlefield: [Wall, Ogre]}
        script:
          - {player: Ann, cast: Raid}
          - {player: Ann, choose: Cat}
          - resolve: all
          - {player: Ann, attack: {Ogre: Raid}}
          - {player: Bob, block: {Wall: Ogre}, ruling: illegal}
          - {player: Cat, block: {Wall: Ogre}}
          - {player: Cat, attack: {Ogre: Raid}, at: {turn: 3, step: declare_attackers}, ruling: illegal}
          - expect: {cards: {Raid: {counters: {defense: 3}}}}
    """
    )


def test_it_goes_to_the_graveyard_if_its_trigger_is_countered():
    clean(
        CARDS
        + """
        players:
          Ann: {battlefield: [{card: Raid, counters: {defense: 2}}], hand: [Jab]}
          Bob: {hand: [Hush]}
        script:
          - {player: Ann, cast: Jab, targets: [Raid]}
          - resolve: top
          - expect: {stack: [Raid], cards: {Raid: {zone: battlefield}}}
          - {player: Bob, cast: Hush, targets: [Raid]}
          - resolve: all
          - expect: {cards: {Raid: {zone: graveyard}}}
    """
    )
