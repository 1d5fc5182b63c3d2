"""How sentences join: who acts, and how far "if", "unless" and "instead" reach."""

import json

import pytest
from playing import clean, play
from tricks import RESOLVE, answer, cast, check, scenario

from judge.games.magic.oracle import lines
from judge.games.magic.ruleset import grammar


def test_each_player_goes_by_their_own_card():
    check(
        "Each player reveals the top card of their library, gains life equal to that card's mana value, "
        "then puts it into their hand.",
        [cast(), RESOLVE],
        {"life": {"Ann": 21, "Bob": 24}, "zones": {"Ann": {"hand": ["Cub"]}, "Bob": {"hand": ["Ox"]}}},
        ann={"library": ["Cub"]},
        bob={"library": ["Ox"]},
    )


def test_that_many_is_each_players_own_number():
    check(
        "Each player discards their hand, then mills that many cards.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"library": 39}, "Bob": {"library": 37}}},
        ann={"hand": ["Cub"]},
        bob={"hand": ["3 Ox"]},
    )


def test_you_act_for_each_opponent_who_cannot():
    check(
        "Each opponent sacrifices an artifact. For each opponent who can't, you gain 7 life.",
        [cast(), RESOLVE],
        {"life": {"Ann": 27, "Bob": 20}},
    )


def test_you_is_not_the_player_who_decides():
    check(
        "Target opponent may have you gain 4 life. If they don't, draw a card.",
        [cast(targets=["Bob"]), answer(True, "Bob"), RESOLVE],
        {"life": {"Ann": 24, "Bob": 20}, "zones": {"Ann": {"hand": 0}}},
    )


@pytest.mark.parametrize(("battlefield", "life"), [([], 19), (["Relic"], 14)])
def test_instead_replaces_the_earlier_damage(battlefield, life):
    check(
        "Trick deals 1 damage to any target. If you control an artifact, it deals 6 damage instead.",
        [cast(targets=["Bob"]), RESOLVE],
        {"life": {"Bob": life}},
        ann={"battlefield": battlefield},
    )


def test_instead_finds_the_group_of_the_sentence_that_it_replaces():
    check(
        "Bears you control get +1/+0 until end of turn. If you control an artifact, those creatures get "
        "+5/+0 until end of turn instead.",
        [cast(), RESOLVE],
        {"cards": {"Cub": {"power": 6}}},
        ann={"battlefield": ["Cub", "Relic"]},
    )


