"""One-shot instructions, read from made-up cards and played out."""

import json

import pytest
from playing import clean, play

from judge.cards.reader import lines

CARDS = {
    "Cub": {"cost": "{G}", "type": "Creature — Bear", "power": 1, "toughness": 1},
    "Ox": {"cost": "{3}{G}", "type": "Creature — Ox", "power": 4, "toughness": 4},
    "Relic": {"cost": "{2}", "type": "Artifact"},
    "Doom": {"cost": "{B}", "type": "Instant", "text": "Destroy target permanent."},
}
RESOLVE = {"resolve": "all"}


def cast(card="Trick", player="Ann", **details):
    return {"player": player, "cast": card, **details}


def answer(reply, player="Ann"):
    return {"player": player, "choose": reply}


def scenario(text, script, ann=None, bob=None, kind="Sorcery", cost="{X}{U}"):
    body = {"power": 2, "toughness": 2} if "Creature" in kind else {}
    ann = dict(ann or {})
    ann["hand"] = ["Trick", *ann.get("hand", [])]
    cards = CARDS | {"Trick": {"cost": cost if "X" in text else "{U}", "type": kind, "text": text, **body}}
    whole = {"mana": "assumed", "cards": cards, "players": {"Ann": ann, "Bob": bob or {}}, "script": script}
    return json.dumps(whole, ensure_ascii=False)


def check(text, script, facts, **setup):
    return clean(scenario(text, [*script, {"expect": facts}], **setup))


