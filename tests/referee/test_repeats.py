"""`repeat` ends where its steps, written out, would."""

import json

import pytest
from loading import load_text
from playing import clean, play

from judge.kernel.errors import Invalid
from judge.record import Ruling
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.story import Line, story
from judge.teaching.lesson import prepare

USE = [{"player": "Ann", "activate": "Engine"}, {"resolve": "all"}]


def scenario(engine, script, watcher="Reach", hand="", life=20, counters=None):
    cards = {
        "Engine": {"power": 1, "toughness": 150, "text": engine},
        "Watcher": {"power": 2, "toughness": 2, "text": watcher},
        "Finale": {"type": "Instant", "cost": "{X}", "text": hand or "You gain X life."},
    }
    field = [{"card": "Engine", "counters": counters or {}}, "Watcher"]
    players = {"Ann": {"battlefield": field, "hand": ["Finale"], "life": life}, "Bob": {"life": 140}}
    return json.dumps({"cards": cards, "players": players, "script": script}, ensure_ascii=False)


def loop(times, steps=USE, **more):
    return {"repeat": times, "steps": steps, **more}


def was_shortened(answer):
    return any("MTR 4.4" in event.get("rules", ()) for event in answer["events"])


GAIN = "{0}: You gain 1 life."
ELF = "{0}: Create a 1/1 green Elf creature token."
ON_GAIN = "Whenever you gain life, "
FINALE = [{"player": "Ann", "cast": "Finale", "x": 0}]
LOOPS = {
    "life": {"engine": GAIN},
    "counters": {"engine": GAIN, "watcher": ON_GAIN + "put a +1/+1 counter on Watcher."},
    "pump": {"engine": "{0}: Engine gets +1/+2 and gains flying until end of turn."},
    "shrinking to death": {"engine": "{0}: Engine gets +1/-1 until end of turn."},
    "damage to death": {"engine": "{0}: Engine deals 1 damage to itself."},
    "life runs out": {"engine": "Pay 2 life: Put a charge counter on Engine.", "life": 251},
    "counters run out": {
        "engine": "Remove a charge counter from Engine: You gain 3 life.",
        "counters": {"charge": 133},
    },
    "a dip within the round": {"engine": "Pay 50 life: You gain 49 life.", "life": 170},
    "the opponent dies": {"engine": "{0}: Each opponent loses 1 life."},
    "from a threshold on": {
        "engine": GAIN,
        "watcher": ON_GAIN + "if you have 111 or more life, each opponent loses 1 life.",
    },
    "at one number only": {
        "engine": GAIN,
        "watcher": ON_GAIN + "if you have exactly 123 life, each opponent loses 7 life.",
    },
    "a state trigger": {
        "engine": "{0}: Put a charge counter on Engine.\n"
        "When there are 100 or more charge counters on Engine, sacrifice it."
    },
    "two moving numbers": {
        "engine": GAIN,
        "watcher": ON_GAIN + "if an opponent has more life than you, put a +1/+1 counter on Watcher.",
    },
    "the turn's total": {
        "engine": GAIN,
        "hand": "Each opponent loses life equal to the amount of life you gained this turn.",
        "after": FINALE,
    },
    "every third round": {
        "engine": "{0}: Put a charge counter on Engine. Then if there are three or more charge counters on "
        "Engine, remove three charge counters from it and you gain 5 life."
    },
    "a token that comes and goes": {
        "engine": "{0}: Create a 0/0 green Germ creature token.",
        "watcher": "Whenever another creature dies, you gain 1 life.",
    },
    "a card that comes and goes": {
        "engine": "{0}: Exile Engine, then return it to the battlefield under its owner's control.",
        "watcher": "Whenever another creature enters, you gain 1 life.",
    },
    "tokens": {"engine": ELF, "watcher": "Whenever another creature enters, you gain 1 life."},
    "tokens that are counted": {
        "engine": ELF,
        "watcher": "Whenever another creature enters, if you control 90 or more creatures, you gain 1 life.",
    },
    "tokens that are due to go": {
        "engine": f"{ELF} It gains haste until end of turn. "
        "Sacrifice it at the beginning of the next end step.",
        "watcher": "Whenever another creature dies, you gain 1 life.",
        "after": [{"player": "Ann", "attack": ["200 Elf Token"]}, {"go_to": "end"}],
    },
    "tokens that entered this turn": {
        "engine": ELF,
        "hand": "Put a +1/+1 counter on each creature that entered this turn.",
        "after": FINALE,
    },
    "tokens that each pump another": {
        "engine": ELF,
        "watcher": "Whenever another creature enters, Watcher gets +1/+0 and gains haste until end of turn.",
    },
    "tokens under an anthem": {"engine": ELF, "watcher": "Other creatures you control get +1/+1."},
    "mana": {"engine": "{0}: Add {G}{U}.", "after": [{"player": "Ann", "cast": "Finale", "x": 333}]},
}


@pytest.mark.parametrize("name", LOOPS)
def test_a_shortcut_ends_where_every_round_played_would(name):
    table = dict(LOOPS[name])
    after = table.pop("after", [])
    short = play(scenario(script=[loop(200), *after], **table))
    long = play(scenario(script=USE * 200 + after, **table))
    assert short["outcome"] != "undecided", short["error"]
    assert was_shortened(short) and short["state"] == long["state"]
    if short["outcome"] == "flagged":
        first = next(each for each in long["rulings"] if each["verdict"] == "illegal")
        assert short["rulings"][0]["reason"].startswith(first["reason"])
        assert f"round {first['index'] // 2 + 1} of 200" in short["rulings"][0]["reason"]


