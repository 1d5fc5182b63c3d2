"""The examples in the pages on Commander and events work as written, in both languages."""

import re
from pathlib import Path

import pytest
from loading import load_text
from playing import clean

from judge.scenario.model import Manual

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["commander.md", "events.md"])
def test_the_pages_scenario(page):
    (scenario,) = re.findall(r"```yaml\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)
    clean(scenario)


def test_each_sentence_in_the_table_is_a_manual_step():
    text = (DOCS / "events.md").read_text(encoding="utf-8").partition("## Calls")[0]
    cells = [row.split("|")[3] for row in text.splitlines() if row.startswith("| `")]
    sentences = [each for cell in cells for each in re.findall("`(.*?)`", cell)]
    cards = "cards: {Ox: {power: 1, toughness: 1}, Riddle: {type: Instant}}"
    steps = "".join(f"\n- {each}" for each in sentences)
    (scenario,) = load_text(f"{cards}\nplayers: {{Ann: {{hand: [Ox, Riddle]}}, Bob: {{}}}}\nscript:{steps}")
    assert [type(step) for step in scenario.script] == [Manual] * 15
