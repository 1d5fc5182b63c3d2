"""No tool opens a file that its caller names, or a connection, wherever in its argument the name stands."""

import json
import subprocess
import sys
from pathlib import Path

from typer.testing import CliRunner

from judge.cli import app

WATCHED = """
import json, sys
from judge.mcp.worker import respond

def watch(event, details):
    on_a_path = event.startswith(("open", "os.", "sqlite3.connect", "import"))
    if event.startswith(("socket.", "subprocess.")) or (on_a_path and "private_notes" in repr(details[:1])):
        seen.append(event)

calls, seen = json.load(sys.stdin), []
sys.addaudithook(watch)
responses = [repr(respond(*each)) for each in calls]
by_tools = list(seen)
open(sys.argv[1]).close()
print(json.dumps({"seen": by_tools, "watching": seen != by_tools, "responses": responses}))
"""


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
    for each in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(each)


def scenarios_naming(file):
    """The file as the value of every key of the format, at each level where keys stand."""
    yield from (file, f"!include {file}", f"players: !include {file}\nscript: []", "-", "living-death")
    keys = {*keys_in(json.loads(CliRunner().invoke(app, ["schema"]).stdout)), "include", "file", "$ref"}
    assert {"game", "rules", "plane", "card", "cast", "text"} <= keys
    plain = {"players": {"A": {}, "B": {}}, "script": []}
    for named in ({key: file} for key in sorted(keys)):
        for part in (
            named,
            {"start": named},
            {"cards": {"Ox": {"type": "Land"} | named}},
            {"players": {"A": named, "B": {}}},
            {"players": {"A": {"battlefield": [{"card": "Forest"} | named]}, "B": {}}},
            {"script": [named]},
            {"script": [{"player": "A"} | named]},
            {"script": [{"player": "A", "cast": "Shock"} | named]},
        ):
            yield json.dumps(plain | part)
    yield json.dumps(plain | {"script": [f"load {file}"]})


def test_a_file_that_is_named_is_left_alone(tmp_path):
    file = tmp_path / "private_notes.yaml"
    file.write_text(content := "players: [Confidant, Bob]\nscript: []\n")
    calls = [
        *(("run_scenario", {"scenario": each}) for each in scenarios_naming(str(file))),
        *(("ask", {"messages": [f"{word}{file}"]}) for word in ("", "load ", "save ", "open ", "export ")),
        ("card", {"name": str(file)}),
        ("rule", {"query": str(file)}),
    ]
    ended = subprocess.run(
        [sys.executable, "-c", WATCHED, file],
        input=json.dumps(calls),
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[2],
    )
    assert ended.returncode == 0, ended.stderr
    report = json.loads(ended.stdout)
    assert (report["seen"], report["watching"]) == ([], True)
    assert [each for each in report["responses"] if "Confidant" in each or "itself failed" in each] == []
    assert file.read_text() == content
