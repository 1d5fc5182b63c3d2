"""Prints the ratios of docs/speed.md, from interleaved runs.

    python benchmark/run.py [--cards AtomicCards.json.gz] [--batch FOLDER]

It measures the `judge` that this Python has installed, on Linux or macOS. Rows that need the card data or
a folder of scenarios are left out without them.
"""

from __future__ import annotations

import argparse
import gc
import io
import json
import os
import runpy
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

JUDGE = [sys.executable, "-m", "judge"]
FLOOR = [sys.executable, "-c", "import typer, ruamel.yaml, rich.console"]
PLAIN_LOAD = """
import pathlib, sys
from ruamel.yaml import YAML
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.yaml")):
    YAML().load(path)
"""
JSON_LOAD = "import gzip, json, sys; json.load(gzip.open(sys.argv[1]))"
DISPUTE = {
    "mana": "assumed",
    "players": {"Ann": {"hand": ["Giant Growth"], "battlefield": ["Llanowar Elves"]}, "Bob": {}},
    "script": [{"player": "Ann", "cast": "Giant Growth", "targets": ["Llanowar Elves"]}],
}
CALL = "I have Rest in Peace and Blood Artist out. my opp bolts his own Llanowar Elves, do I get a drain?"
CALL_IN_FRENCH = (
    "J'attaque avec un Tarmogoyf et il bloque avec ses Elfes de Llanowar. Est-ce qu'ils meurent ?"
)
ROUND = [
    "Ann casts Shock on Bob",
    "Bob responds with Healing Salve, mode 1, on Bob",
    "the stack resolves",
    "Bob claims Ann has 20 life",
]
STORY = [
    "I attack with Savannah Lions and he blocks with his 3/3",
    "I cast Giant Growth on the Lions",
    "he bolts them in response",
    "do they die?",
    "oh and I have Blood Artist out",
    "how much life does he have?",
]


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(command: list[str], expected: tuple[int, ...] = (0, 1, 3), **variables: str) -> Cost:
    start = time.perf_counter()
    process = subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, env=os.environ | variables
    )
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in expected:
        sys.exit(f"failed: {command[:6]}")
    return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def compare(name: str, work: list[str], against: list[str], goal: str, runs: int, **variables: str) -> None:
    if runs > 1:
        once(work)  # so that the bytecode and the files are cached
    pairs = [(once(work, **variables), once(against)) for _ in range(runs)]
    mine, base = (Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*pairs, strict=True))
    print(
        f"{name:<28}{mine.seconds / base.seconds:5.2f}× time ({mine.seconds:.3f} s / {base.seconds:.3f} s), "
        f"{mine.megabytes / base.megabytes:.2f}× memory ({mine.megabytes:.0f} MB); goal {goal}",
        flush=True,
    )


def sized(rounds: int, permanents: int) -> dict[str, object]:
    """Rounds of activating and resolving, beside creatures that an enchantment changes."""
    battlefield = ["Drudge Skeletons", "Muraganda Petroglyphs", f"{permanents} Grizzly Bears"]
    turn = [{"player": "Ann", "activate": "Drudge Skeletons", "at": "precombat_main"}, {"resolve": "all"}] * 5
    script = [*turn, {"go_to": "upkeep"}, {"go_to": "end"}] * rounds
    players = {"Ann": {"battlefield": battlefield}, "Bob": {}}
    for setup in players.values():
        setup["library"] = ["300 Forest"]
    return {"mana": "assumed", "choices": "assume", "players": players, "script": script}


def quake(permanents: int) -> dict[str, object]:
    """One spell that deals lethal damage to every creature."""
    battlefield = ["Muraganda Petroglyphs", f"{permanents} Grizzly Bears"]
    players = {"Ann": {"battlefield": battlefield, "hand": ["Earthquake"]}, "Bob": {}}
    return {
        "mana": "assumed",
        "players": players,
        "script": [{"player": "Ann", "cast": "Earthquake", "x": 4}],
    }


