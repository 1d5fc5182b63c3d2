from pathlib import Path

import pytest

from judge.games.magic.oracle.one_offs import OneOffs
from judge.games.magic.ruleset import grammar

MADE_UP = OneOffs(Path(__file__).with_name("made_up_readings.toml"))


@pytest.fixture(autouse=True)
def made_up_readings(monkeypatch):
    shipped = grammar().one_off
    monkeypatch.setattr(grammar(), "one_off", lambda paragraph: MADE_UP.of(paragraph) or shipped(paragraph))
