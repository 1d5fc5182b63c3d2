import pytest
from referee.table import ANN_SHOCKS, BOB_SHOCKS, TABLE, holds, run, texts, verdicts

THREE = TABLE + "  Cy:\n    hand: [Shock]\n"
CY_SHOCKS = "player: Cy, cast: Shock, targets: [Ann]"


def test_no_pass_is_implied_on_an_empty_stack():
    (ruling,) = run(BOB_SHOCKS)["rulings"]
    assert ruling["verdict"] == "illegal"
    assert "117.3a" in ruling["rules"]
    assert "Bob has not held priority yet this turn" in ruling["reason"]


def test_a_response_implies_the_passes_up_to_its_player():
    answer = holds(ANN_SHOCKS, CY_SHOCKS, "expect: {stack: [Shock, Shock]}", "stop: true", table=THREE)
    assert texts(answer, "pass") == ["Ann passes (implied).", "Bob passes (implied)."]


def test_implied_passes_never_resolve_anything():
    holds(
        ANN_SHOCKS,
        "pass: Ann",
        f"{ANN_SHOCKS}, ruling: illegal",
        "expect: {stack: [Shock], priority: Bob, life: {Bob: 20}}",
    )


def test_passes_are_implied_right_after_each_declaration():
    holds(
        "player: Ann, attack: [Ox]",
        BOB_SHOCKS,
        "expect: {step: declare_attackers}",
        "resolve: all",
        f"{BOB_SHOCKS}, ruling: illegal",
    )
    holds(
        "player: Ann, attack: [Ox]", "player: Bob, block: {}", BOB_SHOCKS, "expect: {step: declare_blockers}"
    )


@pytest.mark.parametrize(
    ("at", "turn", "step"),
    [
        ("end", 1, "end"),
        ("precombat_main", 1, "precombat_main"),
        ("upkeep", 2, "upkeep"),
        ("{turn: 3, step: draw}", 3, "draw"),
    ],
)
def test_at_goes_to_the_step_and_hands_priority_on(at, turn, step):
    holds(f"{BOB_SHOCKS}, at: {at}", f"expect: {{turn: {turn}, step: {step}, stack: [Shock]}}")


@pytest.mark.parametrize(("step", "rule"), [("untap", "502.4"), ("cleanup", "514.3")])
def test_at_a_step_without_priority_is_illegal(step, rule):
    answer = holds(f"{BOB_SHOCKS}, at: {step}, ruling: illegal")
    assert rule in answer["rulings"][0]["rules"]


def test_at_a_turn_gone_by_is_illegal():
    holds(
        "go_to: end", f"{ANN_SHOCKS}, at: {{turn: 1, step: upkeep}}, ruling: illegal", "expect: {step: end}"
    )


def test_declarations_go_on_to_their_step_and_turn():
    holds(
        "player: Ann, attack: [Wild Mongrel], at: {turn: 3, step: declare_attackers}",
        "player: Bob, block: {Wall: Wild Mongrel}",
        "expect: {turn: 3, step: declare_blockers, cards: {Wild Mongrel: {blocked: true}}}",
    )


def test_nobody_attacks_or_blocks_unless_it_is_written():
    holds("go_to: end", "expect: {life: {Bob: 20}, cards: {Ox: {tapped: false}}}")
    holds("player: Ann, attack: [Ox]", "go_to: end", "expect: {life: {Bob: 17}}")


def test_a_creature_that_must_attack_does():
    table = "players: {Ann: {battlefield: [Dauthi Slayer]}, Bob: {}}\n"
    holds("go_to: end", "expect: {life: {Bob: 18}}", table=table)


@pytest.mark.parametrize("lead", [["go_to: declare_attackers"], ["pass: [Ann, Bob]", "pass: [Ann, Bob]"]])
def test_the_next_step_may_be_the_declaration_that_is_due(lead):
    holds(
        *lead, "player: Ann, attack: [Ox]", "expect: {cards: {Ox: {attacking: Bob}}}", top="passes: explicit"
    )