def test_a_delayed_trigger_remembers_the_first_event():
    check(
        "Whenever an Ox dies, return that card to the battlefield under your control at the beginning of "
        "the next end step.",
        [cast(), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE, {"go_to": "end"}, RESOLVE],
        {"cards": {"Ox": {"zone": "battlefield", "controller": "Ann"}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": ["Ox"]},
        kind="Artifact",
    )


@pytest.mark.parametrize(("pays", "zone"), [(True, "graveyard"), (False, "battlefield")])
def test_when_you_do_waits_for_the_choice(pays, zone):
    check(
        "You may pay 3 life. When you do, destroy target Ox.",
        [cast(), answer(pays), RESOLVE],
        {"cards": {"Ox": {"zone": zone}}},
        bob={"battlefield": ["Ox"]},
    )


def test_this_way_counts_what_happened():
    check(
        "Destroy all Bears. Create an X/X blue Fish creature token, where X is the number of creatures "
        "destroyed this way.",
        [cast(), RESOLVE],
        {"cards": {"Fish Token": {"power": 2}}},
        bob={"battlefield": ["2 Cub", "Ox"]},
        cost="{U}",
    )


@pytest.mark.parametrize(
    "text",
    [
        "Put the rest into your graveyard.",
        "Draw a card for each creature destroyed this way.",
        "Exile target card from a graveyard. Copy that card.",
        "If you win the flip, draw a card.",
        "Choose one —\n• Tap target Ox.\n• Its controller gains 2 life.",
        "If you control an Ox, create a 1/1 blue Fish creature token. Otherwise, tap it.",
    ],
)
def test_a_sentence_with_nothing_to_refer_to_is_not_read(text):
    assert lines.read(grammar(), text, "spell").abilities is None


def test_players_who_may_each_put_a_card_in_do_so_at_once():
    watcher = {"cost": "{W}", "type": "Artifact", "text": "Whenever an Ox enters, you gain 1 life."}
    text = scenario(
        "Each player may put a permanent card from their hand onto the battlefield.",
        [cast(), answer("Ox"), answer("Watcher", "Bob"), RESOLVE, {"expect": {"life": {"Bob": 21}}}],
        ann={"hand": ["Ox", "Cub"]},
        bob={"hand": ["Watcher"]},
    )
    whole = json.loads(text)
    whole["cards"]["Watcher"] = watcher
    clean(json.dumps(whole, ensure_ascii=False))


def test_a_delayed_trigger_waits_for_a_death_this_turn():
    check(
        "Tap target Ox. When that creature dies this turn, return it to its owner's hand.",
        [cast(targets=["Ox"]), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE],
        {"zones": {"Bob": {"hand": ["Ox"]}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


def test_once_each_turn_counts_only_the_times_it_was_done():
    dooms = [
        step for reply in (False, True) for step in (cast("Doom", targets=["Cub"]), answer(reply), RESOLVE)
    ]
    check(
        "Whenever a Bear dies, you may gain 5 life. Do this only once each turn.",
        [cast(), RESOLVE, *dooms, cast("Doom", targets=["Cub"]), RESOLVE],
        {"life": {"Ann": 25}},
        ann={"hand": ["3 Doom"], "battlefield": ["3 Cub"]},
        kind="Artifact",
    )


def test_each_player_keeps_only_what_they_chose():
    check(
        "Each player chooses a creature they control, then sacrifices the rest.",
        [cast(), answer("Cub"), answer("Ox", "Bob"), RESOLVE],
        {"zones": {"Ann": {"battlefield": ["Cub", "Relic"]}, "Bob": {"battlefield": ["Ox"]}}},
        ann={"battlefield": ["Cub", "Ox", "Relic"]},
        bob={"battlefield": ["Cub", "Ox"]},
    )


@pytest.mark.parametrize("cost", ["Discard two cards", "Pay 25 life"])
def test_part_of_a_cost_is_not_doing_it(cost):
    check(
        f"{cost}. If you can't, you gain 1 life.",
        [cast(), RESOLVE],
        {"life": {"Ann": 21}},
        ann={"hand": ["Ox"]},
    )


def test_unless_is_about_the_last_instruction_only():
    check(
        "You gain 1 life, then lose 5 life unless you discard a card.",
        [cast(), answer(True), RESOLVE],
        {"life": {"Ann": 21}},
        ann={"hand": ["Ox"]},
    )


@pytest.mark.parametrize(
    ("kicked", "target", "ruling"), [(False, "Ox", "illegal"), (True, "Ox", "legal"), (False, "Cub", "legal")]
)
def test_kicker_changes_what_is_targeted(kicked, target, ruling):
    check(
        "Kicker {2}\nDestroy target Bear. If this spell was kicked, instead destroy target creature.",
        [cast(targets=[target], kicker=kicked, ruling=ruling), RESOLVE],
        {"zones": {"Bob": {"graveyard": [target] if ruling == "legal" else []}}},
        bob={"battlefield": ["Cub", "Ox"]},
    )


def test_a_mode_is_chosen_only_once():
    dooms = [cast("Doom", targets=["Cub"]), RESOLVE] * 3
    check(
        "Whenever a Bear dies, choose one that hasn't been chosen —\n• You gain 1 life.\n• You gain 10 life.",
        [cast(), RESOLVE, answer(2), *dooms],
        {"life": {"Ann": 31}},
        ann={"hand": ["3 Doom"], "battlefield": ["3 Cub"]},
        kind="Artifact",
    )


def test_a_type_of_your_choice_is_asked_for_first():
    check(
        "Exile all creatures of the creature type of your choice.",
        [cast(), answer("Bear"), RESOLVE],
        {"zones": {"Bob": {"battlefield": ["Ox"]}}},
        bob={"battlefield": ["Cub", "Ox"]},
    )


def test_a_target_for_each_opponent():
    text = "For each opponent, tap up to one target Ox that player controls."
    script = [cast(targets=["Cub"], ruling="illegal"), cast(targets=["Ox"]), RESOLVE]
    check(text, script, {"cards": {"Ox": {"tapped": True}}}, bob={"battlefield": ["Cub", "Ox"]})
    whole = json.loads(scenario(text, script[1:], bob={"battlefield": ["Ox"]}))
    whole["players"]["Cy"] = {}
    assert play(json.dumps(whole, ensure_ascii=False))["outcome"] == "clean"


def test_the_opponent_decides_before_the_offer_is_made():
    check(
        "You may gain 3 life unless target opponent pays 1 life.",
        [cast(targets=["Bob"]), answer(True, "Bob"), RESOLVE],
        {"life": {"Ann": 20, "Bob": 19}},
    )


def test_a_process_starts_over_while_its_condition_holds():
    check(
        "Mill a card. If a creature card was milled this way, you gain 1 life and repeat this process.",
        [cast(), RESOLVE],
        {"life": {"Ann": 22}, "zones": {"Ann": {"library": ["Cub"]}}},
        ann={"library": ["Ox", "Cub", "Relic", "Cub"]},
    )


def test_this_way_leaves_out_the_cost():
    check(
        "Exile this artifact: Exile target opponent's graveyard. "
        "You gain 1 life for each card exiled this way.",
        [cast(), RESOLVE, {"player": "Ann", "activate": "Trick", "targets": ["Bob"]}, RESOLVE],
        {"life": {"Ann": 22}},
        bob={"graveyard": ["2 Ox"]},
        kind="Artifact",
    )
