"""Checks of the reader and the engine against real cards. They skip without the reference data."""

import os
import random

import pytest
from places import SHARED
from typer.testing import CliRunner

from judge.cli import app
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.coverage import unread
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import grammar, meaning

DATA = SHARED / "data/cards/AtomicCards.json.gz"


@pytest.fixture(scope="package")
def store(tmp_path_factory):
    if not DATA.is_file():
        pytest.skip("the reference data is not here")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUDGE_HOME", str(tmp_path_factory.mktemp("corpus")))
        assert CliRunner().invoke(app, ["cards", "import", str(DATA)]).exit_code == 0
        yield Catalog().store


@pytest.fixture(scope="package")
def understood(store):
    """Gives a seeded sample of understood cards, printed and read. Set SAMPLE=all for every one."""

    def sample(size):
        names = sorted(store.vintage_listed())
        random.Random(int(os.environ.get("SEED", "1"))).shuffle(names)
        wanted = os.environ.get("SAMPLE", size)
        left = len(names) if wanted == "all" else int(wanted)
        for name in names:
            printed = store.printed(store.matches(name)[0].key)
            card = read_card(grammar(), printed)
            if left and not any(unread(card, meaning)):
                yield printed, card
                left -= 1
            if not left:
                return

    return sample
