import json

import pytest
from places import SHARED
from typer.testing import CliRunner

from judge.cli import app

DATA = SHARED / "data" / "cards"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("COLUMNS", "100")
    return tmp_path / "home"


@pytest.fixture
def judge():
    def run(*arguments):
        return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)

    return run


@pytest.fixture
def shared():
    if not DATA.is_dir():
        pytest.skip("the reference data is not here")
    return DATA


def side(name, french=None, **fields):
    """A made-up MTGJSON card object."""
    foreign = [{"language": "German", "name": "Etwas"}]
    foreign += [{"language": "French", "name": french}] if french else []
    plain = {"type": "Creature — Bear", "power": "2", "toughness": "2"} if "type" not in fields else {}
    defaults = {"layout": "normal", "manaCost": "{G}", "colors": ["G"], "legalities": {"vintage": "Legal"}}
    return {"name": name, "foreignData": foreign} | defaults | plain | fields


def faces(name, french=None, **fields):
    return [
        side(name, french, faceName=each, side=letter, **fields)
        for letter, each in zip("ab", name.split(" // "), strict=True)
    ]


CARDS = [
    side(
        "Moss Bear", "Ours de mousse", text="Trample", rulings=[{"date": "2020-01-02", "text": "It is damp."}]
    ),
    side("Moss Bear", isFunny=True, legalities={}, power="9"),
    side("Jötun's Æther Cub", "Ourson d'éther"),
    side("Ulna, Mother of Cubs", "Ulna, mère des oursons"),
    side("Odd Bear", text="Flying\nWhenever Odd Bear yodels, gain 3 bagpipes."),
    side("Odder Bear", text="Whenever Odder Bear yodels, gain 7 bagpipes.\nJuggle twice."),
    side("Cave Bear", "Ours gris"),
    side("Ash Bear", "Ours gris"),
    side("Elan", legalities={"commander": "Legal"}),
    side("Moose", "Élan"),
    side("Shock", "Choc", type="Instant", text="Made-up words."),
    *faces("Dull Cub // Bright Bear", "Ourson terne // Ours vif", layout="transform"),
    *faces("Apt Pupil // Moss Bear", "Bon élève // Ours de mousse", layout="prepare"),
    *faces("Ebb // Flow", "Reflux // Flux", layout="split", type="Instant"),
]


@pytest.fixture
def atomic():
    """The bytes of an AtomicCards file: of the made-up cards, unless others are given as fields."""

    def make(*cards):
        data = {}
        for card in [side(**fields) for fields in cards] or CARDS:
            data.setdefault(card["name"], []).append(card)
        return json.dumps({"meta": {}, "data": data}).encode()

    return make


@pytest.fixture
def importing(judge, tmp_path):
    def run(*contents):
        files = [tmp_path / f"file-{place}" for place in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return judge("cards", "import", *files)

    return run


@pytest.fixture
def stocked(importing, atomic):
    assert importing(atomic()).exit_code == 0
