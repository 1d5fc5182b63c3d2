"""Calls in a player's words that need real cards: loops, and stories that were misread."""

import pytest
from asking import says

from judge import api

pytestmark = pytest.mark.usefixtures("store")

FEEDER = (
    "I have Heliod, Sun-Crowned and Spike Feeder with two counters. "
    "I remove a counter from Spike Feeder to gain 2 life and Heliod's trigger targets the Feeder. "
    "I do that a million times."
)
RAPTORS = "I have Marauding Raptor. I cast Polyraptor."


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{FEEDER} What is my life total?", 2_000_020),
        (
            "I have Kiki-Jiki, Mirror Breaker and Pestermite. I use Kiki to copy Pestermite and untap Kiki. "
            "I do that 10 times. How many creatures do I have?",
            12,
        ),
        (f"{RAPTORS} Do I win?", False),
        ("I have Smuggler's Copter and Grizzly Bears. I tap the Bears to crew. Is that legal?", True),
        ("He has Underworld Dreams. I drew for turn and it triggered. What is my life total?", 19),
        (
            "Kaalia of the Vast attacks. I drop in Drakuseth off her trigger, tapped and attacking. "
            "Does Drakuseth trigger?",
            False,
        ),
    ],
)
def test_it_is_answered(call, value):
    says(call, value)


def test_skipped_rounds_are_not_counted_as_none():
    answer = api.ask(f"{FEEDER} How much life do I gain?")
    assert answer.outcome == "needs"
    assert "skipped most rounds" in answer.text


def test_an_endless_loop_is_a_draw_and_has_no_count():
    assert "the game is a draw" in api.ask(f"{RAPTORS} What happens?").text
    assert api.ask(f"{RAPTORS} How many tokens do I get?").outcome != "answered"
