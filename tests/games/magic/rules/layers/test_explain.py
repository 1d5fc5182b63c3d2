"""`judge run --explain`."""

import json

from typer.testing import CliRunner

from judge.cli import app

STOLEN = """
mana: assumed
players:
  Ann: {battlefield: [Dominating Licid, Forest]}
  Bob: {battlefield: [Grizzly Bears, {card: Exalted Angel, face_down: true}]}
script: [{player: Ann, activate: Dominating Licid, targets: [Grizzly Bears]}]
"""


def run(*arguments, text=None):
    result = CliRunner().invoke(app, ["run", *arguments], input=text)
    assert result.exit_code == 0, result.output
    return result.stdout


def answer(name, *cards, text=None):
    options = [word for card in cards for word in ("--explain", card)]
    return json.loads(run(name, "--format", "json", *options, text=text))


def layers(explanation):
    return [(effect["layer"], effect["source"]) for effect in explanation["effects"]]


def test_each_layer_has_its_source():
    (owl,) = answer("humility", "stone owl")["explanations"]
    assert layers(owl) == [
        ("6", "Humility"),
        ("7b", "Humility"),
        ("7c", "Muraganda Petroglyphs"),
        ("7c", None),
    ]
    assert "0/5" in owl["base"] and "flying" in owl["base"]
    assert "4/4" in owl["result"] and "no abilities" in owl["result"]


def test_effects_of_one_layer_come_in_the_order_in_which_they_apply():
    (bears,) = answer("timestamps", "Grizzly Bears")["explanations"]
    assert layers(bears) == [("6", "Humility"), ("6", "Lightning Greaves"), ("7b", "Humility")]
    assert "changes nothing" in bears["effects"][0]["text"]


def test_control_and_types():
    bears, licid = answer("-", "Grizzly Bears", "Dominating Licid", text=STOLEN)["explanations"]
    assert layers(bears) == [("2", "Dominating Licid")]
    assert "controlled by Ann" in bears["effects"][0]["text"]
    assert layers(licid) == [("4", "Dominating Licid"), ("6", "Dominating Licid")]


def test_permanents_that_nothing_changes():
    forest, angel = answer("-", "Forest", "Exalted Angel", text=STOLEN)["explanations"]
    assert layers(forest) == layers(angel) == []
    assert "2/2" in angel["result"]


def test_the_narration_shows_it_with_the_editions_numbers():
    shown = run("humility", "--explain", "Stone Owl", "--rules", "2014")
    assert "Layer 7b" in shown and "Because of its counters, it is 4/4." in shown
    assert "613.6" in shown and "613.8" not in shown


def test_a_name_that_matches_no_permanent_is_a_warning():
    missing = answer("humility", "Stone Awl")
    assert "explanations" not in missing
    assert "Stone Awl" in missing["warnings"][0]