def test_the_rest_is_what_was_not_picked():
    check(
        "Look at the top three cards of your library. You may reveal an Ox card from among them and put it "
        "into your hand. Put the rest into your graveyard.",
        [cast(), answer("Ox"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Ox"], "graveyard": ["Cub", "Relic", "Trick"], "library": ["Doom"]}}},
        ann={"library": ["Cub", "Ox", "Relic", "Doom"]},
    )


def test_a_card_put_back_is_not_among_the_rest():
    check(
        "Look at the top three cards of your library. Put one of them on top of your library and the rest "
        "into your graveyard. Draw a card.",
        [cast(), answer("Relic"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Relic"], "library": ["Doom"]}}},
        ann={"library": ["Cub", "Ox", "Relic", "Doom"]},
    )


def test_revealing_stops_at_the_first_card_that_fits():
    check(
        "Reveal cards from the top of your library until you reveal an Ox card. Put that card onto the "
        "battlefield and the rest into your graveyard.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"battlefield": ["Ox"], "graveyard": ["Cub", "Trick"], "library": ["Relic"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
    )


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


JAILER = "When this artifact enters, exile target Ox until this artifact leaves the battlefield."


def test_exile_until_returns_without_the_stack():
    gone = {"expect": {"zones": {"Bob": {"exile": ["Ox"]}}}}
    check(
        JAILER,
        [cast(), RESOLVE, gone, cast("Doom", targets=["Trick"]), {"resolve": "top"}],
        {"stack": [], "zones": {"Bob": {"battlefield": ["Ox"]}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": ["Ox"]},
        kind="Artifact",
    )


def test_exile_until_does_nothing_once_the_source_is_gone():
    check(
        JAILER,
        [cast(), {"resolve": "top"}, cast("Doom", targets=["Trick"]), RESOLVE],
        {"cards": {"Ox": {"zone": "battlefield", "tapped": True}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": [{"card": "Ox", "tapped": True}]},
        kind="Artifact",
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


def test_a_token_copy_goes_at_the_next_end_step():
    made = {"expect": {"zones": {"Ann": {"battlefield": ["Ox"]}}, "cards": {"Ann's Ox": {"has": ["flying"]}}}}
    check(
        "Create a token that's a copy of target Ox, except it has flying. Exile it at the beginning of the "
        "next end step.",
        [cast(targets=["Ox"]), RESOLVE, made, {"go_to": "end"}, RESOLVE],
        {"zones": {"Ann": {"battlefield": 0}, "Bob": {"battlefield": ["Ox"]}}},
        bob={"battlefield": ["Ox"]},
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


def test_an_exiled_card_may_be_played_only_for_a_while():
    check(
        "Exile the top two cards of your library. You may play those cards this turn.",
        [
            cast(),
            RESOLVE,
            cast("Cub"),
            RESOLVE,
            cast("Ox", at={"turn": 3, "step": "precombat_main"}, ruling="illegal"),
        ],
        {"zones": {"Ann": {"battlefield": ["Cub"], "exile": ["Ox"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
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
    assert lines.read(text, "spell").abilities is None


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


def test_one_player_makes_the_piles_and_another_picks():
    check(
        "Reveal the top three cards of your library. An opponent separates those cards into two piles. Put "
        "one pile into your hand and the other into your graveyard.",
        [cast(), answer(["Ox"], "Bob"), answer("Cub"), RESOLVE],
        {"zones": {"Ann": {"hand": ["Cub", "Relic"], "graveyard": ["Ox", "Trick"]}}},
        ann={"library": ["Cub", "Ox", "Relic"]},
    )


def test_a_chosen_name_is_looked_for():
    check(
        "Choose a creature card name. Target opponent discards all cards with that name.",
        [cast(targets=["Bob"]), answer("Ox"), RESOLVE],
        {"zones": {"Bob": {"hand": ["Cub"]}}},
        bob={"hand": ["2 Ox", "Cub"]},
    )


def test_a_delayed_trigger_waits_for_a_death_this_turn():
    check(
        "Tap target Ox. When that creature dies this turn, return it to its owner's hand.",
        [cast(targets=["Ox"]), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE],
        {"zones": {"Bob": {"hand": ["Ox"]}}},
        ann={"hand": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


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


def test_a_die_picks_its_row():
    check(
        "Roll a d6.\n1—3 | You gain 1 life.\n4—6 | You gain 9 life.",
        [cast(), answer(5), RESOLVE],
        {"life": {"Ann": 29}},
    )


def test_each_player_keeps_only_what_they_chose():
    check(
        "Each player chooses a creature they control, then sacrifices the rest.",
        [cast(), answer("Cub"), answer("Ox", "Bob"), RESOLVE],
        {"zones": {"Ann": {"battlefield": ["Cub", "Relic"]}, "Bob": {"battlefield": ["Ox"]}}},
        ann={"battlefield": ["Cub", "Ox", "Relic"]},
        bob={"battlefield": ["Cub", "Ox"]},
    )


def test_a_card_is_cast_as_the_spell_resolves_and_then_exiled():
    check(
        "You may cast target instant card from your graveyard without paying its mana cost. If that spell "
        "would be put into a graveyard, exile it instead.",
        [cast(targets=["Doom"]), answer(True), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"]}, "Bob": {"graveyard": ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


@pytest.mark.parametrize(("casts", "zone"), [(True, "graveyard"), (False, "battlefield")])
def test_a_copy_of_a_card_is_cast_or_vanishes(casts, zone):
    check(
        "Exile target instant card from a graveyard and copy it. You may cast the copy.",
        [cast(targets=["Doom"]), answer(casts), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"], "graveyard": ["Trick"]}, "Bob": {zone: ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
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


def test_excess_damage_spills_over():
    check(
        "Trick deals 7 damage to target Ox. Excess damage is dealt to that creature's controller instead.",
        [cast(targets=["Ox"]), RESOLVE],
        {"life": {"Bob": 16}, "zones": {"Bob": {"graveyard": ["Ox"]}}},
        bob={"battlefield": [{"card": "Ox", "damage": 1}]},
    )


def test_a_type_of_your_choice_is_asked_for_first():
    check(
        "Exile all creatures of the creature type of your choice.",
        [cast(), answer("Bear"), RESOLVE],
        {"zones": {"Bob": {"battlefield": ["Ox"]}}},
        bob={"battlefield": ["Cub", "Ox"]},
    )


def test_a_target_for_each_opponent_needs_just_one_opponent():
    text = "For each opponent, tap up to one target Ox that player controls."
    script = [cast(targets=["Cub"], ruling="illegal"), cast(targets=["Ox"]), RESOLVE]
    check(text, script, {"cards": {"Ox": {"tapped": True}}}, bob={"battlefield": ["Cub", "Ox"]})
    whole = json.loads(scenario(text, script[1:], bob={"battlefield": ["Ox"]}))
    whole["players"]["Cy"] = {}
    assert play(json.dumps(whole, ensure_ascii=False))["outcome"] == "undecided"


def test_a_card_cast_by_leave_is_exiled_afterwards():
    check(
        "Choose an instant card in your graveyard. You may cast it this turn. If that spell would be put "
        "into your graveyard, exile it instead.",
        [cast(), RESOLVE, cast("Doom", targets=["Ox"]), RESOLVE],
        {"zones": {"Ann": {"exile": ["Doom"]}, "Bob": {"graveyard": ["Ox"]}}},
        ann={"graveyard": ["Doom"]},
        bob={"battlefield": ["Ox"]},
    )


def test_a_huge_amount_that_is_not_x_is_undecided():
    answered = play(scenario("Draw cards equal to your life total.", [cast(), RESOLVE], ann={"life": 10**9}))
    assert (answered["outcome"], "at most" in answered["error"]) == ("undecided", True)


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


def test_a_face_down_card_is_undecided_only_where_it_matters():
    text = "Exile the top card of your library face down. You gain 1 life for each {}card in exile."
    check(text.format(""), [cast(), RESOLVE], {"life": {"Ann": 21}}, ann={"library": ["Ox"]})
    asking = scenario(text.format("creature "), [cast(), RESOLVE], ann={"library": ["Ox"]})
    assert "face down" in play(asking)["error"]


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


def test_a_card_is_taken_from_each_graveyard():
    check(
        "Exile an Ox card from each graveyard.",
        [cast(), RESOLVE],
        {"zones": {"Ann": {"exile": ["Ox"]}, "Bob": {"exile": ["Ox"]}}},
        ann={"graveyard": ["2 Ox"]},
        bob={"graveyard": ["Ox", "Cub"]},
    )


def test_it_can_be_the_other_card():
    check(
        "Reveal the top two cards of your library. Put one of them into your hand and the other onto the "
        "battlefield. Tap it.",
        [cast(), answer("Cub"), RESOLVE],
        {"cards": {"Ox": {"zone": "battlefield", "tapped": True}}},
        ann={"library": ["Ox", "Cub"]},
    )
