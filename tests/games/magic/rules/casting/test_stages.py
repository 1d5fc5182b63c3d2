"""A refusal names the step of casting that failed, and cites its rule."""

import pytest
from playing import play


@pytest.mark.parametrize(
    ("action", "words", "rule"),
    [
        ("cast: Healing Salve, modes: [1, 2]", "step where modes", "601.2b"),
        ("cast: Shock, targets: [Mountain]", "step where targets", "601.2c"),
        ("cast: Arc Lightning, targets: [Ann, Bob], divide: [3, 0]", "step where the division", "601.2d"),
        ("cast: Ancestral Vision, targets: [Ann]", "step where the cost is paid", "118.6"),
        ("cast: Arc Lightning, targets: [Bob]", "step where the cost is paid", "601.2h"),
        ("activate: Drudge Skeletons", "step where the cost is paid", "601.2h"),
        ("cast: Arc Lightning, targets: [Bob], at: end", "own main phase", "307.1"),
    ],
)
def test_refusal(action, words, rule):
    answer = play(f"""
        players:
          Ann:
            battlefield: [Mountain, Drudge Skeletons]
            hand: [Healing Salve, Shock, Arc Lightning, Ancestral Vision]
          Bob: {{}}
        script: [{{player: Ann, {action}}}]
        """)
    (ruling,) = answer["rulings"]
    assert ruling["verdict"] == "illegal"
    assert words in ruling["reason"]
    assert rule in ruling["rules"]


def test_a_cost_paid_with_life_mentions_no_mana():
    answer = play("""
        players: {Ann: {hand: [Gut Shot]}, Bob: {}}
        script: [{player: Ann, cast: Gut Shot, targets: [Bob], pay_life: 2}]
        """)
    payments = [each["text"] for each in answer["events"] if " pays " in each["text"]]
    assert payments == ["Ann pays 2 life (now 18)."]
