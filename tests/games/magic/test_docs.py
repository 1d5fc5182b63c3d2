"""The tables of docs/magic.md name real lessons and real rules."""

import os
import re
from pathlib import Path

import pytest
from places import ROOT

from judge import batch, lessons

BOOKS = Path(os.environ.get("SHARED", ROOT.parent / "shared")) / "data" / "rules"
MANUAL = (ROOT / "docs" / "magic.md").read_text(encoding="utf-8").partition("## The two editions")[0]
ROWS = re.findall(r"^\|[^|]+\| (`.*`) \| (.*) \|$", MANUAL, re.M)
NUMBER = r"\d{3}\.\d+[a-z]?"


def test_each_lesson_exists_and_flags_a_mistake():
    names = [name for cell, _ in ROWS for name in re.findall(r"`(.*?)`", cell)]
    assert len(names) >= 40
    for name in names:
        assert name in lessons.bundled()
        (record,) = batch.run_file(name)
        assert any(ruling.refused for ruling in record.rulings), name


@pytest.mark.skipif(not BOOKS.is_dir(), reason="the rule books are not here")
@pytest.mark.parametrize("edition", ["current", "2014"])
def test_each_rule_is_in_its_book(edition):
    book = (BOOKS / f"comprehensive-{edition}.txt").read_text(encoding="utf-8", errors="replace")
    pairs = [pair for _, cell in ROWS for pair in re.findall(rf"({NUMBER})(?: \(({NUMBER})\))?", cell)]
    cited = {then if then and edition == "2014" else today for today, then in pairs}
    assert cited and cited - set(re.findall(rf"^\s*({NUMBER})\.? ", book, re.M)) == set()
