"""Input past a limit is refused at once, and names print as plain text."""

import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

HEAD = "players: {Ann: {hand: [Shock]}, Bob: {}}\n"
STEP = "{player: Ann, cast: Shock, targets: [Bob]}"
PAST_A_LIMIT = {
    "flow script": HEAD + "script: [" + ", ".join([STEP] * 30_000) + "]",
    "late times": HEAD
    + "script:\n"
    + f"  - {STEP}\n" * 10_000
    + "  - {player: Ann, cast: Shock, times: 99999}",
    "late turn": HEAD + "script:\n" + f"  - {STEP}\n" * 10_000 + "  - go_to: {turn: 99999, step: end}",
    "sentences": HEAD
    + "script:\n"
    + "  - Ann casts Shock on Bob\n" * 10_000
    + "  - Ann casts Shock 99999 times",
    "nesting": HEAD + "script: " + "[" * 100_000,
    "aliases": "a0: &a0 [x, x]\n"
    + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}]\n" for n in range(25)),
    "cards": "players: {Ann: {hand: [999999999 Shock]}, Bob: {}}\nscript: []",
    "size": HEAD + "# padding\n" * 500_000,
}


def run(file):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    command = [sys.executable, "-m", "judge", "run", str(file)]
    return subprocess.run(command, capture_output=True, text=True, preexec_fn=cap)


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_input_past_a_limit_exits_2_within_two_seconds(tmp_path, name):
    (file := tmp_path / "big.yaml").write_text(PAST_A_LIMIT[name])
    start = processor_seconds()
    result = run(file)
    assert result.returncode == 2, result.stderr
    assert processor_seconds() - start < 2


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
