"""`judge mcp` as a real process, driven by the official client."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import anyio
import jsonschema
import pytest
from mcp import Client, MCPError, StdioServerParameters

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "judge", "mcp"]
SHOCK = """
mana: assumed
players: {Ann: {hand: [Shock]}, Bob: {}}
script: [{player: Ann, cast: Shock, targets: [Bob]}]
"""
ENDLESS = """
mana: assumed
players: {Ann: {hand: [10000 Shock]}, Bob: {life: 1000000}}
script: [{player: Ann, cast: Shock, targets: [Bob], times: 10000}]
"""


def connected(use, *options, mode="auto", **environment):
    """What `use` returns, given a client of a new server."""
    environment |= {"JUDGE_HOME": os.environ["JUDGE_HOME"]}
    server = StdioServerParameters(
        command=COMMAND[0], args=[*COMMAND[1:], *options], env=environment, cwd=ROOT
    )

    async def session():
        async with Client(server, mode=mode) as client:
            return await use(client)

    return anyio.run(session)


def calling(*calls, options=(), **environment):
    async def use(client):
        return [await client.call_tool(*each) for each in calls]

    return connected(use, *options, **environment)


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_each_tool_answers_as_its_schema_says(mode):
    calls = {
        "ask": {"messages": ["I cast Shock on his Grizzly Bears", "does it die?"]},
        "run_scenario": {"scenario": SHOCK},
        "card": {"name": "Grizzly Bears"},
        "rule": {"query": "117.3a"},
    }

    async def use(client):
        tools = (await client.list_tools()).tools
        return tools, [await client.call_tool(tool.name, calls[tool.name]) for tool in tools]

    tools, results = connected(use, mode=mode)
    assert [tool.name for tool in tools] == list(calls)
    for tool, result in zip(tools, results, strict=True):
        assert tool.annotations.read_only_hint
        assert tool.input_schema["required"] == list(calls[tool.name])
        assert tool.output_schema["required"] and "$ref" not in json.dumps(tool.output_schema)
        jsonschema.validate(result.structured_content, tool.output_schema)
        assert json.loads(result.content[0].text) == result.structured_content
    answer, run, card, rule = (each.structured_content for each in results)
    assert (answer["value"], answer["rules"]) == (True, ["704.5g"])
    assert run["state"]["players"]["Bob"]["life"] == 18
    assert card["faces"][0]["size"] == "2/2"
    assert "117.3a" in [each["number"] for each in rule["rules"]]


def test_the_guide_is_the_one_resource():
    async def use(client):
        (listed,) = (await client.list_resources()).resources
        with pytest.raises(MCPError, match="only resource"):
            await client.read_resource((ROOT / "README.md").as_uri())
        return client.instructions, listed.uri, (await client.read_resource(listed.uri)).contents[0].text

    instructions, uri, text = connected(use)
    assert uri in instructions
    assert text == (ROOT / "judge/mcp/guide.md").read_text(encoding="utf-8")


def test_a_bad_call_is_explained_and_the_server_goes_on():
    async def use(client):
        with pytest.raises(MCPError, match="run_scenario"):
            await client.call_tool("run", {})
        calls = [{"file": "a.yaml"}, {"scenario": "players: ["}, {"scenario": SHOCK}]
        return [await client.call_tool("run_scenario", each) for each in calls]

    misnamed, broken, good = connected(use)
    assert misnamed.is_error and "`scenario`" in misnamed.content[0].text
    assert broken.structured_content["problem"]["line"] == 1
    assert good.structured_content["outcome"] == "clean"


def test_a_long_run_is_stopped_and_the_server_goes_on():
    stopped, after = calling(
        ("run_scenario", {"scenario": ENDLESS}),
        ("run_scenario", {"scenario": "nothing"}),
        options=("--time-limit", "2"),
    )
    assert stopped.is_error and "stopped after 2 s" in stopped.content[0].text
    assert after.structured_content["outcome"] == "invalid"


def test_calls_made_together_each_get_their_own_result():
    names, found = ["Shock", "Forest", "Humility", "Megrim"], {}

    async def use(client):
        async def look_up(name):
            found[name] = (await client.call_tool("card", {"name": name})).structured_content

        async with anyio.create_task_group() as group:
            for name in names:
                group.start_soon(look_up, name)

    connected(use)
    assert [found[name]["faces"][0]["name"] for name in names] == names


def test_standard_output_holds_protocol_alone_and_the_server_ends_with_its_input():
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "t", "version": "1"}}
    messages = [
        {"id": 1, "method": "initialize", "params": hello},
        {"method": "notifications/initialized"},
        {
            "id": 2,
            "method": "tools/call",
            "params": {"name": "run_scenario", "arguments": {"scenario": SHOCK}},
        },
    ]
    replies = []
    with subprocess.Popen(
        COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=ROOT, text=True
    ) as server:
        for message in messages:
            print(json.dumps({"jsonrpc": "2.0", **message}), file=server.stdin, flush=True)
            if "id" in message:
                replies.append(json.loads(server.stdout.readline()))
        rest, _ = server.communicate()
    assert [(each["id"], "result" in each) for each in replies] == [(1, True), (2, True)]
    assert (rest, server.returncode) == ("", 0)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT)


def test_without_the_extra_it_says_how_to_install_it():
    ended = python(
        "import sys; sys.modules['mcp'] = None; sys.argv[1:] = ['mcp']; import judge.cli; judge.cli.main()"
    )
    assert (ended.returncode, ended.stdout) == (2, "")
    assert re.findall(r'pip install "(.*)"', ended.stderr) == ["/path/to/judge[mcp]", "judge[mcp] @ git+URL"]


def test_no_other_command_loads_the_server():
    ended = python("import sys; from judge.cli import app; import judge.api; print(*sys.modules)")
    assert "judge.cli.mcp" in ended.stdout.split()
    assert {"mcp", "anyio", "judge.mcp"} & set(ended.stdout.split()) == set()