def test_a_million_rounds_have_one_ruling_with_the_index_of_their_step():
    answer = clean(scenario(GAIN, [USE[1], loop(10**6), {"expect": {"life": {"Ann": 10**6 + 20}}}]))
    assert [(each["index"], each["player"], each["verdict"]) for each in answer["rulings"]] == [
        (1, "Ann", "legal")
    ]
    assert len(answer["events"]) < 1000


def test_a_spell_can_be_cast_a_million_times_and_each_counts():
    rebound = [{"player": "Ann", "cast": "Finale", "x": 0}, USE[1]]
    engine = "{0}: You gain 1 life for each spell you've cast this turn."
    script = [loop(10**6, rebound), *USE, {"expect": {"life": {"Ann": 10**6 + 20}}}]
    clean(scenario(engine, script, hand="Return Finale to its owner's hand."))


def test_loops_nest():
    clean(scenario(GAIN, [loop(1000, [loop(1000), *USE]), {"expect": {"life": {"Ann": 1_001_020}}}]))


def test_a_million_mana_can_be_spent_or_lost():
    spend = [{"player": "Ann", "cast": "Finale", "x": 900_000}, {"go_to": "end"}]
    answer = clean(scenario("{0}: Add {G}.", [loop(10**6), *spend, {"expect": {"life": {"Ann": 900_020}}}]))
    assert any("100000 × {G}" in event["text"] for event in answer["events"])


def test_the_end_of_the_game_ends_the_loop_and_is_no_fault():
    answer = clean(
        scenario("{0}: Each opponent loses 3 life.", [loop(10**6), {"expect": {"life": {"Bob": -1}}}])
    )
    assert "The game ends in round 47 of 1000000, and the loop with it." in str(answer["events"])


@pytest.mark.parametrize(
    "repeat",
    [loop(9, ruling="illegal"), loop(9, [USE[0] | {"ruling": "illegal"}, USE[1]])],
    ids=["on the loop", "on its step"],
)
def test_an_illegal_round_ends_the_loop_and_the_script_goes_on(repeat):
    clean(scenario("{T}: You gain 1 life.", [repeat, *FINALE, {"expect": {"life": {"Ann": 21}}}]))
    assert play(scenario(GAIN, [repeat]))["outcome"] == "flagged"


MAY = ON_GAIN + "you may put a +1/+1 counter on Watcher."
YES = {"player": "Ann", "choose": True}


@pytest.mark.parametrize("steps", [[*USE, YES], [YES, *USE], [USE[0], YES, USE[1]]])
def test_each_round_has_its_own_answers(steps):
    clean(scenario(GAIN, [loop(5000, steps), {"expect": {"cards": {"Watcher": {"power": 5002}}}}], MAY))


def test_the_answers_of_rounds_that_never_came_are_dropped_and_later_ones_offered():
    script = [loop(3, [USE[0], YES, USE[1]], ruling="illegal"), FINALE[0] | {"x": 0}]
    clean(scenario("{T}: You gain 1 life.", script, MAY))


def test_an_answer_that_no_round_asks_for_is_one_warning():
    assert len(play(scenario(GAIN, [loop(10**6, [*USE, YES])]))["warnings"]) == 1


def test_a_loop_that_makes_objects_has_the_limit_on_cards():
    clean(scenario(ELF, [loop(3000), {"expect": {"zones": {"Ann": {"battlefield": 3002}}}}]))
    answer = play(scenario(ELF, [loop(10**6)]))
    assert answer["outcome"] == "undecided" and "limit of 20000" in answer["error"]


def test_a_loop_that_changes_its_earlier_tokens_is_played_round_by_round():
    watcher = "Whenever another creature enters, put a +1/+1 counter on each creature you control."
    short, long = (play(scenario(ELF, script, watcher)) for script in ([loop(50)], USE * 50))
    assert not was_shortened(short) and short["state"] == long["state"]


def test_a_loop_that_runs_out_before_that_limit_is_illegal():
    engine = "Pay 1 life: Create a 1/1 green Elf creature token."
    assert play(scenario(engine, [loop(10**6)], life=40))["state"]["players"]["Ann"]["lost"]


def test_a_round_that_never_resolves_is_told_how_to():
    assert "`resolve: all`" in play(scenario(GAIN, [loop(10**6, USE[:1])]))["error"]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"repeat": 3}, "no steps"),
        (loop(0), "0"),
        (loop(2, [{"stop": True}]), "`stop` cannot be repeated"),
        (loop(2, [USE[0] | {"before": "draw"}]), "`before` cannot be repeated"),
        (loop(10**6, [YES]), "limit"),
    ],
)
def test_a_loop_that_is_badly_written_is_invalid(step, cause):
    (fault,) = load_text(scenario(GAIN, [step]))
    assert isinstance(fault, Invalid) and cause in Catalogue().text(fault.problem.cause)


def test_like_rounds_are_told_once_and_filmed_once():
    (loaded,) = load_text(scenario(ELF, [loop(25)]))
    beats = list(story(run_scenario(loaded).events))
    lines = [Catalogue().text(beat.message) for beat in beats if isinstance(beat, Line)]
    assert [line for line in lines if line.startswith("Round")] == [
        "Round 1.",
        "Rounds 2 to 24 go the same way.",
        "Round 25.",
    ]
    moments = prepare(loaded).moments
    assert len(moments) < 12 and len(moments[-1].table.players[0].zones["battlefield"]) == 27
    assert not any(isinstance(beat, Ruling) for beat in beats)
