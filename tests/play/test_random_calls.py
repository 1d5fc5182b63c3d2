"""What must hold of any table call, in all three games."""

import json
import tempfile
from pathlib import Path

import pytest
from calling import Call
from hypothesis import given
from random_games import TABLES, quick, scenarios

from judge import batch
from judge.referee import options, run_scenario
from judge.scenario.model import Stop
from judge.talk.draft import as_yaml


def opened(scenario):
    """A call at the scenario's position, with none of its steps taken."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "position.yaml")
        path.write_text(json.dumps(scenario | {"script": []}))
        return Call(file=str(path), game=scenario["game"])


def played(scenario):
    call = opened(scenario)
    call.say("\n".join(map(json.dumps, scenario["script"])))
    return call


@quick
@given(scenarios())
def test_undo_restores_the_state(scenario):
    call = opened(scenario)
    states = []
    for step in scenario["script"]:
        before, taken = (call.table, call.verdicts), len(call.session.call.history)
        call.say(json.dumps(step))
        if len(call.session.call.history) > taken:
            states.append(before)
        else:
            assert (call.table, call.verdicts) == before
    for state in reversed(states):
        call.say("undo")
        assert (call.table, call.verdicts) == state


@quick
@given(scenarios())
def test_what_is_saved_replays_to_the_same_state(scenario):
    call = played(scenario)
    (saved,) = batch.load_text(as_yaml(call.session.draft))
    record = run_scenario(saved)
    assert isinstance(saved.script[-1], Stop) or not call.table.stack
    assert [ruling.verdict for ruling in record.rulings] == call.verdicts
    assert record.end == call.table


@quick
@given(scenarios())
def test_whatever_options_lists_is_legal(scenario):
    call = played(scenario)
    table = call.session.table
    listed = [
        option.action
        for seat in table.game.in_order()
        for option in options.legal(
            table.stepper.referee, seat, table.scope().guide.candidates(table.game, seat)
        )
        if option.sure
    ]
    for action in listed:
        pair = action.pairs and (dict(action.pairs) if action.pairs[0][1] else action.pairs[0][0])
        said = call.say(
            json.dumps({"player": action.player, action.verb: pair or action.subject, **action.details})
        )
        assert "✓ LEGAL" in said, said
        call.say("undo")


@pytest.mark.parametrize(
    ("game", "step", "expected"),
    [
        ("wow", "action", "proposes an attack with Crazy Igvand against Warrax"),
        ("calamyths", "attack", "with Oak"),
    ],
)
def test_options_lists_attacks_in_the_other_games(game, step, expected):
    table = TABLES[game]
    setup = table["setup"] | {"battlefield": [table["permanents"][1]]}
    position = {
        "game": game,
        **table["options"],
        "players": {"Ann": setup, "Bob": setup},
        "start": {"step": step},
    }
    assert expected in opened(position).say("options")
