"""The README's examples are real."""

import re
from pathlib import Path

from playing import play
from typer.testing import CliRunner

from judge.cli import app

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


def block_after(words):
    return re.search(r"```\w+\n(.*?)```", README.partition(words)[2], re.DOTALL)[1]


def test_the_run_is_what_the_judge_prints():
    printed = CliRunner().invoke(app, ["run", "beguiler"], env={"COLUMNS": "80"}).stdout
    for excerpt in block_after("`judge run beguiler`").split("...\n"):
        assert excerpt in printed


def test_the_scenario_is_flagged_for_the_reason_given():
    answer = play(block_after("`judge run shock.yaml`"))
    assert answer["outcome"] == "flagged"
    assert "117.3b" in answer["rulings"][-1]["rules"]
