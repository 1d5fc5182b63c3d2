"""What must hold of any play at all, in all three games."""

import json
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st
from loading import load_text
from random_games import quick, scenarios

from judge import games
from judge.referee import run_scenario
from judge.render.catalogue import Catalogue
from judge.render.json import to_data


def run(scenario, script=None, **more):
    (loaded,) = load_text(
        json.dumps(scenario | {"script": scenario["script"] if script is None else script} | more)
    )
    return run_scenario(loaded)


def cards(table):
    views = (card for player in table.players for zone in player.zones.values() for card in zone)
    return Counter((card.owner, card.key) for card in views if not card.token)


def declares(scenario, step):
    verbs = games.vocabulary(scenario["game"]).verbs
    return any(verbs[key].step for key in step if key in verbs)


@quick
@given(scenarios())
def test_no_card_appears_or_vanishes(scenario):
    record = run(scenario)
    assert record.end, record.problem
    assert cards(record.end) == cards(record.start)


@quick
@given(scenarios())
def test_the_same_file_gives_the_same_output(scenario):
    first, second = (to_data(run(scenario), Catalogue(game=scenario["game"])) for _ in range(2))
    assert first == second


@quick
@given(scenarios(), st.data())
def test_an_illegal_action_changes_nothing_and_cites_a_rule(scenario, data):
    script = scenario["script"]
    refused = [ruling for ruling in run(scenario).rulings if ruling.verdict == "illegal"]
    assert all(ruling.rules for ruling in refused)
    timeless = [each.index for each in refused if "at" not in script[each.index]]
    timeless = [index for index in timeless if not declares(scenario, script[index])]
    if timeless:
        index = data.draw(st.sampled_from(timeless))
        before, after = (run(scenario, [*script[:cut], {"stop": True}]).end for cut in (index, index + 1))
        assert after == before or before.priority is None  # Acting closes a declaration that was due.


@quick
@given(scenarios())
def test_implied_passes_can_be_written_out(scenario):
    record = run(scenario, [*scenario["script"], {"stop": True}])
    legal = [step for index, step in enumerate(scenario["script"]) if index not in refusals(record)]
    implied = run(scenario, [*legal, {"stop": True}])
    if refusals(implied) or implied.outcome == "undecided":
        return
    written, passes = [], []
    for event in implied.events:
        if event.kind == "pass":
            passes.append(event.player)
        elif event.ruling:
            written += [{"pass": player} for player in passes]
            written.append({key: value for key, value in legal[event.ruling.index].items() if key != "at"})
            passes = []
    written += [{"pass": player} for player in passes]
    explicit = run(scenario, [*written, {"stop": True}], passes="explicit")
    assert not refusals(explicit)
    assert explicit.end.players == implied.end.players


def refusals(record):
    return {ruling.index for ruling in record.rulings if ruling.verdict == "illegal"}
