import pytest
import typer
from typer.testing import CliRunner

from judge.cli import app
from judge.render.catalogue import entries


def judge(*arguments, **environment):
    return CliRunner().invoke(app, arguments, env=environment)


def help_texts(command):
    yield from (" ".join(paragraph.split()) for paragraph in command.help.split("\n\n"))
    yield from (parameter.help for parameter in command.params if parameter.help)
    for each in getattr(command, "commands", {}).values():
        yield from help_texts(each)


def test_every_help_text_is_in_the_french_help_file_and_no_other():
    sentences = {key for key in entries("fr", "help") if not key.isupper()}
    assert set(help_texts(typer.main.get_command(app))) == sentences


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        ("", 2, "Consulter une règle."),
        ("cards", 2, "Utilisation : root cards [OPTIONS] COMMANDE"),
        ("run --help", 0, "--format text|json"),
        ("cards coverage --help", 0, "Par défaut : 25."),
        ("run", 2, "Il manque 'FICHIER'."),
        ("run x --verbos", 2, "Vouliez-vous dire « --verbose » ?"),
        ("rnu", 2, "La commande « rnu » n'existe pas."),
        ("run x --format z", 2, "'--format' ne peut pas valoir 'z'."),
        ("run x --format", 2, "demande une valeur"),
        ("run x --brief=1", 2, "ne prend pas de valeur"),
        ("list a b", 2, "en trop : a b."),
        ("cards coverage --top x", 2, "attend un nombre entier"),
        ("cards coverage --top -1", 2, "ne peut pas valoir -1"),
    ],
)
def test_help_and_usage_errors_follow_the_locale(arguments, code, words):
    result = CliRunner().invoke(app, arguments.split(), env={"LANGUAGE": "fr"}, prog_name="root")
    assert result.exit_code == code
    assert words in result.output.replace("\N{NO-BREAK SPACE}", " ")


def test_the_option_counts_wherever_it_stands():
    assert "Utilisation" in judge("run", "--help", "--lang=fr").output
    assert "n'existe pas" in judge("run", "--nonsense", "--lang", "fr").output
    assert "Usage" in judge("run", "--help", "--lang", "en", LANGUAGE="fr").output
