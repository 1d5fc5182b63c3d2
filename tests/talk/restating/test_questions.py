"""Each kind of question is measured by the engine, and only where nothing left open could change it."""

import pytest
from restatements import BEARS, CALL, FOE, ME, cast, heard, restated, shocked

ARTIST, THALIA, TRAMPLER = "Blood Artist", "Thalia, Guardian of Thraben", "5/5 with trample"


def about(*cards):
    return f"I frobble {' and '.join(cards) or 'things'}, well?"


def same(answer, value):
    return (answer.outcome, type(answer.value), answer.value) == ("answered", type(value), value)


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ({"kind": "legal"}, True),
        ({"kind": "dies", "of": [BEARS]}, True),
        ({"kind": "dies", "of": [BEARS, THALIA]}, False),
        ({"kind": "dies", "of": [BEARS, THALIA], "pick": True}, BEARS),
        ({"kind": "dies", "of": [BEARS], "negate": True}, False),
        ({"kind": "dies", "of": [BEARS], "sides": [FOE, ME]}, FOE),
        ({"kind": "survives", "of": [THALIA]}, True),
        ({"kind": "zone", "of": [BEARS]}, "graveyard"),
        ({"kind": "zone", "of": [BEARS], "equals": "exile"}, False),
        ({"kind": "owner", "of": [BEARS]}, FOE),
        ({"kind": "controller", "of": [ARTIST]}, ME),
        ({"kind": "size", "of": [THALIA]}, "3/2"),
        ({"kind": "power", "of": [THALIA]}, 3),
        ({"kind": "toughness", "of": [THALIA], "at_most": 1}, False),
        ({"kind": "counters", "of": [THALIA], "what": "+1/+1"}, 1),
        ({"kind": "has", "of": [THALIA], "what": "first strike"}, True),
        ({"kind": "has", "of": [THALIA], "what": "flying"}, False),
        ({"kind": "has", "of": [THALIA], "what": "Legendary"}, True),
        ({"kind": "has", "of": [THALIA], "what": "black"}, False),
        ({"kind": "has", "of": [THALIA], "what": "tapped"}, False),
        ({"kind": "has", "of": [THALIA], "what": "attached"}, False),
        ({"kind": "has", "of": [THALIA], "what": "summoning sick"}, False),
        ({"kind": "mana_value", "of": ["Shock"]}, 1),
        ({"kind": "cost", "of": ["Shock"]}, 2),
        ({"kind": "cost", "of": [FOE]}, 3),
        ({"kind": "triggers", "of": [ARTIST]}, 1),
        ({"kind": "triggers", "of": [ARTIST], "at_least": 1}, True),
        ({"kind": "resolves", "of": ["Shock"]}, True),
        ({"kind": "countered", "of": ["Shock"]}, False),
        ({"kind": "first"}, "Think Twice"),
        ({"kind": "first", "of": ["Shock", ARTIST], "equals": "Shock"}, True),
        ({"kind": "last", "what": "player"}, ME),
        ({"kind": "life", "of": [FOE]}, 19),
        ({"kind": "life_gained", "of": [ME], "by": [ARTIST]}, 1),
        ({"kind": "life_lost", "of": [FOE], "by": ["Shock"]}, 0),
        ({"kind": "poison", "of": [FOE]}, 0),
        ({"kind": "damage", "of": [BEARS]}, 2),
        ({"kind": "damage", "by": ["Shock"], "what": "combat"}, 0),
        ({"kind": "draws", "of": [ME, FOE], "pick": True}, FOE),
        ({"kind": "count", "of": [FOE], "what": "creature"}, 1),
        ({"kind": "count", "of": [FOE], "zone": "graveyard", "what": "noncreature"}, 1),
        ({"kind": "count", "zone": "graveyard", "what": "Shock"}, 1),
        ({"kind": "moved", "what": "die creature"}, 1),
        ({"kind": "moved", "of": [BEARS], "what": "sacrifice"}, 0),
        ({"kind": "created", "of": [ME]}, 0),
        ({"kind": "loses", "of": [FOE]}, False),
        ({"kind": "wins", "of": [ME]}, False),
        ({"kind": "priority"}, ME),
        ({"kind": "what_happens"}, None),
    ],
    ids=str,
)
def test_a_kind_of_question(model, question, value):
    reply = restated(
        {"hand": ["Shock"], "battlefield": [ARTIST]},
        {"hand": ["Think Twice"], "battlefield": [BEARS, {"card": THALIA, "counters": {"+1/+1": 1}}]},
        [
            cast(ME, "Shock", BEARS, asked=True),
            cast(FOE, "Think Twice", response=True),
            {"player": ME, "choose": FOE, "for": ARTIST},
        ],
        question,
    )
    answer = heard(model, about("Shock", ARTIST, BEARS, THALIA, "Think Twice"), reply)
    assert same(answer, value), answer.text
    assert "In response: your opponent casts Think Twice." in answer.data["understood"]


def combat(blockers, question, attacker=TRAMPLER, more=(), **keys):
    script = [
        {"player": ME, "attack": [attacker]},
        {"player": FOE, "block": dict.fromkeys(blockers, attacker)},
    ]
    return restated(
        {"battlefield": [attacker]}, {"battlefield": blockers}, [*script, *more], question, **keys
    )


