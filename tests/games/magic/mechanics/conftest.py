import pytest

from judge.games.magic.cards import bundled
from judge.games.magic.model.printed import PrintedCard
from judge.games.magic.oracle.faces import read_card
from judge.games.magic.ruleset import grammar
from judge.names import fold


@pytest.fixture
def two_faced(monkeypatch):
    """Makes a card with two faces known, which a scenario cannot define."""

    def define(layout, *faces):
        card = read_card(grammar(), PrintedCard(faces=faces, layout=layout))
        known = dict(bundled.cards()) | dict.fromkeys(
            map(fold, [card.name, *(face.name for face in faces)]), card
        )
        monkeypatch.setattr(bundled, "cards", lambda: known)

    return define
