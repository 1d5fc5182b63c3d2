"""A reader that has left ends every command in the same way."""

import json
import os
import subprocess
import sys

import pytest
from places import ROOT

from judge.cli.commands import COMMANDS

pytestmark = pytest.mark.skipif(os.name == "nt", reason="a closed pipe is another error there")

CALL = "I attack with a 2/2 and he blocks with a 3/3. Does mine die?"
HELLO = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
INPUT = {
    "play": "Ann has a 2/2\n",
    "mcp": json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": HELLO}) + "\n",
}
LINES = [
    ["ask", CALL],
    ["ask", CALL, "--format", "json"],
    ["run", "beguiler"],
    ["run", "beguiler", "--format", "json"],
    ["run", "beguiler", "--step"],
    ["play"],
    ["export", "beguiler", "--format", "markdown", "-o", "-"],
    ["quiz", "beguiler"],
    ["exam", "beguiler", "--questions", "1", "--format", "markdown", "-o", "-"],
    ["list"],
    ["card", "Shock"],
    ["cards", "--help"],
    ["rule", "117.3a"],
    ["rules", "--help", "--lang", "fr"],
    ["new"],
    ["check", "beguiler"],
    ["schema"],
    ["serve", "--port", "0"],
    ["mcp"],
    ["--help"],
    ["--version"],
]


def start(arguments, unbuffered="", **streams):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": unbuffered}
    return subprocess.Popen([sys.executable, "-m", "judge", *arguments], env=environment, **streams)


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


def test_every_command_is_tried():
    assert {line[0] for line in LINES} >= COMMANDS.keys()


@pytest.mark.parametrize("arguments", LINES, ids=lambda line: " ".join(line).replace(CALL, "CALL"))
def test_a_closed_pipe_ends_a_command_quietly(arguments, closed_pipe):
    with start(arguments, stdin=subprocess.PIPE, stdout=closed_pipe, stderr=subprocess.PIPE) as process:
        _, errors = process.communicate(INPUT.get(arguments[0], "").encode())
    assert (process.returncode, errors.decode()) == (141, "")


def test_unbuffered_output_ends_the_same_way(closed_pipe):
    with start(["schema"], unbuffered="1", stdout=closed_pipe, stderr=subprocess.PIPE) as process:
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_so_does_a_complaint_that_nobody_reads(closed_pipe):
    with start(["run", "no/such.yaml"], stdout=closed_pipe, stderr=closed_pipe) as process:
        assert process.wait() == 141


@pytest.mark.parametrize("files", [20, 200], ids=["one process", "every core"])
def test_a_reader_may_leave_in_the_middle_of_a_batch(files):
    arguments = ["run", *["living-death"] * files]
    with start(arguments, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
