"""The README's examples are real."""

import re
import shlex
from pathlib import Path

from playing import play
from typer.testing import CliRunner

from judge.cli import app

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def block_after(words):
    return re.search(r"```\w+\n(.*?)```", README.partition(words)[2], re.DOTALL)[1]


def test_the_opening_call_is_what_the_judge_prints():
    command, _, shown = block_after("the rule's number:").partition("\n")
    assert CliRunner().invoke(app, shlex.split(command)[2:], env={"COLUMNS": "80"}).stdout == shown


def test_the_first_command_needs_no_download():
    arguments = shlex.split(block_after("put a call to it:").rpartition("bin/judge")[2])
    assert CliRunner().invoke(app, arguments).stdout.startswith("Yes.")


def test_the_run_is_what_the_judge_prints():
    printed = CliRunner().invoke(app, ["run", "beguiler"], env={"COLUMNS": "80"}).stdout
    for excerpt in block_after("`judge run beguiler`").split("...\n"):
        assert excerpt in printed


def test_the_scenario_is_flagged_for_the_reason_given():
    answer = play(block_after("`judge run shock.yaml`"))
    assert answer["outcome"] == "flagged"
    assert "117.3b" in answer["rulings"][-1]["rules"]


def test_the_table_call_is_what_the_judge_prints():
    shown = block_after("it gains loyalty:").removeprefix("$ judge play\n")
    typed = "\n".join(re.findall(r"^> (.*)", shown, re.MULTILINE))
    printed = CliRunner().invoke(app, ["play"], input=typed, env={"COLUMNS": "80"}).stdout
    for excerpt in shown.split("...\n"):
        assert excerpt in printed


def test_every_link_leads_to_a_file():
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert {page for page in pages[1:] if f"docs/{page.name}" not in README} == set()
