"""What a cost is and is not, and what an automatic payment leaves for later."""

import pytest
from duel import aura, creature, enchantment, holds, instant


def test_life_paid_for_a_symbol_does_not_count_toward_a_floor():
    globe = enchantment(
        "As long as Globe is untapped, each spell that would cost less than three mana to cast costs three "
        "mana to cast."
    )
    cards = {"Globe": globe, "Jab": instant("You gain 1 life.") | {"cost": "{R/P}"}}
    for lands, ruling in (("2 Forest", "illegal"), ("3 Forest", "legal")):
        script = f"player: Ann, cast: Jab, pay_life: 2, ruling: {ruling}"
        holds(cards, f"battlefield: [Globe, {lands}], hand: [Jab]", "", script, mana="tracked")


DOUBLER = enchantment(
    "If an effect would put one or more counters on a nonland permanent you control, "
    "it puts twice that many of "
    "those counters on that permanent instead."
)
DRUID = creature("Put a -1/-1 counter on Druid: You gain 1 life.")


def test_counters_put_on_as_a_cost_are_not_an_effect():
    holds(
        {"Doubler": DOUBLER, "Druid": DRUID},
        "battlefield: [Doubler, Druid]",
        "",
        """
        player: Ann, activate: Druid
        expect: {cards: {Druid: {counters: {-1/-1: 1}}}}
        """,
    )


def test_a_cost_of_counters_that_cannot_be_put_on_cannot_be_paid():
    cards = {"Hush": enchantment("Counters can't be put on creatures."), "Druid": DRUID}
    holds(cards, "battlefield: [Hush, Druid]", "", "player: Ann, activate: Druid, ruling: illegal")


def test_a_loyalty_cost_is_changed_by_what_does_not_ask_for_an_effect():
    titan = creature(
        "If you would put one or more counters on a permanent you control, put twice that many of each of "
        "those kinds of counters on it instead."
    )
    walker = {"type": "Planeswalker", "cost": "{W}", "loyalty": 3, "text": "+1: You gain 1 life."}
    holds(
        {"Titan": titan, "Doubler": DOUBLER, "Walker": walker},
        "battlefield: [Titan, Doubler, Walker]",
        "",
        """
        player: Ann, activate: Walker
        expect: {cards: {Walker: {counters: {loyalty: 5}}}}
        """,
    )


def test_a_player_told_to_pay_may_leave_the_lands_untapped():
    debt = enchantment("At the beginning of your upkeep, pay {1}. If you don't, you lose 5 life.")
    for answer, life in (("player: Ann, choose: no\n", 15), ("", 20)):
        script = f"{answer}resolve: all\nexpect: {{life: {{Ann: {life}}}}}"
        holds({"Debt": debt}, "battlefield: [Debt]", "", script, start={"step": "upkeep"})


def test_what_is_paid_says_which_ability_is_meant():
    holds(
        {"Shade": creature("{B}: You gain 1 life.\nTap an untapped Swamp you control: You gain 2 life.")},
        "battlefield: [Shade, Swamp]",
        "",
        """
        player: Ann, activate: Shade, paying: [Swamp]
        resolve: all
        expect: {life: {Ann: 22}}
        """,
        mana="tracked",
    )


ROCK = {"type": "Artifact", "cost": "{1}"}


@pytest.mark.parametrize(
    "cards, hand, script",
    [
        ({"Rock": ROCK | {"text": "When Rock enters, you may pay {R}. If you do, you lose 3 life."}},
         "Rock", "player: Ann, cast: Rock\nplayer: Ann, choose: yes"),
        ({"Rock": ROCK | {"text": "When Rock enters, draw a card."}},
         "Rock", "player: Ann, cast: Rock\nresolve: all\nplayer: Ann, cast: Zap, targets: [Ann]"),
        ({"Rock": ROCK | {"text": "When Rock enters, discard a card."},
          "Fit": instant("You lose 3 life.\nMadness {R}")},
         "Rock, Fit", "player: Ann, cast: Rock\nplayer: Ann, choose: yes"),
    ],
    ids=["a trigger's payment", "a card yet to be drawn", "madness"],
)  # fmt: skip
def test_a_payment_spares_a_colour_that_is_needed_later(cards, hand, script):
    ann = f"battlefield: [Mountain, Forest], hand: [{hand}], library: [Zap]"
    holds(cards, ann, "", script + "\nresolve: all\nexpect: {life: {Ann: 17}}", mana="tracked")


def test_the_land_that_gets_an_aura_is_not_one_that_the_judge_taps():
    growth = (
        "Enchant land\nWhenever enchanted land is tapped for mana, its controller adds an additional {G}."
    )
    holds(
        {"Growth": aura("") | {"cost": "{G}", "text": growth}, "Rock": ROCK},
        "battlefield: [3 Forest], hand: [Rock, Growth, Cub]",
        "",
        """
        player: Ann, cast: Rock
        resolve: all
        player: Ann, cast: Growth, targets: [Forest]
        resolve: all
        player: Ann, cast: Cub, ruling: legal
        """,
        mana="tracked",
    )


def test_mana_and_life_are_paid_together_or_not_at_all():
    holds(
        {"Bargain": instant("You may pay {1} and 3 life. If you do, draw a card.")},
        "life: 2, hand: [Bargain]",
        "",
        """
        player: Ann, cast: Bargain
        resolve: all
        expect: {zones: {Ann: {hand: 0}}}
        """,
    )
