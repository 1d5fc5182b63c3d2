"""“I do that a million times”."""

import pytest
from asking import says

from judge import api

QUEEN = "I have Sliver Queen. I activate it."


@pytest.mark.parametrize(
    ("call", "value"),
    [
        (f"{QUEEN} I do that 5 times. How many creatures do I have?", 6),
        (f"{QUEEN} I do it 5 more times. How many creatures do I have?", 7),
        (f"{QUEEN} I repeat that 5 times. How many tokens do I get?", 6),
        ("J'ai Sliver Queen. Je l'active. Je fais ça cinquante fois. J'ai combien de créatures ?", 51),
        ("I have six Plains and Sliver Queen. I activate it. Can I do that 3 times?", True),
        ("I have six Plains and Sliver Queen. I activate it. Can I do that 4 times?", False),
    ],
)
def test_the_plays_are_repeated(call, value):
    says(call, value)


@pytest.mark.parametrize("number", ["a million", "1,000,000", "1 000 000", "1000000"])
def test_a_loop_that_makes_objects_has_a_limit(number):
    answer = api.ask(f"{QUEEN} I do that {number} times. How many creatures do I have?")
    assert answer.outcome == "undecided"
    assert "999999 rounds would pass the limit" in answer.text


def test_mana_is_not_taken_as_paid_when_the_loop_is_the_question():
    answer = api.ask(f"{QUEEN} Can I do that a thousand times?")
    assert answer.outcome != "answered"
    assert "Each round costs mana" in answer.text
