"""What an ability can still find after a change of zone (rule 400.7), and what it is linked to (rule 607)."""

from duel import creature, holds, instant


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
