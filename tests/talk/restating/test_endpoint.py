"""When a model is asked, what it is sent, and what comes of each fault."""

import json
import subprocess
import sys

import jsonschema
import pytest
from mock_model import KEY, SILENCE, MockModel, Raw
from restatements import CALL, heard, shocked
from typer.testing import CliRunner

from judge import api
from judge.cli import app

CLEAR = "I cast Shock on his Grizzly Bears. Does it die?"


def judge(*arguments, stdin=None):
    result = CliRunner().invoke(app, list(arguments), input=stdin, catch_exceptions=False)
    return result.exit_code, " ".join(result.output.split())


def test_it_is_off_unless_it_is_named(model, monkeypatch):
    assert api.ask(CALL).outcome == "unclear"
    monkeypatch.setenv("JUDGE_MODEL", "mock")
    assert api.ask(CALL, model="").outcome == "unclear"
    assert not model.requests
    model.says(shocked())
    assert api.ask(CALL).value is True


@pytest.mark.parametrize("call", [CLEAR, "I attack with a creature and he blocks with a 3/3. Does mine die?"])
def test_it_is_asked_only_about_an_unclear_call(model, call):
    answer = api.ask(call, model="mock")
    assert (answer.data["heard_by"], model.requests) == ("grammar", [])
    assert answer.data == api.ask(call).data


def test_a_clear_call_does_not_load_httpx():
    code = f"import sys; from judge import api; api.ask({CLEAR!r}, model='m'); print('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "False\n"


def test_the_request_has_the_call_the_cards_and_the_schema(model):
    heard(model, ["my secret plan", "undo", CALL], shocked())
    ((path, authorization, body),) = model.requests
    assert (path, authorization, body["model"]) == ("/v1/chat/completions", f"Bearer {KEY}", "mock")
    assert CALL in model.last_told and "secret plan" not in model.last_told
    assert "Grizzly Bears | {1}{G} | Creature Bear | 2/2" in model.last_told and "2 damage" in model.last_told
    jsonschema.validate(shocked(), body["response_format"]["json_schema"]["schema"])
    assert KEY not in json.dumps(body)


def test_the_answer_is_the_engines_and_says_who_heard_it(model):
    model.says(f"<think>{{No}}</think>The bears survive!\n```json\n{json.dumps(shocked())}\n```")
    code, said = judge("ask", "--model", "mock", CALL)
    assert code == 0 and said.startswith("Yes. Grizzly Bears dies.") and "704.5g" in said
    assert "A language model (mock) restated this call" in said
    assert "You cast Shock, targeting Grizzly Bears." in said and "survive" not in said
    assert json.loads(judge("ask", "--model", "mock", "--format", "json", CALL)[1])["heard_by"] == "model"


def test_the_answer_is_in_the_calls_language(model):
    answer = heard(model, "je frobble Choc sur ses Grizzlis, ils y passent ?", shocked())
    assert answer.text.startswith("Oui.") and "Un modèle de langage" in answer.data["notes"][0]


@pytest.mark.parametrize(
    ("reply", "cause", "requests"),
    [
        (Raw(401, f'{{"error": "bad key {KEY}"}}'.encode()), "refused the key (HTTP 401)", 1),
        (Raw(429), "no more requests for now (HTTP 429)", 1),
        (Raw(500, KEY.encode()), "HTTP 500", 1),
        (Raw(307), "HTTP 307", 1),
        (Raw(200, b"<html>"), "chat completion", 1),
        (Raw(200, b'{"choices": []}'), "chat completion", 1),
        (Raw(200, b" " * 1_100_000), "chat completion", 1),
        (f"They die. {KEY}", "not in the form", 2),
        ({**shocked(), "answer": KEY}, "not in the form", 2),
        ({}, "not in the form", 2),
        ('{"a":' * 3000 + "1" + "}" * 3000, "not in the form", 2),
        ({"cannot": {"why": "meaningless", "words": "frobble"}}, "make sense of “frobble”", 1),
        ({"cannot": {"why": "missing", "words": KEY}}, "for lack of a fact.", 1),
        ({"cannot": {"why": "unsupported"}}, "no way to restate", 1),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_fault_gives_the_grammars_reply_with_its_cause(model, reply, cause, requests):
    model.says(reply)
    answer, alone = api.ask(CALL, model="mock"), api.ask(CALL)
    assert answer.text.startswith(alone.text) and cause in answer.text
    assert {**answer.data, "reason": ""} == {**alone.data, "reason": ""}
    assert (answer.exit_code, len(model.requests)) == (2, requests)
    assert KEY not in json.dumps(answer.data)


def test_a_timeout(model, monkeypatch):
    monkeypatch.setenv("JUDGE_MODEL_TIMEOUT", "0.05")
    model.says(SILENCE)
    answer = api.ask(CALL, model="mock")
    assert answer.outcome == "unclear" and "did not reply within 0.05 s" in answer.text


def test_a_server_that_does_not_listen(monkeypatch):
    with MockModel() as server:
        monkeypatch.setenv("JUDGE_MODEL_URL", f"http://127.0.0.1:{server.server_port}")
    assert "could not be reached" in api.ask(CALL, model="mock").text


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("JUDGE_MODEL_URL", "", "is not set"),
        ("JUDGE_MODEL_URL", "no address", "not an http or https address"),
        ("JUDGE_MODEL_KEY", f"{KEY}\nmore", "characters that no key has"),
    ],
)
def test_a_bad_setting_sends_nothing(model, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    answer = api.ask(CALL, model="mock")
    assert cause in answer.text and KEY not in answer.text and not model.requests


def test_the_second_try_is_told_the_cause(model):
    broken = shocked(script=[{"player": "Player", "cast": "Shock", "at": "teatime"}])
    assert heard(model, CALL, broken, shocked()).value is True
    assert "Step 1 does not load" in model.last_told and "teatime" in model.last_told


def test_play_asks_once_and_saves_the_restated_story(model, tmp_path):
    model.says(shocked())
    _, said = judge("play", "--model", "mock", stdin=f"{CALL}\nwhy\nsave {tmp_path / 'call.yaml'}\n")
    assert said.count("Yes. Grizzly Bears dies.") == said.count("A language model (mock)") == 2
    assert len(model.requests) == 1 and KEY not in (tmp_path / "call.yaml").read_text()
    state = api.run(api.load(tmp_path / "call.yaml")[0]).data["state"]
    assert state["players"]["Opponent"]["graveyard"] == ["Grizzly Bears"]


def test_play_keeps_exact_lines_from_the_model(model):
    _, said = judge("play", "--model", "mock", stdin="Ann casts Shock on Bob\nit resolves\n")
    assert "18" in said and not model.requests
