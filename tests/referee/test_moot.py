"""A choice that nobody made stops a run only if its answers end differently."""

from duel import enchantment, holds, instant, outcome, scenario
from playing import play

CARDS = {
    "Void": enchantment(
        "If a nonland card would be put into an opponent's graveyard from anywhere, exile it instead."
    ),
    "Singe": instant(
        "Singe deals 3 damage to each creature. If a creature dealt damage this way would die this turn, "
        "exile it instead."
    ),
    "Gift": instant("You may gain 2 life."),
    "Wipe": instant("Each player sacrifices a creature. Then destroy all creatures."),
}


def test_replacements_that_come_to_the_same_need_no_order():
    script = "player: Ann, cast: Singe\nresolve: all\nexpect: {zones: {Bob: {exile: [Cub, Cub]}}}"
    answer = play(scenario(CARDS, "battlefield: [Void], hand: [Singe]", "battlefield: [2 Cub]", script))
    assert answer["outcome"] == "clean"
    assert "Every answer leads to the same" in str(answer["assumptions"])


def test_a_sacrifice_just_before_a_sweep_needs_no_answer():
    script = "player: Ann, cast: Wipe\nresolve: all\nexpect: {zones: {Bob: {graveyard: [Cub, Ox]}}}"
    holds(CARDS, "hand: [Wipe]", "battlefield: [Cub, Ox]", script)


def test_a_choice_that_changes_the_end_is_still_asked():
    assert outcome(CARDS, "hand: [Gift]", "", "player: Ann, cast: Gift") == "undecided"


def test_a_choice_that_changes_only_a_verdict_is_still_asked():
    script = """
        player: Ann, cast: Cull
        resolve: all
        player: Ann, claim: {cards: {Cub: {zone: battlefield}}}
        player: Ann, cast: Wipe
        """
    cards = CARDS | {"Cull": instant("Each player sacrifices a creature.")}
    assert outcome(cards, "hand: [Cull, Wipe]", "battlefield: [Cub, Ox]", script) == "undecided"
