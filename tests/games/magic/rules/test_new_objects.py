"""What an ability still finds after a move (rule 400.7), what it is linked to, and what is a new event."""

from duel import creature, enchantment, holds, instant


def test_a_trigger_does_not_follow_a_card_into_a_hidden_zone():
    cards = {
        "Moth": creature("When Moth leaves the battlefield, exile it."),
        "Tuck": instant("Put target creature on top of its owner's library."),
    }
    script = (
        "player: Ann, cast: Tuck, targets: [Moth]\nresolve: all\nexpect: {cards: {Moth: {zone: library}}}"
    )
    holds(cards, "battlefield: [Moth], hand: [Tuck]", "", script)


def test_an_ability_that_was_given_is_not_linked_to_a_printed_one():
    jailer = (
        "When Jailer enters, exile another target creature.\n"
        "When Jailer leaves the battlefield, "
        "return the exiled card to the battlefield under its owner's control."
    )
    cards = {
        "Jailer": creature(jailer),
        "Lend": instant('Until end of turn, target creature gains "{1}: Exile target creature."'),
    }
    script = """
        player: Ann, cast: Jailer, targets: [Cub]
        resolve: all
        player: Ann, cast: Lend, targets: [Jailer]
        resolve: all
        player: Ann, activate: Jailer, targets: [Ox]
        resolve: all
        player: Ann, cast: Doom, targets: [Jailer]
        resolve: all
        expect: {zones: {Bob: {battlefield: [Cub], exile: [Ox]}}}
    """
    holds(cards, "hand: [Jailer, Lend, Doom]", "battlefield: [Cub, Ox]", script)


def test_the_damage_that_a_prevention_effect_deals_is_a_new_event():
    cards = {
        "Forge": enchantment(
            "If a source would deal damage to a player, it deals double that damage instead."
        ),
        "Parry": instant(
            "The next time a red source of your choice would deal damage to you this turn, "
            "prevent that damage. If damage is prevented this way, Parry deals that much damage to that "
            "source's controller."
        ),
    }
    script = """
        player: Ann, cast: Zap, targets: [Bob]
        player: Bob, cast: Parry
        player: Bob, choose: Forge
        resolve: all
        expect: {life: {Ann: 8, Bob: 20}}
    """
    holds(cards, "battlefield: [Forge], hand: [Zap]", "hand: [Parry]", script)
