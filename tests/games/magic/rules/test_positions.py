"""Each clause of the bundled cards, tried in positions whose `expect` and `ruling` are the assertions."""

import re
from pathlib import Path

import pytest
from playing import clean

POSITIONS = [
    pytest.param(text, id=re.search(r"^title: (.*)", text, re.M)[1])
    for file in sorted((Path(__file__).parent / "positions").glob("*.yaml"))
    for text in file.read_text(encoding="utf-8").split("---\n")
]


@pytest.mark.parametrize("text", POSITIONS)
def test_position(text):
    clean(text)