def lines_of_play(name: str, earlier: list[str], timed: list[str], floor: float, calls: int = 1) -> None:
    """In this process: the median and the slowest of the lines that are typed after the `earlier` ones."""
    from rich.console import Console

    from judge.play import opening
    from judge.play.screen import Screen
    from judge.play.session import Session
    from judge.render.catalogue import Catalogue
    from judge.render.page import Page

    runs = []
    for _ in range(calls):
        screen = Screen(Page(Console(file=io.StringIO())), Catalogue())
        session, times = Session(opening.empty("magic", ("Player", "Opponent")), screen), []
        session.begin()
        for line in earlier + timed:
            start = time.perf_counter()
            session.take(line)
            times.append(time.perf_counter() - start)
        call = session.call
        if (
            call.refused
            or len(call.messages) < len(times)
            or (call.reply and call.reply.outcome != "answered")
        ):
            sys.exit(f"failed: judge play did not follow a line of {name.strip()!r}")
        runs.append(times[len(earlier) :])
    each = [median(times) for times in zip(*runs, strict=True)]
    print(
        f"{name:<28}{median(each) / floor:5.2f}× time ({median(each):.3f} s / {floor:.3f} s), "
        f"at worst {max(each) / floor:.2f}×; goal 0.5×"
    )


def table_calls(with_cards: bool) -> None:
    """A call holds at most 200 messages, so the longest here ends just short of that."""
    gc.set_threshold(200_000)  # as `judge` does
    floor = median(once(FLOOR).seconds for _ in range(9))
    permanents = [f"Bob has a 1/{size}" for size in range(1, 10)]
    lines_of_play("one more line after 180", ROUND * 45, ["Bob casts Shock on Ann", "it resolves"] * 9, floor)
    lines_of_play("  that adds a permanent", ROUND * 45, permanents, floor)
    lines_of_play("  the same after 20", ROUND * 5, permanents, floor)
    if with_cards:
        lines_of_play("a line of a story", [], STORY, floor, calls=5)


def refusals(folder: str) -> None:
    files = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "oversized.py"))["PAST_A_LIMIT"]
    path, costs = Path(folder, "oversized.yaml"), []
    for text in files.values():
        path.write_text(text)
        costs.append(once([*JUDGE, "run", str(path)], expected=(2,)))
    seconds, megabytes = map(max, zip(*costs, strict=True))
    print(f"{'an oversized file':<28}at worst {seconds:.2f} s and {megabytes:.0f} MB; goal 2 s, 1 GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cards", help="card data to import, gzipped")
    parser.add_argument("--batch", help="a folder of scenarios on real cards")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["JUDGE_HOME"] = scratch
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

        def run(name: str, scenario: dict[str, object]) -> list[str]:
            path = Path(scratch, f"{name}.yaml")
            path.write_text(json.dumps(scenario, indent=1))
            return [*JUDGE, "run", str(path)]

        compare("judge run living-death", [*JUDGE, "run", "living-death"], FLOOR, "2×", 15)
        compare(
            "  in colour", [*JUDGE, "run", "living-death"], FLOOR, "2×", 15, FORCE_COLOR="1", TERM="xterm"
        )
        if options.cards:
            importing = [*JUDGE, "cards", "import", options.cards]
            compare(
                "importing every card", importing, [sys.executable, "-c", JSON_LOAD, options.cards], "5×", 3
            )
            compare("a two-card dispute", run("dispute", DISPUTE), FLOOR, "2×, 80 MB", 15)
            compare("  as JSON", [*run("dispute", DISPUTE), "--format", "json"], FLOOR, "2×, 80 MB", 15)
            compare("a whole judge ask", [*JUDGE, "ask", CALL], FLOOR, "3×, 100 MB", 15)
            compare("  in French", [*JUDGE, "ask", CALL_IN_FRENCH], FLOOR, "3×, 100 MB", 15)
        if options.cards and options.batch:
            batch = [*JUDGE, "run", "--format", "json", options.batch]
            compare("the batch", batch, [sys.executable, "-c", PLAIN_LOAD, options.batch], "5×", 3)
        compare("ten times the script", run("long", sized(100, 10)), run("short", sized(10, 10)), "12×", 3)
        compare(
            "ten times the permanents", run("wide", sized(2, 1000)), run("narrow", sized(2, 100)), "12×", 3
        )
        compare("  all dealt damage", run("many", quake(1000)), run("few", quake(100)), "12×", 3)
        table_calls(bool(options.cards))
        refusals(scratch)


if __name__ == "__main__":
    main()