def test_explicit_passes_imply_neither_responses_nor_the_way_to_combat():
    holds(
        "player: Ann, attack: [Ox], ruling: illegal",
        ANN_SHOCKS,
        f"{BOB_SHOCKS}, ruling: illegal",
        "pass: Ann",
        f"{BOB_SHOCKS}, ruling: legal",
        top="passes: explicit",
    )


@pytest.mark.parametrize(
    ("passes", "hold", "stack", "assumptions"),
    [
        ("implied", "false", "Shock, Shock", 1),
        ("implied", "true", "Shock, Shock", 0),
        ("tournament", "false", "Shock", 0),
        ("tournament", "true", "Shock, Shock", 0),
    ],
)
def test_acting_twice_in_a_row(passes, hold, stack, assumptions):
    steps = (f"{ANN_SHOCKS}, hold: {hold}", ANN_SHOCKS, f"expect: {{stack: [{stack}]}}")
    assert len(holds(*steps, top=f"passes: {passes}")["assumptions"]) == assumptions


def test_acting_after_a_special_action_that_set_off_a_trigger_assumes_nothing():
    table = "players: {Ann: {battlefield: [Lifegift], hand: [Mountain, Shock]}, Bob: {}}\n"
    steps = ("player: Ann, play: Mountain", ANN_SHOCKS, "expect: {stack: [Shock, Lifegift]}", "stop: true")
    assert holds(*steps, table=table)["assumptions"] == []


def test_times_repeats_a_cast():
    holds(f"{ANN_SHOCKS}, times: 3", "resolve: all", "expect: {life: {Bob: 14}}")
    holds(f"{ANN_SHOCKS}, times: 4, ruling: illegal", "expect: {stack: [], zones: {Ann: {hand: 5}}}")


def test_a_pass_out_of_turn_is_illegal_and_undoes_its_step():
    answer = holds("pass: [Ann, Cy], ruling: illegal", "expect: {priority: Ann}", table=THREE)
    assert answer["rulings"][0]["reason"].endswith("That is Bob, not Cy.")
    assert answer["rulings"][0]["rules"][0] == "117.3d"


def test_resolve_goes_as_far_as_it_says():
    stacked = ("player: Ann, cast: Wrath of God", "player: Bob, cast: Silence", ANN_SHOCKS)
    holds(*stacked, "resolve: top", "expect: {stack: [Silence, Wrath of God]}")
    holds(*stacked, "resolve: Silence", "expect: {stack: [Wrath of God]}")
    holds(*stacked, "resolve: all", "resolve: top", "expect: {stack: [], step: precombat_main}")


def test_go_to_stays_put_in_its_step_and_overshoots_a_skipped_one():
    holds(ANN_SHOCKS, "go_to: precombat_main", "expect: {turn: 1, stack: [Shock]}")
    holds("go_to: combat_damage", "expect: {turn: 1, step: end_of_combat}")


def test_the_stack_resolves_at_the_end_unless_the_script_stops():
    assert run(ANN_SHOCKS)["state"]["players"]["Bob"]["life"] == 18
    assert run(ANN_SHOCKS, "stop: true")["state"]["stack"] == ["Shock"]


def test_an_illegal_action_takes_its_implied_passes_back():
    answer = holds(
        ANN_SHOCKS,
        "player: Bob, cast: Dispatch, targets: [Ann], ruling: illegal",
        "expect: {priority: Ann, zones: {Bob: {hand: 4}}}",
        "stop: true",
    )
    assert texts(answer, "pass") == []


def test_time_that_an_illegal_action_let_go_by_stays_gone():
    holds("player: Ann, cast: Wrath of God, at: end, ruling: illegal", "expect: {step: end}")


def test_the_declaration_stays_open_after_an_illegal_one():
    answer = run(
        "player: Ann, attack: [Wall]",
        "player: Ann, attack: [Wild Mongrel]",
        "player: Bob, block: {Wall: Ox}",
        "player: Bob, block: {Wall: Wild Mongrel}",
    )
    assert verdicts(answer) == ["illegal", "legal", "illegal", "legal"]
