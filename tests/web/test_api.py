"""The JSON API, its guards and its limits."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor

import jsonschema
import pytest

from judge import api, lessons
from judge.web import network
from judge.web.limits import Limits, Refusal
from judge.web.pool import Pool
from judge.web.wire import Task

CALL = "I cast Lightning Bolt on his Grizzly Bears. Does it die?"
SCENARIO = """mana: assumed
players: {Ann: {hand: [Lightning Bolt]}, Bob: {battlefield: [Grizzly Bears]}}
script:
  - {player: Ann, cast: Lightning Bolt, targets: [Grizzly Bears]}
"""


def test_the_answers_are_those_of_the_api_and_fit_their_description(client):
    described = client.get("openapi.json").json()
    for job, sent, expected in (
        ("ask", {"messages": [CALL]}, api.ask(CALL).data),
        ("run", {"scenario": SCENARIO}, api.run(api.loads(SCENARIO)[0]).data),
    ):
        answer = client.post(f"api/{job}", json=sent).json()
        assert answer == expected
        operation = described["paths"][f"/api/{job}"]["post"]
        for value, part in ((sent, operation["requestBody"]), (answer, operation["responses"]["200"])):
            schema = part["content"]["application/json"]["schema"]
            jsonschema.validate(value, schema | {"components": described["components"]})


def test_a_faulty_scenario_is_an_answer_with_its_line(client):
    answer = client.post("api/run", json={"scenario": SCENARIO.replace("cast:", "csat:"), "language": "fr"})
    assert (answer.status_code, answer.json()["outcome"]) == (200, "invalid")
    assert answer.json()["error"].startswith("<text>:4:") and "verbe" in answer.json()["error"]
    several = client.post("api/run", json={"scenario": f"{SCENARIO}---\n{SCENARIO}"}).json()
    assert "2 scenarios" in several["error"]


def test_cards_rules_and_names_are_looked_up(client):
    (face,) = client.get("api/card", params={"name": "Lightning Bolt", "language": "fr"}).json()["faces"]
    assert face["name"] == "Foudre" and "3" in face["text"]
    assert "704.5g" in [each["number"] for each in client.get("api/rule?query=704.5g").json()["rules"]]
    names = client.get("api/names", params={"text": "then I cast lightning bo"}).json()["names"]
    assert names == [{"name": "Lightning Bolt", "label": "Lightning Bolt", "typed": "lightning bo"}]
    assert client.get("api/card?name=Zorble").status_code == 404
    assert client.get("api/rule?query=999.9").status_code == 404


def test_no_request_names_a_file(client):
    path = str(lessons.find("beguiler"))
    for name in (path, "beguiler"):
        assert client.post("api/run", json={"scenario": name}).json()["outcome"] == "invalid"
    assert client.get("api/lesson", params={"name": "../magic/beguiler"}).status_code == 404
    assert client.post("api/rooms", json={"lessons": ["beguiler.yaml"]}).status_code == 404
    assert client.get("%2e%2e/server.py").status_code == 404


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        (b"{", 400, "cannot be used"),
        (b'{"messages": ["\xff"]}', 400, "cannot be used"),
        (b'{"messages": [1]}', 400, "messages[0]"),
        (b'{"messages": []}', 400, "messages"),
        (b'{"messages": ["hi"], "model": "m"}', 400, "unknown field `model`"),
        (b'{"messages": ["' + b"a" * 5000 + b'"]}', 413, "characters"),
        (b" " * 300_000, 413, "256 KB"),
        ([b" " * 100_000] * 3, 413, "256 KB"),
    ],
    ids=range(8),
)
def test_a_bad_body_is_refused_with_its_cause(client, body, status, words):
    answer = client.post("api/ask", content=body if isinstance(body, bytes) else iter(body))
    assert answer.status_code == status and words in answer.json()["error"]


def test_host_and_origin_are_checked(served, client):
    def status(**headers):
        return client.get("api/rooms/NONE/host", headers=headers).status_code

    assert status(host=f"localhost:{served.port}") == status(origin=served.url.rstrip("/")) == 404
    assert {status(host=name) for name in ("other.example", "localhost.example", "a@localhost", "[")} == {400}
    assert {status(origin=name) for name in ("http://other.example", "null", "http://127.0.0.1")} == {403}
    assert "default-src 'self'" in client.get("").headers["content-security-policy"]


def test_a_burst_from_one_address_is_queued(client):
    with ThreadPoolExecutor(100) as threads:
        answers = threads.map(lambda _: client.post("api/ask", json={"messages": [CALL]}), range(100))
        assert [each.json()["answer"]["value"] for each in answers] == [True] * 100


def test_a_flood_is_told_to_slow_down(serving):
    with serving(workers=0, burst=3, per_second=0) as served:
        answers = [served.client.get("api/none", headers={"accept-language": "fr"}) for _ in range(4)]
    assert [each.status_code for each in answers] == [404, 404, 404, 429]
    assert answers[-1].headers["retry-after"] and "Trop de requêtes" in answers[-1].json()["error"]


def test_a_worker_has_limits_and_is_replaced_and_the_queue_has_an_end(monkeypatch):
    monkeypatch.setenv("JUDGE_MODEL", "configured-but-not-asked-for")

    def asking(seconds, call=CALL):
        return pool.perform(Task("ask", {"messages": [call], "language": None}, "en", seconds))

    async def calls():
        async with pool.running():
            late, turned_away = await asyncio.gather(asking(0), asking(60), return_exceptions=True)
            assert isinstance(late, Refusal) and (late.status, late.reason.key) == (503, "web.too_long")
            assert (turned_away.status, turned_away.reason.key) == (503, "web.busy")
            assert b'"value":true' in bytes((await asking(60)).body)
            assert b"JUDGE_MODEL" not in bytes((await asking(60, "I zorble it, does it die?")).body)
            if sys.platform == "linux":
                import resource

                (worker,) = pool._all
                assert resource.prlimit(worker.pid, resource.RLIMIT_DATA)[0] == 256 * 2**20
        assert not pool._all

    pool = Pool(Limits(workers=1, waiting=1))
    asyncio.run(calls())


def test_a_room_is_given_the_address_on_the_network(monkeypatch):
    monkeypatch.setattr(network, "_on_the_network", lambda: "192.0.2.7")
    assert network.address_of("0.0.0.0", 80) == "http://192.0.2.7:80/"
    assert network.address_of("::1", 80) == "http://[::1]:80/"
