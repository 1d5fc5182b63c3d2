"""`judge new`, `judge check` and `judge schema`."""

import json

import pytest
from jsonschema import Draft7Validator
from ruamel.yaml import YAML
from typer.testing import CliRunner

from judge import lessons
from judge.cli import app
from judge.scenario import build
from judge.scenario.schema import schema

VALIDATOR = Draft7Validator(schema())


def judge(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_starter_runs_clean_and_overwrites_nothing(tmp_path, language):
    file = tmp_path / "call.yaml"
    assert judge("new", file, "--lang", language).exit_code == 0
    assert file.read_text(encoding="utf-8") == judge("new", "--lang", language).stdout
    assert [judge(command, file).exit_code for command in ("check", "run", "new")] == [0, 0, 2]
    VALIDATOR.validate(YAML(typ="safe").load(file))


@pytest.mark.parametrize(
    ("step", "code", "words"),
    [
        ("{player: Bob, cast: Lightning Bolt}", 0, None),
        ("{player: Bob, cast: Lightning Blot}", 2, "Lightning Bolt"),
        ("{player: Bob, cats: Lightning Bolt}", 2, "cast"),
        ("{noticed: attack}", 2, "nothing that was done"),
    ],
)
def test_check_finds_mistakes_in_the_file_and_rules_on_nothing(tmp_path, step, code, words):
    (file := tmp_path / "call.yaml").write_text(f"players: [Ann, Bob]\nscript:\n  - {step}\n")
    result = judge("check", file, "--format", "json")
    error = json.loads(result.stdout)["error"]
    assert (result.exit_code, judge("check", file).exit_code) == (code, code)
    assert words in error and ":3:" in error if words else error is None


def test_the_schema_is_a_schema_and_has_every_top_level_key():
    printed = json.loads(judge("schema").stdout)
    Draft7Validator.check_schema(printed)
    assert set(build.KEYS) <= printed["definitions"]["magic"]["properties"].keys()


def test_every_bundled_scenario_fits_the_schema():
    documents = [
        (name, each) for name, path in lessons.bundled().items() for each in YAML(typ="safe").load_all(path)
    ]
    assert len(documents) > 60
    assert [
        (name, error.json_path) for name, each in documents for error in VALIDATOR.iter_errors(each)
    ] == []


@pytest.mark.parametrize(
    "fault",
    [
        {"script": [{"player": "Ann", "cats": "Shock"}]},
        {"script": [{"cast": "Shock"}]},
        {"script": [{"go_to": "teatime"}]},
        {"script": [{"move": "Shock"}]},
        {"game": "wow", "script": [{"player": "Ann", "suspend": "Shock"}]},
        {"players": {"Ann": {"life": "many"}}},
        {"rel": "casual"},
    ],
)
def test_the_schema_refuses_what_the_loader_does(fault):
    sound = {"players": {"Ann": {}, "Bob": {}}, "script": []}
    assert VALIDATOR.is_valid(sound)
    assert not VALIDATOR.is_valid(sound | fault)


def test_a_translation_left_blank_falls_back_to_another(tmp_path):
    (file := tmp_path / "call.yaml").write_text("title:\n  en: Tea\n  fr:\nplayers: [Ann, Bob]\nscript: []\n")
    assert judge("run", file, "--lang", "fr").stdout.startswith("Tea")
