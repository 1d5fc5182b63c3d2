"""The tutorial and the quick starts work as they are written."""

import re
import shlex

import pytest
from places import ROOT
from typer.testing import CliRunner

from judge.cli import app

NEEDS_A_PERSON_OR_A_NETWORK = ("play", "quiz", "cards")


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"```yaml\n(.*?)```", page(name), re.DOTALL)


@pytest.mark.parametrize("name", ["writing-a-lesson.md", "demarrage.md"])
def test_the_scenario_is_clean_at_each_stage_and_exports(name, tmp_path):
    file, text = tmp_path / "lesson.yaml", ""
    for block in blocks(name):
        file.write_text(text := text + block, encoding="utf-8")
        assert CliRunner().invoke(app, ["run", str(file)]).exit_code == 0
    assert CliRunner().invoke(app, ["export", str(file), "-o", str(tmp_path / "a.html")]).exit_code == 0


@pytest.mark.parametrize("name", ["start.md", "demarrage.md"])
def test_the_commands_succeed(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    written = re.findall(r"(?:^|`)judge ([^`#\n]+)", page(name).partition("\n## ")[2], re.MULTILINE)
    commands = [shlex.split(each) for each in written if ".yaml" not in each and "--course" not in each]
    tried = [each for each in commands if each[0] not in NEEDS_A_PERSON_OR_A_NETWORK]
    assert len(tried) > 4
    assert [each for each in tried if CliRunner().invoke(app, each).exit_code] == []
