"""Runs a scenario written in a test, and gives the JSON answer."""

import json
import textwrap

from loading import load_text

from judge.kernel.errors import Invalid
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_json


def play(text):
    """Rendering the answer also proves that each of its messages has its words."""
    (scenario,) = load_text(textwrap.dedent(text))
    assert not isinstance(scenario, Invalid), Catalogue().text(scenario.problem.cause)
    record = run_scenario(scenario)
    return json.loads(to_json(record, Catalogue(game=record.game)))


def clean(text):
    """Play a scenario whose own `expect` steps and `ruling` annotations are the assertions."""
    assert "expect" in text or "ruling" in text, "this scenario asserts nothing"
    answer = play(text)
    refused = [each for each in answer["rulings"] if each["verdict"] not in ("legal", "upheld")]
    assert answer["outcome"] == "clean", (answer["error"], answer["failed_expectations"], refused)
    assert not answer["warnings"]
    return answer
