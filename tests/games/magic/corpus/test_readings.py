"""Each reading in `cards/readings/` is played with the real card. The scenarios are model-labelled."""

import re
from pathlib import Path

import pytest
from playing import clean

from judge.games.magic.oracle.one_offs import OneOffs
from judge.games.magic.ruleset import ONE_OFFS

SCENARIOS = [
    text
    for path in sorted(Path(__file__).with_name("readings").glob("*.yaml"))
    for text in path.read_text("utf-8").split("---\n")
]


def title(text):
    return re.match(r'title: "(.*)"', text)[1]


@pytest.mark.parametrize("text", SCENARIOS, ids=title)
def test_scenario(store, text):
    clean(text)


def test_each_reading_has_a_scenario():
    titles = "\n".join(map(title, SCENARIOS))
    elsewhere = ONE_OFFS.read_text("utf-8")
    cards = {each.card for key, each in OneOffs(ONE_OFFS).by_digest.items() if key not in elsewhere}
    assert cards and not [card for card in cards if f"{card}: " not in titles]
