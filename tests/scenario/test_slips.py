"""Small slips that leave no doubt give the clean file's result."""

import pytest
from loading import load_text

from judge import api

CLEAN = """
cards: {Ox: {type: Creature — Ox, cost: "{1}{G}", power: 2, toughness: 2}}
players: {Ann: {battlefield: [2 Forest], hand: [Ox]}, Bob: {}}
script: [{player: Ann, cast: Ox}]
"""


@pytest.mark.parametrize(
    ("clean", "slip"),
    [("2 Forest", "2 Forests"), ("Creature — Ox", "CREATURE — OX"), ("player: Ann", "player: Ann.")],
)
def test_the_same_result(clean, slip):
    first, second = (api.run(*api.loads(text)).data for text in (CLEAN, CLEAN.replace(clean, slip)))
    assert (second["outcome"], second["state"]) == ("clean", first["state"])


@pytest.mark.parametrize(
    ("step", "limit"),
    [
        ("go to upkeep of turn 5000", "turn"),
        ("Ann gains 99999999999 life", "number"),
        ("Ann casts " + "x" * 2000, "name"),
    ],
    ids=["turn", "number", "name"],
)
def test_a_limit_in_a_sentence(step, limit):
    (fault,) = load_text(f"players: {{Ann: {{}}, Bob: {{}}}}\nscript: [Ann passes, {step}]")
    assert fault.problem.cause.key == f"load.limit_{limit}"
