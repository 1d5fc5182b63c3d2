"""Each bundled card that does anything is described in both languages."""

import re

import pytest

from judge import games
from judge.games.magic.cards import bundled
from judge.games.wow.cards import BUNDLED

FACES = {face.name: face for card in bundled.cards().values() for face in card.faces}
WITH_TEXT = [
    *(("magic", name) for name, face in FACES.items() if face.abilities),
    *(("wow", card.name) for card in BUNDLED if card.type not in ("hero", "")),
]


@pytest.mark.parametrize(("game", "name"), WITH_TEXT)
def test_the_two_languages_have_the_same_lines_and_symbols(game, name):
    texts = games.plain_text(game, name).texts
    english, french = (
        [sorted(re.findall(r"\{.+?\}|[+-]?\d+/[+-]?\d+", line)) for line in texts[language].splitlines()]
        for language in ("en", "fr")
    )
    assert english and english == french


@pytest.mark.parametrize(
    ("game", "name"), [("magic", "Grizzly Bears"), ("wow", "Warrax"), ("calamyths", "Wolf")]
)
def test_a_card_without_text_has_none(game, name):
    assert games.plain_text(game, name) is None
