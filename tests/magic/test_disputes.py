"""Corners of the rules that players argue about, each on made-up cards."""

from duel import creature, enchantment, holds, instant
from playing import clean

SWEEP = instant("Destroy all creatures.")


def test_a_death_trigger_judges_the_position_before_the_death():
    hunter = creature(
        "Whenever a creature an opponent controls with the greatest power among creatures that player "
        "controls dies, you gain 1 life."
    )
    holds(
        {"Hunter": hunter, "Sweep": SWEEP},
        "battlefield: [Hunter], hand: [Sweep]",
        "battlefield: [Cub, Ox]",
        """
        player: Ann, cast: Sweep
        resolve: all
        expect: {life: {Ann: 21}}
        """,
    )


def test_the_first_time_counts_every_card_discarded_together():
    sage = creature(
        "Whenever you discard one or more cards for the first time each turn, draw that many cards."
    )
    holds(
        {"Sage": sage, "Shed": instant("Discard your hand.")},
        "battlefield: [Sage], hand: [Shed, 3 Cub]",
        "",
        """
        player: Ann, cast: Shed
        resolve: all
        expect: {zones: {Ann: {hand: 3}}}
        """,
    )


def test_each_look_alike_has_its_own_once_a_turn():
    holds(
        {"Lizard": creature("{1}: You gain 1 life. Activate only once each turn.")},
        "battlefield: [2 Lizard]",
        "",
        """
        player: Ann, activate: Lizard, times: 2, ruling: legal
        player: Ann, activate: Lizard, ruling: illegal
        """,
    )


def test_a_card_that_has_lost_flashback_stays_in_the_graveyard():
    holds(
        {
            "Warden": creature("Cards in graveyards lose all abilities."),
            "Echo": instant("You gain 1 life.\nFlashback {1}"),
        },
        "battlefield: [Warden], graveyard: [Echo]",
        "",
        "player: Ann, cast: Echo, using: flashback, ruling: illegal",
    )


def test_the_first_draw_of_a_game_can_be_a_miracle():
    holds(
        {"Wonder": instant("You gain 5 life.\nMiracle {W}"), "Peek": instant("Draw a card.")},
        "hand: [Peek], library: [Wonder]",
        "",
        """
        player: Ann, cast: Peek
        player: Ann, choose: yes
        resolve: all
        expect: {life: {Ann: 25}}
        """,
        start={"first_turn": True},
    )


def test_life_paid_for_a_symbol_does_not_count_toward_a_floor():
    globe = enchantment(
        "As long as Globe is untapped, each spell that would cost less than three mana to cast costs three "
        "mana to cast."
    )
    cards = {"Globe": globe, "Jab": instant("You gain 1 life.") | {"cost": "{R/P}"}}
    for lands, ruling in (("2 Forest", "illegal"), ("3 Forest", "legal")):
        script = f"player: Ann, cast: Jab, pay_life: 2, ruling: {ruling}"
        holds(cards, f"battlefield: [Globe, {lands}], hand: [Jab]", "", script, mana="tracked")


def test_a_player_who_leaves_takes_the_cards_in_every_zone():
    clean("""
mana: assumed
cards:
  Cell:
    type: Enchantment
    cost: "{W}"
    text: When Cell enters, exile target creature an opponent controls until Cell leaves the battlefield.
  Free: {type: Instant, cost: "{W}", text: Destroy target enchantment.}
players:
  Ann: {hand: [Cell, Free, Shock]}
  Bob: {life: 2, battlefield: [Grizzly Bears], graveyard: [Forest]}
  Cy: {}
script:
  - {player: Ann, cast: Cell}
  - resolve: all
  - {player: Ann, cast: Shock, targets: [Bob]}
  - resolve: all
  - {player: Ann, cast: Free, targets: [Cell]}
  - resolve: all
  - expect: {zones: {Bob: {battlefield: 0, graveyard: 0, exile: 0}}}
""")
