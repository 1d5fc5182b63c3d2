"""What a whole process loads, and how it ends."""

import subprocess
import sys

import pytest


def judge(*arguments, flags=()):
    return subprocess.run([sys.executable, *flags, "-m", "judge", *arguments], capture_output=True, text=True)


def loaded_by(*arguments):
    log = judge(*arguments, flags=["-v"]).stderr.splitlines()
    return [line.split("'")[1] for line in log if line.startswith("import '")]


def test_the_plainest_run_into_a_pipe_goes_through_typer_and_rich():
    assert {"typer", "rich.console"} <= set(loaded_by("run", "beguiler"))


def test_a_lesson_does_not_open_the_card_store(tmp_path, monkeypatch):
    (tmp_path / "cards.sqlite").touch()
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path))
    assert "sqlite3" not in loaded_by("run", "living-death")


def test_a_lesson_loads_no_mechanic_that_it_has_no_use_for():
    loaded = loaded_by("run", "living-death")
    assert "judge.games.magic.mechanics.shield_counter" in loaded
    assert not {"judge.games.magic.mechanics.saga", "tomllib", "hashlib"} & set(loaded)


@pytest.mark.parametrize(
    ("setup", "script"),
    [
        ("{command: [The Monarch], library: [Forest]}", "{go_to: end}, {resolve: all}"),
        (
            "{battlefield: [Map Token, Grizzly Bears], library: [Forest]}",
            "{player: Ann, activate: Map Token, targets: [Grizzly Bears]}, {resolve: all}",
        ),
    ],
)
def test_a_mechanic_that_waits_is_loaded_when_the_position_calls_for_it(tmp_path, setup, script):
    drawn = "{expect: {zones: {Ann: {hand: [Forest]}}}}"
    file = tmp_path / "waiting.yaml"
    file.write_text(f"mana: assumed\nplayers: {{Ann: {setup}, Bob: {{}}}}\nscript: [{script}, {drawn}]")
    ended = judge("run", str(file))
    assert ended.returncode == 0, ended.stdout + ended.stderr


@pytest.mark.parametrize("options", [[], ["--format", "json"], ["--verbose"]])
def test_a_run_loads_nothing_of_the_server_or_the_model(options):
    loaded = loaded_by("run", "living-death", *options)
    assert "judge.games.magic.game" in loaded
    unwanted = ("mcp", "httpx", "judge.mcp", "judge.talk.restating")
    assert [name for name in loaded if name.startswith(unwanted)] == []


@pytest.mark.parametrize(
    ("call", "code", "words"),
    [
        ("I attack with a 2/2 and he blocks with a 3/3. Does mine die?", 0, "Yes."),
        ("he zorbles my 2/2, does it die?", 2, "zorbles"),
    ],
)
def test_ask_ends_with_its_code_and_all_of_its_output(call, code, words, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    ended = judge("ask", call, "--format", "json")
    assert (ended.returncode, ended.stderr) == (code, "")
    assert words in ended.stdout and ended.stdout.endswith("}\n")
