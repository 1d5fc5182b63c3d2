"""A trigger's "if" (rule 603.4), and options that cannot be taken (rule 608.2d)."""

import pytest
from duel import creature, enchantment, holds, instant


def test_a_state_trigger_whose_if_is_false_does_not_trigger():
    text = "When a player has no cards in hand, if Veil is an enchantment, it becomes a 4/4 Beast creature."
    script = "go_to: end\nexpect: {step: end, lost: [], cards: {Veil: {power: 4}}}"
    answer = holds({"Veil": enchantment(text)}, "battlefield: [Veil]", "", script)
    assert sum(each["kind"] == "trigger" for each in answer["events"]) == 1


def test_a_player_who_cannot_draw_cannot_choose_to():
    cards = {
        "Ban": enchantment("Players can't draw cards."),
        "Loot": instant("You may draw a card. If you do, discard a card."),
    }
    script = "player: Ann, cast: Loot\nresolve: all\nexpect: {zones: {Ann: {hand: [Cub]}}}"
    holds(cards, "battlefield: [Ban], hand: [Loot, Cub]", "", script)


@pytest.mark.parametrize("answers", [("yes", "yes", "no"), ("2",)])
def test_a_process_is_repeated_by_answers_after_each_round_or_by_a_number(answers):
    text = "You lose 1 life. You may repeat this process any number of times."
    steps = ("player: Ann, cast: Dare", *(f"player: Ann, choose: {each}" for each in answers), "resolve: all")
    holds({"Dare": instant(text)}, "hand: [Dare]", "", "\n".join((*steps, "expect: {life: {Ann: 17}}")))


def test_a_state_trigger_can_trigger_an_additional_time():
    again = "If an ability of a Wizard you control triggers, that ability triggers an additional time."
    state = "When you have no cards in hand, draw a card."
    cards = {"Twice": enchantment(again), "Sage": creature(state, type="Creature — Wizard")}
    holds(cards, "battlefield: [Twice, Sage]", "", "resolve: all\nexpect: {zones: {Ann: {hand: 2}}}")
