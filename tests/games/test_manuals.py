"""The examples in the games' pages work as written."""

import re
import sys
from pathlib import Path

import pytest
from loading import load_text
from playing import clean

from judge import games
from judge.referee import run_scenario

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["wow.md", "calamyths.md"])
def test_the_pages_scenario(page):
    (scenario,) = blocks(page, "yaml")
    clean(scenario)


@pytest.fixture
def snowball(tmp_path, monkeypatch):
    (tmp_path / "snowball").mkdir()
    for name, code in zip(("vocabulary", "game"), blocks("adding-a-game.md", "python"), strict=True):
        (tmp_path / "snowball" / f"{name}.py").write_text(code)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path)])
    monkeypatch.setattr(games, "names", lambda: ["snowball"])
    yield
    for module in [name for name in sys.modules if name.startswith("judge.games.snowball")]:
        del sys.modules[module]


def test_a_fourth_game_needs_no_change_to_the_kernel(snowball):
    (scenario,) = load_text("""
game: snowball
players: {Ann: {hand: [Snowball]}, Bob: {hand: [Snowball]}}
script:
- {player: Bob, throw: Snowball}
- {player: Ann, throw: Snowball}
- {player: Bob, throw: Snowball}
""")
    record = run_scenario(scenario)
    assert [each.verdict for each in record.rulings] == ["illegal", "legal", "legal"]
    assert [player.life for player in record.end.players] == [2, 2]
