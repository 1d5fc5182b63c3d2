"""Qualifiers, amounts, conditions and triggers: each scenario in `descriptions/` asserts its outcome."""

import re
from pathlib import Path

import pytest
from playing import clean, play

from judge.games.magic.oracle import lines
from judge.games.magic.ruleset import grammar

SCENARIOS = {
    re.match(r"title: (.*)", text)[1]: text
    for file in sorted(Path(__file__).with_name("descriptions").glob("*.yaml"))
    for text in file.read_text(encoding="utf-8").split("---\n")
}
PROPS = """cards:
  Bear: {power: 2, toughness: 2}
  Wall: {power: 0, toughness: 9}
  Zap: {type: Instant, text: Destroy target permanent.}
  Ping: {type: Instant, text: Ping deals 1 damage to any target.}
"""


def with_props(text):
    return text.replace("cards:\n", PROPS, 1)


@pytest.mark.parametrize("title", SCENARIOS)
def test_scenario(title):
    text = with_props(SCENARIOS[title])
    clean(text if "mana: tracked" in text else "mana: assumed\n" + text)


@pytest.mark.parametrize(
    "text",
    [
        "Whenever a creature leaves your graveyard, you gain 7 life.",
        "Whenever you cast a spell, if you've cast another spell this turn, you gain 7 life.",
        "As long as this card is in your graveyard or you control a Wall, Walls have haste.",
        "{7}: You gain 7 life for each creature that entered this turn.",
        "{7}: This artifact deals 7 damage to any target. That player mills a card.",
        "{7}: Exile the top card of your library. You may play it this turn if you control an Ox.",
        "Frobnicate — {7}: You gain 7 life.",
    ],
)
def test_what_could_be_misread_is_refused(text):
    assert lines.read(grammar(), text, "line").abilities is None


def test_a_label_changes_nothing():
    plain = lines.read(grammar(), "{7}: You gain 7 life.", "line").abilities
    assert (
        plain and lines.read(grammar(), "Tea for the Road — {7}: You gain 7 life.", "line").abilities == plain
    )


@pytest.mark.parametrize(("lands", "outcome"), [("2 Swamp", "clean"), ("Swamp, 2 Forest", "undecided")])
def test_the_judge_does_not_pick_the_mana_that_a_card_asks_about(lands, outcome):
    answer = play(f"""
        cards:
          Sip: {{cost: "{{2}}", type: Sorcery, text: "If {{B}} was spent to cast Sip, you gain 7 life."}}
        players: {{Ann: {{battlefield: [{lands}], hand: [Sip]}}, Bob: {{}}}}
        script: [{{player: Ann, cast: Sip}}, {{resolve: all}}, {{expect: {{life: {{Ann: 27}}}}}}]
    """)
    assert answer["outcome"] == outcome
