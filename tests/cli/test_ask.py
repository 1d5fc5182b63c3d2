import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from judge import api
from judge.cli import app

CALL = ("I cast Shock on his Grizzly Bears", "does it die?")
MOSS_BEAR = {
    "name": "Moss Bear",
    "layout": "normal",
    "manaCost": "{G}",
    "type": "Creature — Bear",
    "power": "2",
    "toughness": "2",
    "text": "Trample",
    "legalities": {"vintage": "Legal", "modern": "Banned"},
    "rulings": [{"date": "2020-01-02", "text": "It is damp."}],
}


def ask(*arguments, stdin=None):
    return CliRunner().invoke(
        app, ["ask", *arguments], input=stdin, env={"COLUMNS": "100"}, catch_exceptions=False
    )


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def imported(home):
    (home / "cards.json").write_text(json.dumps({"data": {"Moss Bear": [MOSS_BEAR]}}))
    assert CliRunner().invoke(app, ["cards", "import", str(home / "cards.json")]).exit_code == 0


def test_the_answer_comes_first_and_is_short():
    result = ask(*CALL)
    assert result.exit_code == 0
    assert result.output.startswith("Yes. Grizzly Bears has 2 damage and toughness 2: that is lethal")
    assert "As I understood it: Your opponent has Grizzly Bears. You cast Shock" in result.output
    assert len(result.output.splitlines()) <= 10


def test_json_is_the_same_from_arguments_standard_input_and_python():
    piped = ask("--format", "json", stdin="\r\n\n".join(CALL))
    assert json.loads(piped.output) == json.loads(ask(*CALL, "--format", "json").output) == api.ask(CALL).data


def test_verbose_and_why_give_every_step():
    assert "Stack, top first" not in ask(*CALL).output
    assert "Stack, top first" in ask(*CALL, "--verbose").output
    assert ask(*CALL, "why").output == ask(*CALL, "-v").output


def test_the_option_overrides_the_language_of_the_call():
    assert "Vous lancez Choc" in ask(*CALL, "--lang", "fr").output


def test_an_unclear_call_offers_readings_by_number():
    result = ask("I kast Shock on his Grizzly Bears")
    assert result.exit_code == 2
    assert "  1. I cast Shock on his Grizzly Bears\n" in result.output


def test_a_missing_fact_exits_with_3():
    assert ask("I cast Shock on his creature", "does it die?").exit_code == 3


@pytest.mark.parametrize(
    ("stdin", "words"),
    [
        ("x" * 50_000, "at most 4000 characters"),
        ("ok\n" * 201, "at most 200 messages"),
        ("", "Say what happened"),
    ],
    ids=["long", "many", "none"],
)
def test_what_is_past_a_limit_is_refused(stdin, words):
    result = ask(stdin=stdin)
    assert (result.exit_code, result.stdout) == (2, "")
    assert words in result.stderr


def test_control_characters_do_not_reach_the_terminal():
    assert "\x1b" not in ask("I zorble\x1b[31m Shock").output


def test_a_card_and_its_legality_are_looked_up(imported):
    assert ask("what does Moss Bear do?").output == "Moss Bear: {G}, Creature Bear, 2/2.\n  Trample.\n"
    assert ask("is Moss Bear legal in Modern?").output == "No. Moss Bear is banned in Modern.\n"
    assert api.ask("is Moss Bear banned in Modern?").value is True
    assert api.ask("is Moss Bear legal in Vintage?").value is True


def test_an_old_store_says_that_a_new_import_adds_legalities(home):
    shutil.copy(Path(__file__).parents[1] / "games/magic/cards/store/schema-1.sqlite", home / "cards.sqlite")
    with closing(sqlite3.connect(home / "cards.sqlite")) as store:
        assert store.execute("SELECT 1 FROM cards WHERE name = 'Moss Bear'").fetchone()
    answer = api.ask("is Moss Bear legal in Modern?")
    assert answer.outcome == "undecided"
    assert "A new import adds its legality" in answer.text


def test_a_call_with_no_answer_lists_rulings_as_reading(imported):
    output = ask("I zorble my Moss Bear").output
    assert "this is not a ruling on your call:\n  - Moss Bear: It is damp.\n" in output
    assert "judge cards update" not in output
