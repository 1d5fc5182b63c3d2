import json

import pytest
import typer
from typer.testing import CliRunner

from judge.cli import app
from judge.cli.language import of_locale
from judge.games.magic.cards import bundled


def judge(*arguments, **environment):
    return CliRunner().invoke(app, arguments, env=environment)


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LC_MESSAGES": "fr_FR@euro", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LC_ALL": "en_US", "LANGUAGE": "br:fr:en"}, "fr"),
        ({"LANGUAGE": "", "LANG": "fr"}, "fr"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_locale_gives_the_language(environment, language):
    assert of_locale(environment) == language


def test_every_command_takes_the_option():
    def leaves(command):
        inner = getattr(command, "commands", None)
        return [leaf for each in inner.values() for leaf in leaves(each)] if inner else [command]

    commands = leaves(typer.main.get_command(app))
    assert len(commands) > 5
    for command in commands:
        assert sum("--lang" in parameter.opts for parameter in command.params) == 1, command.name


def test_cards_have_french_names_with_no_store_and_the_option_beats_the_locale():
    assert "Mort vivante" in judge("run", "living-death", "--lang", "fr").output
    assert "Mort vivante" in judge("run", "living-death", LANGUAGE="fr").output
    assert "Mort vivante" not in judge("run", "living-death", "--lang", "en", LANGUAGE="fr").output


def test_data_stays_english():
    english, french = (
        json.loads(judge("run", "living-death", "--format", "json", "--lang", language).output)
        for language in ("en", "fr")
    )
    assert french["state"] == english["state"]
    assert [each["verdict"] for each in french["rulings"]] == [each["verdict"] for each in english["rulings"]]
    assert french["events"] != english["events"]


def test_an_unknown_language_is_refused():
    result = judge("list", "--lang", "de")
    assert result.exit_code == 2
    assert "'de'" in result.output


def test_french_names_are_of_bundled_cards():
    faces = {face.name for card in bundled.cards().values() for face in card.faces}
    assert set() < set(bundled.french_names()) <= faces
