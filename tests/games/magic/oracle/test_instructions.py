"""One-shot instructions, read from made-up cards and played out."""

import pytest
from playing import play
from tricks import RESOLVE, answer, cast, check, scenario


def test_a_token_copy_goes_at_the_next_end_step():
    made = {"expect": {"zones": {"Ann": {"battlefield": ["Ox"]}}, "cards": {"Ann's Ox": {"has": ["flying"]}}}}
    check(
        "Create a token that's a copy of target Ox, except it has flying. Exile it at the beginning of the "
        "next end step.",
        [cast(targets=["Ox"]), RESOLVE, made, {"go_to": "end"}, RESOLVE],
        {"zones": {"Ann": {"battlefield": 0}, "Bob": {"battlefield": ["Ox"]}}},
        bob={"battlefield": ["Ox"]},
    )


def test_damage_in_one_sentence_is_dealt_at_once():
    answered = check(
        "Lifelink\nWhen this creature enters, it deals 1 damage to target opponent and 2 damage to you.\n"
        "Whenever you gain life, mill a card.",
        [cast(), RESOLVE],
        {"life": {"Ann": 21, "Bob": 19}},
        kind="Creature — Elf",
    )
    assert len(answered["state"]["players"]["Ann"]["graveyard"]) == 1


def test_control_and_life_are_exchanged():
    check(
        "Exchange control of target Ox and target Bear. Exchange life totals with target opponent.",
        [cast(targets=["Ox", "Cub", "Bob"]), RESOLVE],
        {"cards": {"Ox": {"controller": "Ann"}, "Cub": {"controller": "Bob"}}, "life": {"Ann": 20, "Bob": 3}},
        ann={"battlefield": ["Cub"], "life": 3},
        bob={"battlefield": ["Ox"]},
    )


def test_an_emblem_works_from_the_command_zone():
    check(
        'You get an emblem with "Bears you control get +3/+0."',
        [cast(), RESOLVE],
        {"cards": {"Cub": {"power": 4}}},
        ann={"battlefield": ["Cub"]},
    )


def test_the_script_says_how_a_coin_comes_up():
    text = "Flip a coin. If you win the flip, you gain 2 life. If you lose the flip, you lose 5 life."
    check(text, [cast(), answer("lose"), RESOLVE], {"life": {"Ann": 15}})
    assert play(scenario(text, [cast(), RESOLVE]))["outcome"] == "undecided"


@pytest.mark.parametrize(
    "text", ["Create X 1/1 blue Fish creature tokens.", "Draw X cards.", "Copy this spell X times."]
)
def test_a_huge_number_is_undecided(text):
    answered = play(scenario(text, [cast(x=10**9), RESOLVE]))
    assert answered["outcome"] == "undecided"
    assert str(10**9) in answered["error"]


def test_an_aura_finds_itself_and_its_host_again():
    check(
        "Enchant creature\nWhen enchanted creature dies, return that card to the battlefield tapped. Return "
        "this card to the battlefield attached to that creature at the beginning of the next end step.",
        [cast(targets=["Ox"]), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE, {"go_to": "end"}, RESOLVE],
        {"zones": {"Ann": {"battlefield": ["Cub", "Ox", "Trick"]}}},
        ann={"hand": ["Doom"], "battlefield": ["Cub", "Ox"]},
        kind="Enchantment — Aura",
    )


def test_x_is_chosen_as_it_is_paid():
    check(
        "When this artifact enters, you may pay {X}. If you do, you gain X life.",
        [cast(), answer(True), answer(4), RESOLVE],
        {"life": {"Ann": 24}},
        kind="Artifact",
        cost="{1}",
    )


def test_a_die_picks_its_row():
    check(
        "Roll a d6.\n1—3 | You gain 1 life.\n4—6 | You gain 9 life.",
        [cast(), answer(5), RESOLVE],
        {"life": {"Ann": 29}},
    )


def test_excess_damage_spills_over():
    check(
        "Trick deals 7 damage to target Ox. Excess damage is dealt to that creature's controller instead.",
        [cast(targets=["Ox"]), RESOLVE],
        {"life": {"Bob": 16}, "zones": {"Bob": {"graveyard": ["Ox"]}}},
        bob={"battlefield": [{"card": "Ox", "damage": 1}]},
    )


def test_a_huge_amount_that_is_not_x_is_undecided():
    answered = play(scenario("Draw cards equal to your life total.", [cast(), RESOLVE], ann={"life": 10**9}))
    assert (answered["outcome"], "at most" in answered["error"]) == ("undecided", True)


def test_a_target_is_changed_to_the_source():
    steps = [cast(), RESOLVE, cast("Doom", targets=["Ox"]), {"player": "Ann", "activate": "Trick"}, RESOLVE]
    check(
        "{0}: Change a target of target spell to this artifact.",
        steps,
        {"cards": {"Ox": {"zone": "battlefield"}, "Trick": {"zone": "graveyard"}}},
        ann={"hand": ["Doom"], "battlefield": ["Ox"]},
        kind="Artifact",
    )


def test_counters_of_every_kind_are_moved():
    check(
        "Move all counters from target Ox onto target Bear.",
        [cast(targets=["Ox", "Cub"]), RESOLVE],
        {"cards": {"Ox": {"power": 4}, "Cub": {"counters": {"+1/+1": 2, "charge": 1}}}},
        ann={"battlefield": ["Cub", {"card": "Ox", "counters": {"+1/+1": 2, "charge": 1}}]},
    )


def test_the_next_main_phase_may_be_the_second():
    before = {"expect": {"life": {"Ann": 20}}}
    check(
        "At the beginning of your next main phase, you gain 2 life.",
        [cast(), RESOLVE, {"go_to": "end_of_combat"}, before, {"go_to": "postcombat_main"}, RESOLVE],
        {"life": {"Ann": 22}},
    )


def test_tap_or_untap_does_the_one_that_can_be_done():
    check(
        "Tap or untap target Ox.",
        [cast(targets=["Ox"]), RESOLVE],
        {"cards": {"Ox": {"tapped": False}}},
        bob={"battlefield": [{"card": "Ox", "tapped": True}]},
    )
