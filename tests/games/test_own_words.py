"""Each game is read and narrated in its own words, in both languages."""

import io
import re
from pathlib import Path

import pytest
from loading import load_text
from rich.console import Console

from judge import batch, games, lessons
from judge.kernel.errors import Invalid
from judge.render.catalogue import Catalogue
from judge.render.page import Page
from judge.render.terminal import Terminal

JUDGE = Path(games.__file__).parents[1]


def test_every_key_that_the_rules_name_has_its_words():
    folders = ("games/wow", "games/calamyths", "kernel")
    source = "".join(path.read_text() for folder in folders for path in (JUDGE / folder).glob("*.py"))
    keys = set(re.findall(r'"((?:wow|calamyths|tabletop|setup|state|doubt|choice)\.[a-z_]+)"', source))
    assert len(keys) > 100
    assert [key for key in keys if Catalogue().template(key) is None] == []


@pytest.mark.parametrize(
    ("game", "foreign"),
    [("wow", "stack|tapped|battlefield|library|upkeep"), ("calamyths", "stack|priority|baton")],
)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_narration_borrows_no_other_games_words(game, foreign, language):
    screen = io.StringIO()
    for path in (lessons.FOLDER / game).glob("*.yaml"):
        for record in batch.run_file(str(path)):
            Terminal(Page(Console(file=screen, width=100)), Catalogue(language, game)).run(record, True)
    assert screen.getvalue()
    assert not re.findall(rf"\b(?:{foreign})\b", screen.getvalue(), re.IGNORECASE)


@pytest.mark.parametrize(
    ("game", "step", "right_word"),
    [
        ("wow", "go_to: upkeep", "wrap_up"),
        ("wow", "{player: Ann, mulligan: true}", "strike"),
        ("calamyths", "{player: Ann, strike: Axe}", "mulligan"),
        ("magic", "{player: Ann, protect: Wall}", "block"),
    ],
)
def test_another_games_word_is_refused_with_the_right_ones(game, step, right_word):
    (fault,) = load_text(f"game: {game}\nplayers: [Ann, Bob]\nscript:\n- {step}")
    assert isinstance(fault, Invalid)
    assert right_word in Catalogue().text(fault.problem.fix)
