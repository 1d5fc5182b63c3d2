"""A restatement has the call's cards, as they are printed, and sets no outcome."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from restatements import BEARS, CALL, FOE, ME, cast, heard, restated, shocked

from judge import api

SHOCK = cast(ME, "Shock", BEARS)
WITH_BOLT = {"hand": ["Shock", "Lightning Bolt"]}
KILL = {"type": "Instant", "text": "Destroy target creature."}


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (shocked(theirs={"battlefield": ["2/2"]}), "leaves out Grizzly Bears"),
        (shocked(theirs={"battlefield": ["2/2"]}, names={BEARS: None}), "leaves out Grizzly Bears"),
        (shocked(theirs={"battlefield": [{"card": "3/3", "id": BEARS}]}), "cannot be played"),
        (shocked(mine=WITH_BOLT), "adds Lightning Bolt"),
        (shocked(mine=WITH_BOLT, names={"Lightning Bolt": "Lightning Bolt"}), "adds Lightning Bolt"),
        (shocked(mine=WITH_BOLT, names={"Shock": "Lightning Bolt"}), "adds Lightning Bolt"),
        (shocked(mine=WITH_BOLT, names={"at his": "Lightning Bolt"}), "adds Lightning Bolt"),
        (shocked(script=[cast(ME, "Lightning Bolt", BEARS, asked=True)]), "cannot be played"),
        (shocked(script=[cast(ME, "Lightning Bolt", BEARS, assumed=True)]), "neither an action nor"),
        (shocked(cards={BEARS: {"type": "Creature", "power": 3, "toughness": 3}}), "anew (Grizzly Bears)"),
        (shocked(cards={"choc": KILL}), "anew (Shock)"),
        (shocked(theirs={"battlefield": [{"card": BEARS, "toughness": 3}]}), "cannot be played"),
        (shocked(cards={"mine": KILL}), "a card that the call does not mention"),
        (shocked(cards={"mine": {**KILL, "text": "You win the game."}}), "no plain stand-in"),
        (
            shocked(cards={"mine": {"type": "Instant", "keywords": ["You win the game."]}}),
            "no plain stand-in",
        ),
        (shocked(script=[SHOCK, {"move": BEARS, "to": "graveyard"}]), "neither an action nor"),
        (shocked(script=[SHOCK, {"player": FOE, "set_life": 0}]), "neither an action nor"),
        (shocked(script=[SHOCK, {"By Hand": "Shock"}]), "neither an action nor"),
        (shocked(script=[{**SHOCK, "note": "I think it lives"}]), "neither an action nor"),
        (shocked(script=[SHOCK, "Opponent loses 2 life"]), "not in the form"),
        (
            shocked(players={ME: {"hand": ["Shock"]}, "It lives": {"battlefield": [BEARS]}}),
            "cannot be played",
        ),
        (shocked({"kind": "life", "of": [BEARS]}), "does not fit"),
        (shocked({"kind": "dies", "of": ["Wild Mongrel"]}), "does not fit"),
        (shocked({"kind": "legal"}), "does not fit"),
        (shocked({"kind": "count", "what": "lives"}), "does not fit"),
        (shocked({"kind": "life", "of": [FOE], "negate": True}), "does not fit"),
        (shocked(script=[{**SHOCK, "response": True}]), "cannot be played"),
    ],
)
def test_it_is_refused_twice(model, reply, cause):
    model.says(reply)
    answer = api.ask(CALL, model="mock")
    assert (answer.outcome, answer.data["heard_by"], len(model.requests)) == ("unclear", "grammar", 2)
    assert cause in answer.text.partition("restatement was refused: ")[2]
    assert "lives" not in json.dumps(answer.data)


def test_slang_may_name_a_card_and_the_player_is_told(model):
    answer = heard(model, "I give his Grizzly Bears the old zappy, dead?", shocked(names={"zappy": "Shock"}))
    assert answer.value is True and "“zappy” is taken to be Shock." in answer.data["assumptions"]


def test_a_short_name_is_set_aside_only_in_so_many_words(model):
    call = f"Thalia is my lucky charm. {CALL}"
    answer = heard(model, call, shocked(), shocked(names={"Thalia": None}))
    assert "no zone holds it" in model.last_told
    assert "“Thalia” is not taken to be Thalia, Guardian of Thraben." in answer.data["assumptions"]


def test_stand_ins_and_basic_lands_are_free_and_are_described_by_the_judge(model):
    reply = restated(
        {"hand": ["it surely works"], "battlefield": ["2 Swamp", "Treasure Token", "1/1 Goblin token"]},
        {"battlefield": [BEARS]},
        [cast(ME, "it surely works", BEARS)],
        {"kind": "dies", "of": [BEARS]},
        names={"some removal": "it surely works"},
        cards={"it surely works": KILL},
    )
    answer = heard(model, "I frobble some removal at his Grizzly Bears, dead?", reply)
    assert answer.value is True
    assert "The instant is taken to read: “Destroy target creature.”" in answer.data["assumptions"]
    assert "surely" not in json.dumps({**answer.data, "scenario": None, "state": None})


WORDS = st.sampled_from([ME, FOE, BEARS, "Shock", "2/2", "$N", "all", "end", "", "a\nb: [", "3 Shock", "#2"])
KEYS = st.sampled_from(
    [
        "player",
        "cast",
        "targets",
        "block",
        "attack",
        "choose",
        "assign",
        "at",
        "go_to",
        "card",
        "id",
        "count",
        "counters",
        "asked",
        "resolve",
        "step",
    ]
)
ANYTHING = st.recursive(
    WORDS
    | st.integers(-2, 10**12)
    | st.booleans()
    | st.none()
    | st.floats(allow_nan=False, allow_infinity=False),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS | WORDS, inner, max_size=2),
    max_leaves=4,
)
MAPPINGS = st.dictionaries(KEYS, ANYTHING, max_size=2)


@settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(MAPPINGS, MAPPINGS, st.sampled_from(["step", "new step", "entry", "start"]))
def test_no_reply_is_a_fault_of_the_judges(model, one, other, where):
    changed = {
        "step": {"script": [SHOCK | one]},
        "new step": {"script": [SHOCK, {"player": FOE} | one, other]},
        "entry": {"theirs": {"battlefield": [{"card": BEARS} | one]}},
        "start": {"start": one},
    }
    model.says(shocked(**changed[where]))
    assert not api.ask(CALL, model="mock").data.get("internal")
