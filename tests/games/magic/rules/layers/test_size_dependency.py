"""An effect that asks about sizes waits for the others that change them (rule 613.8)."""

import pytest
from playing import play

PICKY = [
    "Creatures you control with power 3 or greater get +0/+5.",
    "As long as you control a creature with power 3 or greater, creatures you control get +0/+5.",
]


@pytest.mark.parametrize("text", PICKY)
@pytest.mark.parametrize(
    ("battlefield", "toughness"),
    [
        ("Picky, Flag, Grizzly Bears", 8),
        ("Flag, Picky, Grizzly Bears", 8),
        ("Picky, {card: Grizzly Bears, counters: {+1/+1: 1}}", 8),
        ("Picky, Grizzly Bears", 2),
    ],
)
def test_it_sees_later_bonuses_and_counters(text, battlefield, toughness):
    answer = play(f"""
        cards:
          Picky: {{type: Enchantment, text: "{text}"}}
          Flag: {{type: Enchantment, text: "Creatures you control get +1/+1."}}
        players: {{Ann: {{battlefield: [{battlefield}]}}, Bob: {{}}}}
        script: [stop: true]
        """)
    assert answer["state"]["players"]["Ann"]["battlefield"][-1]["toughness"] == toughness
