"""Input past a limit is refused, and names print as plain text."""

import subprocess
import sys

import pytest
from oversized import PAST_A_LIMIT

resource = pytest.importorskip("resource")


def run(file):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    command = [sys.executable, "-m", "judge", "run", str(file)]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_exits_2_in_a_gigabyte(tmp_path, name):
    (file := tmp_path / "big.yaml").write_text(PAST_A_LIMIT[name])
    result = run(file)
    assert result.returncode == 2, result.stderr


@pytest.mark.parametrize("last", ["stop: true", r'{player: "\e[2J", pass: true}'])
def test_markup_and_escapes_print_as_plain_text(tmp_path, last):
    (file := tmp_path / "odd.yaml").write_text(
        rf"""
title: "[blink]T[/nothing] \e]0;x\a"
cards: {{"[/b]Ox\e[2J": {{power: 1, toughness: 1}}}}
players: {{"[red]Ann\e[2J": {{battlefield: ["[/b]Ox\e[2J"]}}, Bob: {{}}}}
script:
  - {{player: "[red]Ann\e[2J", attack: "[/b]Ox\e[2J", note: "[link=x]:smile: \e[2J \x9b2J"}}
  - {last}
"""
    )
    result = run(file)
    printed = result.stdout + result.stderr
    assert result.returncode == (0 if last == "stop: true" else 2)
    assert "[red]Ann" in printed
    assert not {"\x1b", "\x9b", "\a"} & set(printed)
