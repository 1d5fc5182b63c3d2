"""`judge serve`, as a command. tests/web has the server itself."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import httpx
import segno
from typer.testing import CliRunner

from judge.cli.commands import application
from judge.cli.serve import _show_qr_code
from judge.web import network


def test_it_serves_on_loopback_until_it_is_interrupted(tmp_path):
    command = [sys.executable, "-m", "judge", "serve", "--port", "0", "--workers", "1"]
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, **streams) as server:
        try:
            (address,) = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            card = httpx.get(f"{address}api/card?name=Shock", timeout=60, trust_env=False).json()
        finally:
            server.send_signal(signal.SIGINT)
        assert (card["name"], server.stderr.read(), server.wait()) == ("Shock", "", 0)


def test_a_port_that_is_taken_is_named():
    with network.listen("127.0.0.1", 0) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(application("serve"), ["serve", "--port", port])
    assert result.exit_code == 2 and f"port {port}" in result.output


def test_without_the_extra_it_says_how_to_install_it(monkeypatch):
    monkeypatch.delitem(sys.modules, "judge.web.server", raising=False)
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    result = CliRunner().invoke(application("serve"), ["serve"])
    assert result.exit_code == 2 and "judge[serve]" in result.output


def test_the_terminal_s_qr_code_is_the_address_s(capsys):
    _show_qr_code(address := "http://192.0.2.7:8000/")
    lines = capsys.readouterr().out.splitlines()
    rows = [[int(block not in light) for block in line] for line in lines for light in ("█▀", "█▄")]
    assert rows[:-1] == [list(row) for row in segno.make(address, micro=False).matrix_iter(border=2)]
