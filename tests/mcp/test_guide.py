"""Every example that an assistant is shown gives the result that is shown with it."""

import re

import msgspec
import pytest

from judge.games.magic.vocabulary import STEPS
from judge.mcp.running import run_scenario
from judge.mcp.server import GUIDE
from judge.mcp.tools import INSTRUCTIONS, TOOLS

TEXT = GUIDE.read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```yaml\n([^`]*)```\n\nResult: (.*?)\n\n", TEXT, re.DOTALL)


def quoted(text):
    return re.findall(r"`([^`]+)`", text)


def table_after(words):
    return re.search(r"(?:^\|.*\n)+", TEXT.partition(words)[2], re.MULTILINE)[0]


def test_every_example_has_a_result():
    assert len(EXAMPLES) == TEXT.count("```") // 2 > 0
    assert all(quoted(result) for _, result in EXAMPLES)


@pytest.mark.parametrize(("scenario", "result"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_an_example_gives_its_result(scenario, result):
    run = run_scenario(scenario)
    assert run.outcome in ("clean", "flagged"), run.problem
    assert run.warnings == ()
    sent = msgspec.json.encode(run).decode()
    assert [each for each in quoted(result) if each not in sent] == [], sent
    refused = [each for each in run.rulings if each.verdict in ("illegal", "rejected")]
    assert len(refused) == result.count('"verdict"')


@pytest.mark.parametrize("entry", quoted(table_after("### Unnamed cards")))
def test_each_unnamed_card_can_be_laid_out(entry):
    run = run_scenario(f"players: {{A: {{graveyard: [{entry}]}}, B: {{}}}}\nscript: []")
    assert run.outcome == "clean", run.problem


@pytest.mark.parametrize("step", quoted(table_after("can be a manual step")))
def test_each_manual_step_is_played(step):
    players = "{P: {battlefield: [{card: 2/2, id: Card}]}, B: {}}"
    run = run_scenario(f"players: {players}\nscript: [{step}]")
    assert run.outcome == "clean", run.problem
    assert run.assumptions


@pytest.mark.parametrize(
    ("script", "infraction"),
    [
        ("{move: 2/2, to: graveyard}, {go_to: end}, {player: P, missed: Blood Artist}", "IPG 2.1"),
        ("{player: P, cast: Doom Blade, targets: Blood Artist}, {player: P, noticed: Doom Blade}", "IPG 2.5"),
    ],
)
def test_an_error_at_an_event_comes_with_its_remedy(script, infraction):
    players = "{P: {battlefield: [Blood Artist, 2/2], hand: [Doom Blade]}, B: {}}"
    options = "rel: competitive\nmana: assumed\nchoices: assume"
    run = run_scenario(f"{options}\nplayers: {players}\nscript: [{script}]")
    assert any(infraction in remedy for each in run.rulings for remedy in each.remedies), run


def test_the_steps_of_a_turn_are_the_engines():
    assert tuple(quoted(TEXT.partition("Steps of a turn:")[2].partition("\n\n")[0])) == STEPS


def test_the_example_in_the_tools_description_is_played():
    (example,) = (each for each in TOOLS["run_scenario"].description.split("\n\n") if "\nscript:" in each)
    run = run_scenario(example)
    assert (run.outcome, run.state.players["Opponent"].life) == ("clean", 5)


def test_no_description_is_so_long_that_a_client_would_cut_it():
    assert max(map(len, (INSTRUCTIONS, *(tool.description for tool in TOOLS.values())))) <= 2048
