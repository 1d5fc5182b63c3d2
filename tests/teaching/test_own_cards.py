"""A card that a lesson invents has no English on a French worksheet."""

import pytest
from typer.testing import CliRunner

from judge.cli import app


@pytest.mark.parametrize(
    ("lesson", "language", "words"),
    [
        ("protection", "fr", "Protection contre le noir, protection contre le rouge"),
        ("protection", "en", "Protection from black, protection from red"),
        ("suspend", "fr", "Suspension 3—{G}"),
        ("indestructible", "fr", "Contact mortel, lien de vie"),
        ("sample-game", "fr", "1 PV"),
        ("sample-game", "fr", "1 élémentaire"),
    ],
)
def test_keywords_and_costs_are_in_the_sheets_language(lesson, language, words):
    arguments = ["export", lesson, "--format", "worksheet", "-o", "-", "--lang", language]
    assert words in CliRunner().invoke(app, arguments).output
