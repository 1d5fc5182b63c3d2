"""Fixtures for lessons, quizzes and exports. `conftest.py` offers them to every test."""

from functools import cache
from pathlib import Path

import pytest
from typer.testing import CliRunner

from judge import batch, lessons
from judge.cli import app
from judge.teaching.lesson import prepare

DUEL = """\
mana: assumed
players:
  Ann: {hand: [Shock]}
  Bob: {hand: [Lightning Bolt]}
script:
  - {player: Bob, cast: Lightning Bolt, targets: [Ann], ruling: illegal}
  - {player: Ann, cast: Shock, targets: [Bob]}
  - {player: Bob, cast: Lightning Bolt, targets: [Ann]}
  - resolve: top
"""
UNDECIDED = """\
mana: assumed
players:
  Ann: {hand: [Shock], battlefield: [Blood Artist]}
  Bob: {battlefield: [Grizzly Bears]}
script:
  - {player: Ann, cast: Shock, targets: [Grizzly Bears]}
  - resolve: top
"""


@pytest.fixture
def classroom(tmp_path, monkeypatch):
    """The test runs in a folder of its own, with two scenarios in it."""
    monkeypatch.chdir(tmp_path)
    Path("duel.yaml").write_text(DUEL)
    Path("undecided.yaml").write_text(UNDECIDED)


@pytest.fixture(scope="session")
def judge():
    def run(*arguments, **options):
        arguments = list(map(str, arguments))
        return CliRunner().invoke(app, arguments, catch_exceptions=False, env={"COLUMNS": "100"}, **options)

    return run


@pytest.fixture
def extend():
    """Adds to a scenario file."""

    def add(name, text):
        Path(name).write_text(Path(name).read_text() + text)
        return name

    return add


@pytest.fixture(scope="session")
def lesson():
    """The lesson made of a file, or of a bundled scenario."""

    def made(name):
        return prepare(batch.load(name)[0])

    bundled = cache(made)
    return lambda name: bundled(name) if name in lessons.bundled() else made(name)
