"""What each tool returns, without the protocol."""

import json
import re

import jsonschema
import msgspec
import pytest
from mock_model import serving
from typer.testing import CliRunner

from judge import api
from judge.cli import app
from judge.mcp import worker
from judge.mcp.schemas import schema_of
from judge.mcp.tools import TOOLS

TABLE = (
    "mana: assumed\nplayers:\n  Ann: {hand: [Shock], battlefield: [3/3]}\n  Bob: {hand: [Shock]}\nscript:\n"
)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def call(tool, argument):
    (name,) = TOOLS[tool].arguments.__struct_fields__
    response = worker.respond(tool, {name: argument})
    assert response.error == ""
    result = json.loads(msgspec.json.encode(response.result))
    jsonschema.validate(result, schema_of(TOOLS[tool].result))
    return result


def imported(group, file, text):
    file.write_text(text, encoding="utf-8")
    result = CliRunner().invoke(app, [group, "import", str(file)])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize(
    ("step", "cause", "fix"),
    [
        ("{player: Ann, kast: Shock}", "kast", "cast"),
        ("{player: Ann, cast: Shok}", "Shok", "Shock"),
        ("{player: Anne, cast: Shock}", "Anne", "Ann"),
        ("go_to: upkep", "upkep", "upkeep"),
    ],
)
def test_an_invalid_scenario_has_a_line_a_cause_and_a_fix(step, cause, fix):
    run = call("run_scenario", f"{TABLE}  - {step}\n")
    assert (run["outcome"], run["problem"]["line"], run["problem"]["written"]) == ("invalid", 6, f"- {step}")
    assert re.search(rf"\W{cause}\W.* Did you mean \W{fix}\W", run["problem"]["message"])
    assert "state" not in run


def test_two_scenarios_in_one_call_are_refused():
    run = call("run_scenario", f"{TABLE}  []\n---\n{TABLE}  []\n")
    assert run["outcome"] == "invalid" and "2 scenarios" in run["problem"]["message"]


def test_an_illegal_step_has_its_rules_and_is_pointed_out():
    run = call("run_scenario", TABLE + "  - {player: Bob, cast: Shock, targets: [Ann]}")
    (ruling,) = run["rulings"]
    assert (run["outcome"], ruling["verdict"], ruling["rules"]) == (
        "flagged",
        "illegal",
        ["117.1a", "117.3a"],
    )
    assert ruling["legal_when"] and "line 6" in run["next"]


def test_an_undecided_run_says_what_it_needs():
    run = call("run_scenario", TABLE + "  - {player: Ann, cast: Shock}")
    assert (run["outcome"], run["problem"]["line"]) == ("undecided", 6)
    assert "target" in run["problem"]["message"] and "stopped early" in run["next"]


def test_a_combat_that_is_left_unfinished_is_pointed_out():
    attack = TABLE + "  - {player: Ann, attack: [3/3]}\n"
    assert "go_to" in call("run_scenario", attack)["next"]
    assert "go_to" not in call("run_scenario", attack + "  - go_to: end_of_combat")["next"]


def test_a_long_game_gives_a_short_result_that_keeps_its_refusals():
    run = call(
        "run_scenario",
        "mana: assumed\nplayers: {Ann: {hand: [100 Shock], battlefield: [500 Forest]}, Bob: {life: 300}}\n"
        "script:\n  - {player: Ann, play: Island}\n"
        + "  - {player: Ann, cast: Shock, targets: [Bob]}\n  - resolve: all\n"
        * 100,
    )
    assert len(json.dumps(run)) < 12_000
    assert run["rulings"][0]["verdict"] == "illegal"
    assert "now 100" in run["events"][-1] and any("more events" in each for each in run["events"])
    assert run["state"]["players"]["Ann"] == {
        "life": 20,
        "battlefield": [{"name": "Forest", "types": ["Land"], "count": 500}],
        "graveyard": {"Shock": 100},
        "library": ["40 x unknown"],
    }


def test_an_answer_of_no_keeps_its_value_and_its_scenario_replays():
    answer = call("ask", "I cast Shock on his Exalted Angel. Does it die?")
    assert answer["value"] is False
    assert any("Exalted Angel" in each for each in answer["understood"])
    assert call("run_scenario", answer["scenario"])["state"] == answer["state"]


