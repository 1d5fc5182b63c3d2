"""An annotation or an `expect` names the rule that refuses a step."""

import json

import jsonschema
import pytest
from ruamel.yaml import YAML
from typer.testing import CliRunner

from judge.cli import app
from judge.scenario.schema import schema

HEAD = """\
mana: assumed
cards:
  Sentry: {type: Creature, power: 1, toughness: 1, keywords: [protection from red]}
players:
  Ann: {hand: [Shock]}
  Bob: {battlefield: [Sentry]}
script:
"""
REFUSED = "player: Ann, cast: Shock, targets: [Sentry], ruling: illegal"
"""By 702.16b and 601.2c."""
LEGAL = "player: Ann, cast: Shock, targets: [Bob]"


def text(*steps):
    return HEAD + "".join(f"  - {step}\n" for step in steps)


def answer(*steps):
    return json.loads(judge("run", "-", "--format", "json", input=text(*steps)).stdout)


def judge(*arguments, input=None):
    return CliRunner().invoke(app, arguments, input=input, env={"COLUMNS": "100"}, catch_exceptions=False)


@pytest.mark.parametrize(
    "rule", ["702.16b", "601.2c", "702.16", "702", "702.16B", "CR 702.16b", "702.16.", "[702.16b, 601.2c]"]
)
def test_a_rule_that_is_cited_or_stands_over_one_holds(rule):
    found = answer(f"{{{REFUSED}, rule: {rule}}}", f"expect: {{rule: {rule}}}")
    assert found["outcome"] == "clean" and "uncited" not in found["rulings"][0]


@pytest.mark.parametrize(
    ("rule", "uncited"),
    [
        ("702.18a", "702.18a"),
        ("702.16f", "702.16f"),
        ("702.1", "702.1"),
        ("702.160", "702.160"),
        ("70", "70"),
        ("CR", "CR"),
        ("[702.16b, 117.1a]", "117.1a"),
        ("'702.16b, 117.1a'", "117.1a"),
    ],
)
def test_the_right_verdict_for_a_wrong_reason_is_flagged(rule, uncited):
    found = answer(f"{{{REFUSED}, rule: {rule}}}")
    (ruling,) = found["rulings"]
    assert (found["outcome"], ruling["verdict"], ruling["uncited"]) == ("flagged", "illegal", [uncited])


@pytest.mark.parametrize(("language", "words"), [("en", "annotated with 702.18a"), ("fr", "avec 702.18a")])
def test_the_narration_names_the_rule_that_is_missing(language, words):
    result = judge("run", "-", "--brief", "--lang", language, input=text(f"{{{REFUSED}, rule: 702.18a}}"))
    assert result.exit_code == 1 and words in " ".join(result.stdout.split())


def test_a_wrong_verdict_is_still_told_as_one():
    result = judge("run", "-", "--brief", input=text(f"{{{LEGAL}, ruling: illegal, rule: 601.2c}}"))
    assert result.exit_code == 1 and "[annotated as illegal]" in result.stdout


def test_an_expect_serves_a_sentence_and_may_state_facts_too():
    steps = "Ann casts Shock on Sentry (illegal)", "expect: {rule: 702.16b, life: {Bob: %d}}"
    assert answer(steps[0], steps[1] % 20)["outcome"] == "clean"
    assert answer(steps[0], steps[1] % 18)["outcome"] == "flagged"


@pytest.mark.parametrize(
    ("before", "words"),
    [
        ([REFUSED], "names 702.18a, but the ruling on line 8 cites 702.16b and 601.2c"),
        ([REFUSED, LEGAL], "was not refused"),
        (["player: Ann, claim: {life: {Bob: 3}}, ruling: rejected"], "cites no rule"),
        ([], "was not refused"),
    ],
)
def test_an_expect_that_fails_says_what_was_ruled(before, words):
    found = answer(*(f"{{{step}}}" for step in before), "expect: {rule: 702.18a}")
    (failure,) = found["failed_expectations"]
    assert found["outcome"] == "flagged" and words in failure


@pytest.mark.parametrize(
    ("step", "words"),
    [
        (f"{{{LEGAL}, rule: 601.2c}}", "ruling: illegal"),
        (f"{{{LEGAL}, ruling: legal, rule: 601.2c}}", "ruling: illegal"),
        ("{player: Ann, claim: {turn: 2}, rule: 500.1}", "ruling: rejected"),
        (f"{{{REFUSED}, rule: []}}", "601.2c"),
        (f"{{{REFUSED}, rule: {{a: b}}}}", "601.2c"),
        (f"{{{REFUSED}, rules: 601.2c}}", "“rule”"),
        ("{resolve: all, rule: 601.2c}", "It goes with"),
        ("{player: Ann, claim: {rule: 601.2c}}", "rule"),
        ("expect: {rule: 601.2c, Rule: 601.2d}", "Merge the two"),
    ],
)
def test_a_misplaced_rule_is_invalid(step, words):
    found = answer(step)
    assert found["outcome"] == "invalid" and ":8: " in found["error"] and words in found["error"]


@pytest.mark.parametrize(("edition", "outcome"), [("current", "flagged"), ("2014", "clean")])
def test_numbers_are_checked_only_in_the_scenarios_own_edition(edition, outcome):
    script = text(f"{{{REFUSED}, rule: 117.1a}}", "expect: {rule: 117.1a}")
    result = judge("run", "-", "--rules", edition, "--format", "json", input=script)
    assert json.loads(result.stdout)["outcome"] == outcome


def test_judge_play_saves_a_rule_as_it_was_written(tmp_path):
    first, second = tmp_path / "first.yaml", tmp_path / "second.yaml"
    first.write_text(text(f"{{{REFUSED}, rule: [702.16b, 702.10]}}"))
    judge("play", str(first), input=f"save {second}\n")
    result = judge("run", str(second), "--format", "json")
    assert json.loads(result.stdout)["rulings"][0]["uncited"] == ["702.10"]


def test_the_schema_has_both_forms():
    script = text(f"{{{REFUSED}, rule: 702.16}}", "expect: {rule: [702.16b, 601.2c]}")
    jsonschema.validate(YAML(typ="safe").load(script), schema())
