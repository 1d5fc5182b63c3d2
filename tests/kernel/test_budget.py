"""Every run ends, and says so if it had to be cut short."""

import pytest
from playing import play

from judge.kernel import budget
from judge.record import message

TABLE = """
    cards:
      Well: {{power: 1, toughness: 1, text: "{{0}}: {text}"}}
    players: {{Ann: {{battlefield: [Well]}}, Bob: {{library: [200 Forest]}}}}
    script: [{{repeat: 100000, steps: [{{player: Ann, activate: Well}}, {{resolve: all}}]}}]
"""


@pytest.mark.parametrize(("limit", "lacking"), [("MOST_WORK", "work"), ("MOST_MEMORY", "memory")])
def test_a_run_past_its_budget_is_undecided_at_the_same_point_each_time(monkeypatch, limit, lacking):
    monkeypatch.setattr(budget, limit, 60_000)
    first, second = (play(TABLE.format(text="Each opponent mills a card.")) for _ in range(2))
    assert (first["outcome"], first["rulings"][-1]["verdict"]) == ("undecided", "undecided")
    assert f"more {lacking} than" in first["error"] and "internal" not in first
    assert (first["error"], first["state"]) == (second["error"], second["state"])


def test_a_number_that_keeps_doubling_ends_the_run(monkeypatch):
    monkeypatch.setattr(message, "_LONGEST_NUMBER", 64)
    answer = play(TABLE.format(text="You gain X life, where X is your life total."))
    assert answer["outcome"] == "undecided" and "300 digits" in answer["error"]
