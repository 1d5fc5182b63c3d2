"""The order of the set-up's lists, the players' names and a blank permanent change no verdict."""

import json
import re
from collections import Counter
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from loading import load_text
from places import ROOT
from random_games import quick, scenarios
from ruamel.yaml import YAML

from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_data

UNORDERED = ("battlefield", "hand", "graveyard", "exile")
NAMES = ("Zoé", "Yann", "Xia", "Will", "Vic", "Uma")
"""Against the alphabet, so that no sorting by name goes unnoticed."""
BLANK = "Blank Stone"
TIMESTAMPED = ("Humility", "Lightning Greaves")
"""Those of the random games whose order on the battlefield is their timestamps, which do matter."""
few = settings(quick, max_examples=quick.max_examples // 4)
"""Each example is played twice, and a refusal is dear: the judge looks for a moment when it is legal."""
LESSONS = sorted((ROOT / "scenarios" / "magic").glob("*.yaml"))


def answer(scenario):
    (loaded,) = load_text(json.dumps(scenario, ensure_ascii=False))
    return to_data(run_scenario(loaded), Catalogue())


def verdicts(data):
    return data["outcome"], [(each["index"], each["verdict"]) for each in data["rulings"]]


def position(data):
    """Seat by seat, in no order."""
    return [
        (player["life"], player["lost"], permanents(player), [sorted(player[zone]) for zone in UNORDERED[1:]])
        for player in data["state"]["players"].values()
    ]


def permanents(player):
    """Which lands paid is the judge's pick, so being tapped is left out."""
    return Counter(str(each | {"tapped": None}) for each in player["battlefield"] if each["name"] != BLANK)


def assert_alike(scenario, variant):
    first, second = answer(scenario), answer(variant)
    assert verdicts(first) == verdicts(second)
    assert position(first) == position(second)


def with_set_ups(scenario, change):
    return scenario | {"players": {name: change(own or {}) for name, own in scenario["players"].items()}}


def renamed(scenario):
    text = json.dumps(scenario, ensure_ascii=False)
    for old, new in zip(scenario["players"], NAMES, strict=False):
        text = re.sub(rf"\b{re.escape(old)}\b", new, text)
    return json.loads(text)


def with_blank(scenario):
    """A land with no ability, which nothing here counts."""
    added = with_set_ups(scenario, lambda own: own | {"battlefield": [BLANK, *own.get("battlefield", ())]})
    return added | {"cards": scenario.get("cards", {}) | {BLANK: {"type": "Land"}}}


@few
@given(scenarios("magic"), st.randoms(use_true_random=False))
def test_the_order_of_the_lists_matters_only_where_an_assumption_says_so(scenario, random):
    def shuffled(own):
        lists = {zone: own[zone] for zone in UNORDERED if zone in own}
        stamped = {zone: [each for each in cards if each in TIMESTAMPED] for zone, cards in lists.items()}
        rest = {zone: [each for each in cards if each not in TIMESTAMPED] for zone, cards in lists.items()}
        return own | {zone: stamped[zone] + random.sample(cards, len(cards)) for zone, cards in rest.items()}

    first, second = answer(scenario), answer(with_set_ups(scenario, shuffled))
    if not any(chain(first["assumptions"], second["assumptions"])):
        assert (verdicts(first), position(first)) == (verdicts(second), position(second))


@few
@given(scenarios("magic"))
def test_other_names_and_a_blank_permanent_change_nothing(scenario):
    assert_alike(scenario, with_blank(renamed(scenario)))


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_ends_alike_with_other_names_and_its_cards_in_another_order(lesson):
    scenario = YAML(typ="safe").load(lesson)

    def backwards(own):
        return own | {zone: own[zone][::-1] for zone in UNORDERED[1:] if zone in own}

    assert_alike(scenario, renamed(with_set_ups(scenario, backwards)))