@pytest.mark.parametrize(
    ("reply", "value"),
    [
        (combat(["2/2", "1/1"], {"kind": "most_damage", "of": [FOE]}), 2),
        (combat(["2/2", "1/1"], {"kind": "dies", "of": ["2/2", "1/1"]}, "3/3"), True),
        (combat(["creature"], {"kind": "life", "of": [FOE]}, "3/3"), 20),
        (combat([], {"kind": "loses", "of": [FOE], "search": "fewest"}, "$N/$N"), 20),
        (combat(["4/4"], {"kind": "survives", "of": ["4/4"], "search": "most"}, "$N/$N"), 3),
        (
            combat(
                ["2/2"],
                {"kind": "legal"},
                more=[{"player": ME, "assign": {TRAMPLER: {"2/2": 1, FOE: 4}}, "asked": True}],
            ),
            False,
        ),
        (
            restated(
                {"battlefield": [{"card": "4/4", "commander": True}]},
                {},
                [{"player": ME, "attack": ["4/4"]}],
                {"kind": "commander_damage", "of": [FOE]},
            ),
            4,
        ),
        (
            restated(
                {"battlefield": ["2 Forest"]},
                {},
                [{"player": ME, "activate": "Forest", "times": 2}],
                {"kind": "mana", "of": [ME]},
            ),
            2,
        ),
        (restated({}, {"hand": ["instant"]}, [cast(FOE, "instant", asked=True)], {"kind": "legal"}), True),
        (
            restated(
                {"hand": ["land"]},
                {"hand": ["instant"]},
                [{"player": ME, "play": "land"}, cast(FOE, "instant", asked=True, response=True)],
                {"kind": "legal"},
            ),
            False,
        ),
        (
            restated(
                {"hand": ["sorcery"]},
                {},
                [cast(ME, "sorcery"), {"pass": ME}, {"stop": True}],
                {"kind": "priority"},
            ),
            FOE,
        ),
    ],
)
def test_an_example_made_of_stand_ins(model, reply, value):
    assert same(heard(model, about(), reply), value)


def test_tokens_are_counted(model):
    reply = restated(
        {"battlefield": ["Sliver Queen"]},
        {},
        [{"player": ME, "activate": "Sliver Queen", "times": 2}],
        {"kind": "created", "of": [ME], "what": "Sliver token"},
    )
    assert same(heard(model, about("Sliver Queen"), reply), 2)


def test_a_count_may_start_at_a_step(model):
    script = [cast(ME, "Shock", FOE), cast(ME, "Shock", FOE, count_from=True)]
    reply = shocked({"kind": "damage", "of": [FOE]}, script, {"hand": ["2 Shock"]})
    assert same(heard(model, CALL, reply), 2)


def test_a_look_up(model):
    answer = heard(model, about("Shock"), {"question": {"kind": "card_text", "of": ["Shock"]}})
    assert "2 damage" in answer.text and answer.data["scenario"] is None
    assert heard(model, about(), {"question": {"kind": "rule", "what": "ward"}}).rules == ("702.21",)


def test_an_illegal_step_in_question_is_a_no_with_its_rule(model):
    mine, theirs = {"hand": ["Shock"]}, {"battlefield": ["2/2 with shroud"]}
    script = [cast(ME, "Shock", "2/2 with shroud", asked=True)]
    answer = heard(
        model, about("Shock"), restated(mine, theirs, script, {"kind": "dies", "of": ["2/2 with shroud"]})
    )
    assert same(answer, False) and "702.18a" in answer.rules and len(model.requests) == 1


def test_a_step_that_may_be_miswritten_is_sent_back_once(model):
    slip = shocked({"kind": "legal"}, [cast(ME, "Shock", BEARS, FOE, asked=True)])
    assert same(
        heard(model, CALL, slip, shocked({"kind": "legal"}, [cast(ME, "Shock", BEARS, asked=True)])), True
    )
    assert same(heard(model, CALL, slip), False)
    assert len(model.requests) == 4


@pytest.mark.parametrize(
    ("cards", "reply", "asks"),
    [
        (
            ["Shock", BEARS],
            shocked(script=[{"player": ME, "track_mana": True}, cast(ME, "Shock", BEARS)]),
            "one step is illegal",
        ),
        (
            ["Shock", BEARS],
            shocked(
                {"kind": "life", "of": [FOE]},
                [{"player": ME, "track_mana": True}, cast(ME, "Shock", FOE, asked=True)],
            ),
            "one step is illegal",
        ),
        (
            ["Shock", BEARS, ARTIST],
            shocked({"kind": "life", "of": [FOE]}, mine={"hand": ["Shock"], "battlefield": [ARTIST]}),
            "have to choose",
        ),
        ([], combat(["2/2", "1/2"], {"kind": "dies", "of": ["2/2"]}, "3/3"), "have to choose"),
        ([], combat(["creature"], {"kind": "dies", "of": ["3/3"]}, "3/3"), "How big"),
    ],
)
def test_no_value_comes_of_an_illegal_story_or_an_open_fact(model, cards, reply, asks):
    answer = heard(model, about(*cards), reply)
    assert (answer.outcome, answer.value, len(model.requests)) == ("needs", None, 2)
    assert asks in answer.text


def test_an_open_choice_that_changes_nothing_is_no_obstacle(model):
    reply = shocked({"kind": "triggers", "of": [ARTIST]}, mine={"hand": ["Shock"], "battlefield": [ARTIST]})
    assert same(heard(model, about("Shock", BEARS, ARTIST), reply), 1)


def test_hidden_cards_are_tried_several_ways(model):
    reply = shocked(
        {"kind": "zone", "of": [BEARS]}, [cast(ME, "Path to Exile", BEARS)], {"hand": ["Path to Exile"]}
    )
    answer = heard(model, about("Path to Exile", BEARS), reply)
    assert same(answer, "exile") and "library" not in " ".join(answer.data["understood"])
