"""`propose` and `before`: the passes that a player takes for granted."""

import pytest
from referee.table import ANN_SHOCKS, BOB_SHOCKS, holds, run, verdicts

UPKEEP = "start: {step: upkeep}"
DEMON = """
mana: assumed
players:
  Ann: {battlefield: [Desecration Demon]}
  Bob: {hand: [Shock, Swords to Plowshares]}
"""


@pytest.mark.parametrize(
    ("shortcut", "step"),
    [
        ("draw", "upkeep"),
        ("combat", "beginning_of_combat"),
        ("attack", "beginning_of_combat"),
        ("end_turn", "end"),
    ],
)
def test_where_an_action_interrupts(shortcut, step):
    holds(f"player: Ann, propose: {shortcut}", BOB_SHOCKS, f"expect: {{turn: 1, step: {step}}}", top=UPKEEP)


def test_an_interruption_may_say_where():
    holds("player: Ann, propose: end_turn", f"{BOB_SHOCKS}, at: draw", "expect: {step: draw}", top=UPKEEP)


@pytest.mark.parametrize(
    ("shortcut", "rules", "facts"),
    [
        ("draw", "current", "step: draw"),
        ("combat", "current", "step: beginning_of_combat"),
        ("combat", 2014, "step: declare_attackers"),
        ("attack", "current", "step: declare_attackers"),
        ("end_turn", "current", "turn: 2, step: upkeep"),
    ],
)
def test_where_acceptance_leads(shortcut, rules, facts):
    claim = f"player: Bob, claim: {{{facts}}}, ruling: upheld"
    holds(f"player: Ann, propose: {shortcut}", claim, top=f"{UPKEEP}\nrules: {rules}")


def test_the_proposers_own_action_accepts():
    holds("player: Ann, propose: combat", ANN_SHOCKS, "expect: {step: beginning_of_combat}")


def test_accepted_combat_leaves_its_triggers_on_the_stack():
    holds("player: Ann, propose: combat", "expect: {stack: [Desecration Demon]}", table=DEMON)


def test_an_action_that_stops_a_combat_trigger_happens_in_the_main_phase():
    swords = "player: Bob, cast: Swords to Plowshares, targets: [Desecration Demon]"
    holds("player: Ann, propose: combat", swords, "expect: {step: precombat_main}", table=DEMON)
    holds("player: Ann, propose: combat", BOB_SHOCKS, "expect: {step: beginning_of_combat}", table=DEMON)


def test_only_the_active_player_proposes_and_only_what_lies_ahead():
    assert verdicts(run("player: Bob, propose: combat", "player: Ann, propose: draw")) == ["illegal"] * 2


def test_an_objection_backs_up_to_the_last_implied_pass():
    answer = run("player: Ann, attack: [Ox]", f"{BOB_SHOCKS}, before: attack", "stop: true")
    assert verdicts(answer) == ["illegal", "legal"]
    assert answer["state"]["step"] == "beginning_of_combat"
    assert not any(card["tapped"] for card in answer["state"]["players"]["Ann"]["battlefield"])


def test_an_objection_may_name_an_earlier_window():
    holds(
        "player: Ann, attack: [Ox], ruling: illegal",
        f"{BOB_SHOCKS}, before: attack, at: precombat_main",
        "expect: {step: precombat_main}",
    )


def test_before_a_card_a_block_and_the_draw():
    holds(
        "player: Ann, cast: Wrath of God, at: precombat_main, ruling: illegal",
        "player: Bob, cast: Silence, before: Wrath of God",
        "expect: {step: draw, stack: [Silence]}",
        top=UPKEEP,
    )
    holds(
        "player: Ann, attack: [Ox]",
        "player: Bob, block: {Wall: Ox}, ruling: illegal",
        f"{ANN_SHOCKS}, before: block",
        "expect: {step: declare_attackers, cards: {Wall: {blocking: false}}}",
    )
    holds(
        f"{ANN_SHOCKS}, at: draw, ruling: illegal",
        "player: Bob, cast: Silence, before: draw",
        "expect: {step: upkeep, zones: {Ann: {hand: 5}}}",
        top=UPKEEP,
    )


def test_one_who_never_held_priority_cannot_object():
    answer = run(ANN_SHOCKS, "player: Bob, cast: Silence, before: Shock")
    assert verdicts(answer) == ["legal", "illegal"]
    assert "has not held priority" in answer["rulings"][1]["reason"]


@pytest.mark.parametrize("written", ["go_to: end", "pass: [Ann, Bob]"])
def test_a_written_pass_cannot_be_taken_back(written):
    holds(
        written, f"{ANN_SHOCKS}, ruling: legal", "player: Bob, cast: Silence, before: Shock, ruling: illegal"
    )


def test_an_objection_whose_own_action_is_illegal_changes_nothing():
    holds(
        "player: Ann, attack: [Ox], ruling: legal",
        "player: Bob, cast: Dispatch, targets: [Ann], before: attack, ruling: illegal",
        "expect: {step: declare_attackers, cards: {Ox: {attacking: true}}}",
    )


def test_before_something_that_never_happened_is_a_fault_of_the_file():
    assert run(f"{BOB_SHOCKS}, before: attack")["outcome"] == "invalid"
