"""A card loads the rare mechanics only if it has one of their words."""

import subprocess
import sys

import pytest

READS = """
import sys
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import RULESET, _RARE, grammar_for

card = PrintedCard(faces=(PrintedFace(name="Ox", types=("Creature",), text=sys.argv[1]),))
(face,) = read_card(grammar_for(card), card).faces
loaded = any(f"judge.games.magic.mechanics.{name}" in sys.modules for name in _RARE)
print(len(RULESET.kit(face.abilities).triggered), loaded)
"""


@pytest.mark.parametrize(("text", "expected"), [("Persist", "1 False"), ("Haunt", "2 True")])
def test_what_a_card_loads(text, expected):
    assert (
        subprocess.run([sys.executable, "-c", READS, text], capture_output=True, text=True).stdout.strip()
        == expected
    )
