"""Players who leave a game that goes on, and what leaves a combat."""

from duel import creature, enchantment, holds, instant, scenario
from playing import clean


def among_three(cards, ann, bob, cleo, script, **settings):
    return clean(
        scenario(cards, ann, bob, script, **settings).replace("script:", f"  Cleo: {{{cleo}}}\nscript:")
    )


def test_an_effect_lasts_until_the_turn_that_would_have_begun():
    among_three(
        {"Shrink": instant("Target creature gets -2/-0 until your next turn.")},
        "life: 3, hand: [Shrink]",
        "battlefield: [Ox], hand: [Zap]",
        "",
        """
        player: Ann, cast: Shrink, targets: [Ox]
        resolve: all
        player: Bob, cast: Zap, targets: [Ann], at: end
        go_to: {turn: 3, step: end}
        expect: {cards: {Ox: {power: 1}}}
        go_to: {turn: 4, step: upkeep}
        expect: {cards: {Ox: {power: 3}}}
        """,
    )


def test_a_turn_without_its_player_still_has_an_end_step():
    among_three(
        {"Spark": creature("At the beginning of the end step, sacrifice Spark.")},
        "life: 3, hand: [Zap]",
        "battlefield: [Spark]",
        "",
        """
        player: Ann, cast: Zap, targets: [Ann]
        go_to: end
        expect: {stack: [Spark]}
        """,
    )


def test_what_would_go_back_to_a_player_who_left_is_exiled():
    among_three(
        {"Borrow": instant("Gain control of target creature until end of turn.")},
        "hand: [Borrow, Zap]",
        "life: 3, battlefield: [{card: Ox, owner: Cleo}]",
        "",
        """
        player: Ann, cast: Borrow, targets: [Ox]
        resolve: all
        player: Ann, cast: Zap, targets: [Bob]
        go_to: upkeep
        expect: {cards: {Ox: {zone: exile}}}
        """,
    )


def test_one_who_cannot_lose_keeps_the_team_in_the_game():
    among_three(
        {"Halo": enchantment("You can't lose the game.")},
        "hand: [Zap]",
        "",
        "battlefield: [Halo]",
        """
        player: Ann, cast: Zap, targets: [Bob]
        resolve: all
        expect: {life: {Bob: 0}, lost: []}
        """,
        teams={"Pair": {"players": ["Bob", "Cleo"], "life": 3}},
    )


def test_the_defending_player_is_remembered_after_removal_from_combat():
    among_three(
        {
            "Raider": creature("Whenever Raider attacks, defending player loses 1 life."),
            "Detour": instant("Remove target attacking creature from combat."),
        },
        "battlefield: [Raider]",
        "hand: [Detour]",
        "",
        """
        player: Ann, attack: {Raider: Bob}
        player: Bob, cast: Detour, targets: [Raider]
        resolve: all
        expect: {life: {Bob: 19, Cleo: 20}}
        """,
    )


def test_a_planeswalker_that_changes_sides_is_no_longer_attacked():
    holds(
        {
            "Sage": {"type": "Planeswalker", "loyalty": 4},
            "Seize": instant("Gain control of target permanent until end of turn."),
        },
        "battlefield: [Cub, Ox], hand: [Seize]",
        "battlefield: [Sage, {card: Ox, id: wall}]",
        """
        player: Ann, attack: [Cub, Ox], against: Sage
        player: Ann, cast: Seize, targets: [Sage]
        player: Bob, block: {wall: Cub}
        go_to: end
        expect: {life: {Bob: 20}, cards: {Sage: {counters: {loyalty: 4}}, Cub: {zone: graveyard}}}
        """,
    )