def test_why_adds_the_steps():
    answer = call("ask", ["I cast Shock on his Grizzly Bears", "does it die?", "why"])
    assert any("704.5g" in each for each in answer["steps"])


@pytest.mark.parametrize("messages", [["I zorblate his Grizzly Bears", "does it die?"], ["a"] * 201])
def test_a_call_that_is_not_followed_is_sent_on_to_run_scenario(messages):
    answer = call("ask", messages)
    assert answer["outcome"] == "unclear" and "value" not in answer
    assert "run_scenario" in answer["next"]


def test_a_bundled_card_needs_no_import():
    card = call("card", "Foudre")
    assert card["faces"][0]["name"] == "Lightning Bolt" and "3 damage" in card["faces"][0]["text"]
    assert "own wording" in card["message"]
    assert '"Shock"' in call("card", "Shok")["message"]
    assert call("card", "unknown")["found"] is False


def test_an_imported_card_has_its_text_its_rulings_and_what_is_unread(tmp_path):
    name, text = "Orla, Tea Brewer", "Flying\nOrla hums a tune."
    printed = {"name": name, "layout": "normal", "types": ["Creature"], "subtypes": ["Elf"], "text": text}
    rulings = [{"date": "2020-01-01", "text": f"Ruling {number}."} for number in range(10)]
    cards = {
        name: [
            printed
            | {
                "type": "Creature — Elf",
                "manaCost": "{G}",
                "power": "1",
                "toughness": "2",
                "rulings": rulings,
            }
        ]
    }
    imported("cards", tmp_path / "cards.json", json.dumps({"meta": {}, "data": cards}))
    card = call("card", name.lower())
    assert card["faces"] == [
        {"name": name, "type": "Creature — Elf", "cost": "{G}", "size": "1/2", "text": text}
    ]
    assert "hums a tune" in card["unread"][0]
    assert (len(card["rulings"]), card["more_rulings"]) == (8, 2)
    assert call("card", "orla")["suggestions"] == [name]


@pytest.mark.parametrize("query", ["702.19", "trample", "does trample need lethal damage on blockers"])
def test_a_rule_is_found_by_number_by_name_or_by_some_of_its_words(query):
    assert ("702.19", False) in [(each["number"], each["official"]) for each in call("rule", query)["rules"]]


@pytest.mark.parametrize("query", ["999.9", "zorblate"])
def test_a_rule_that_is_not_found_is_said_so(query):
    rules = call("rule", query)
    assert rules["found"] is False and query in rules["message"]


def test_the_official_text_is_given_ten_rules_at_a_time(tmp_path):
    first = "\n\n".join(f"100.{place}. Filler." for place in range(1, 13))
    imported(
        "rules",
        tmp_path / "book.txt",
        "A book, effective as of June 19, 2026.\n\n1. Ideas\n100. First\n117. Priority\nGlossary\nCredits\n\n"
        f"1. Ideas\n\n100. First\n\n{first}\n\n117. Priority\n\n117.3. Who goes.\n\n117.3a The host.\n\n"
        "Glossary\n\nTeapot\nA vessel.\n\nCredits\n\nNobody\n",
    )
    assert call("rule", "117.3a")["rules"][0] == {"number": "117.3a", "text": "The host.", "official": True}
    section = call("rule", "100")
    assert len(section["rules"]) == 10 and "100.12" in section["more"]


def test_a_damaged_store_is_an_error_in_words(home):
    home.mkdir()
    (home / "cards.sqlite").write_text("not a database")
    response = worker.respond("card", {"name": "Serra Angel"})
    assert response.result is None and "cards.sqlite" in response.error
    assert "itself failed" not in response.error


def test_a_fault_in_the_judge_is_an_error_and_no_ruling(monkeypatch):
    monkeypatch.setitem(worker.FUNCTIONS, "rule", lambda query: 1 / 0)
    response = worker.respond("rule", {"query": "trample"})
    assert response.result is None and "ZeroDivisionError" in response.error


def test_the_server_never_asks_a_model_of_its_own(monkeypatch):
    with serving(monkeypatch) as model:
        monkeypatch.setenv("JUDGE_MODEL", "mock")
        assert call("ask", ["my opponent zorbles my 2/2, does it die?"])["outcome"] == "unclear"
        assert not model.requests
        api.ask("my opponent zorbles my 2/2, does it die?")
        assert model.requests
