"""Hundreds of like triggers are all in the record, and are told once."""

import pytest

from judge import api
from judge.referee import run_scenario
from judge.render import json
from judge.render.catalogue import Catalogue
from judge.render.story import Line, Stack, story

TEXT = """
mana: assumed
choices: assume
cards:
  Host: {power: 1, toughness: 1, text: "Whenever another creature enters, target player gains 1 life."}
  Muster: {type: Sorcery, cost: "{X}", text: Create X 1/1 white Soldier creature tokens.}
players: {Ann: {battlefield: [Host], hand: [Muster]}, Bob: {}}
script: [{player: Ann, cast: Muster, x: 100}]
"""


@pytest.fixture(scope="module")
def record():
    return run_scenario(api.loads(TEXT)[0])


def test_each_priority_has_the_whole_stack_and_shares_its_bottom(record):
    stacks = [event.stack for event in record.events if event.message.key == "priority.resolved"]
    assert [len(list(stack)) for stack in stacks] == list(range(100, -1, -1))
    assert stacks[0].below.below is stacks[1].below


def test_the_story_counts_what_it_leaves_out(record):
    beats = list(story(record.events))
    lines = [Catalogue().text(beat.message) for beat in beats if isinstance(beat, Line)]
    told = sum("gains 1 life" in line for line in lines)
    _, resolutions = (int(line.split()[3]) for line in lines if line.startswith("The same happens"))
    assert told + resolutions == 100 and len(lines) < 40
    tallest = max((beat for beat in beats if isinstance(beat, Stack)), key=lambda beat: len(beat.items))
    assert (len(tallest.shown), Catalogue().text(tallest.rest)) == (8, "… and 92 more")


def test_verbose_leaves_nothing_out(record):
    assert sum(isinstance(beat, Line) and beat.kind == "life" for beat in story(record.events, True)) == 100


def test_without_events_the_rest_of_the_answer_is_the_same():
    (scenario,) = api.loads(TEXT)
    assert api.run(scenario, events=False).data == api.run(scenario).data | {"events": []}


def test_too_many_names_are_cut_to_the_top_of_each_stack(record, monkeypatch):
    monkeypatch.setattr(json, "MOST_STACK_NAMES", 2100)
    tall = next(event for event in json.to_data(record, Catalogue())["events"] if "stack_size" in event)
    assert (tall["stack"], tall["stack_size"]) == (["Host"] * 10, 100)
