"""Prints the ratios of docs/speed.md, from interleaved runs.

    python benchmark/run.py [--cards AtomicCards.json.gz] [--batch FOLDER] [--calls FILE] [--only PART]

It measures the `judge` that this Python has installed, on Linux or macOS. Rows that need the card data,
a folder of scenarios or a file of calls are left out without them.
"""

from __future__ import annotations

import argparse
import json
import os
import runpy
import site
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import tables

JUDGE = [sys.executable, "-m", "judge"]
FLOOR = [sys.executable, "-c", "import typer, ruamel.yaml, rich.console"]
LINES = [sys.executable, str(Path(__file__).with_name("lines.py"))]
NO_EVENTS = ["--format", "json", "--no-events"]
MANY_LINES = 50
PARTS = ("short", "import", "batch", "scale", "tables", "heavy", "play", "limits")
PLAIN_LOAD = """
import pathlib, sys
from ruamel.yaml import YAML
for path in sorted(pathlib.Path(sys.argv[1]).glob("*.yaml")):
    YAML().load(path)
"""
JSON_LOAD = "import gzip, json, sys; json.load(gzip.open(sys.argv[1]))"
DISPUTE = {
    "mana": "assumed",
    "players": {"Ann": {"hand": ["Titanic Growth"], "battlefield": ["Llanowar Elves"]}, "Bob": {}},
    "script": [{"player": "Ann", "cast": "Titanic Growth", "targets": ["Llanowar Elves"]}],
}
WAITING = DISPUTE | {
    "players": {"Ann": {"hand": ["Titanic Growth"], "battlefield": ["Kitchen Finks"]}, "Bob": {}},
    "script": [{"player": "Ann", "cast": "Titanic Growth", "targets": ["Kitchen Finks"]}],
}
"""Persist is among the mechanics that are loaded only when a card calls for one."""
CALL = (
    "I have Leyline of the Void and Blood Artist out. my opp bolts his own Llanowar Elves, do I get a drain?"
)
CALL_IN_FRENCH = (
    "J'attaque avec un Barrowgoyf et il bloque avec ses Elfes de Llanowar. Est-ce qu'ils meurent ?"
)
ROUND = [
    "Ann casts Shock on Bob",
    "Bob responds with Healing Salve, mode 1, on Bob",
    "the stack resolves",
    "Bob claims Ann has 20 life",
]
BYSTANDERS = [
    *(f"Bob has a 1/{size}" for size in range(1, 5)),
    "undo",
    "Ann has Grizzly Bears and two Islands",
    "Bob has Blood Artist",
    "Ann casts Shock on Drudge Skeletons",
]
TAKING_PART = ["Bob has Thalia, Guardian of Thraben", "Ann has Muraganda Petroglyphs", "Bob has a 2/2"]
"""Permanents that change the game, and one that another could change: the whole call is played again."""
STORY = [
    "I attack with Savannah Lions and he blocks with his 3/3",
    "I cast Titanic Growth on the Lions",
    "he bolts them in response",
    "do they die?",
    "oh and I have Blood Artist out",
    "how much life does he have?",
]


class Cost(NamedTuple):
    seconds: float
    cpu: float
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
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, megabytes)


def middle(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def compare(
    name: str,
    work: list[str],
    against: list[str],
    goal: str,
    runs: int,
    clean: bool = False,
    **variables: str,
) -> None:
    """With `clean`, a run that gives up is no result."""
    expected = (0,) if clean else (0, 1, 3)
    if runs > 1:
        once(work)  # so that the bytecode and the files are cached
    pairs = [(once(work, expected, **variables), once(against, expected)) for _ in range(runs)]
    mine, base = map(middle, zip(*pairs, strict=True))
    print(
        f"{name:<28}{mine.seconds / base.seconds:5.2f}× time ({mine.seconds:.3f} s / {base.seconds:.3f} s), "
        f"{mine.cpu / base.cpu:.2f}× CPU, "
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


def lines_of_play(name: str, calls: list[list[str]], earlier: int = 0, strict: bool = True) -> None:
    """Each line after the `earlier` ones, at its median over three fresh processes."""
    runs, floors = [], []
    for _ in range(3):
        floors += [once(FLOOR) for _ in range(3)]
        ended = subprocess.run(LINES, input=json.dumps(calls), stdout=subprocess.PIPE, text=True, check=True)
        lines = json.loads(ended.stdout)
        if strict and not all(followed for _, _, followed in lines):
            sys.exit(f"failed: judge play did not follow a line of {name.strip()!r}")
        runs.append(lines[earlier:])
    floor, parts = middle(floors), []
    for clock, place, base in (("time", 0, floor.seconds), ("CPU", 1, floor.cpu)):
        each = sorted(median(run[place] for run in line) / base for line in zip(*runs, strict=True))
        parts.append(f"{median(each):5.2f}× {clock}, at worst {each[-1]:.2f}×")
        if len(each) >= MANY_LINES:
            within = sum(ratio <= 0.5 for ratio in each) / len(each)
            parts[-1] += (
                f", 9 in 10 under {each[len(each) * 9 // 10]:.2f}×, {within:.0%} of {len(each)} at the goal"
            )
    print(f"{name:<28}{';'.join(parts)}; goal 0.5×", flush=True)


def table_calls(with_cards: bool, stories: list[list[str]]) -> None:
    """A call holds at most 200 messages, so the longest here ends just short of that."""

    def after(name: str, earlier: list[str], timed: list[str]) -> None:
        lines_of_play(name, [earlier + timed], len(earlier))

    after("one more line after 180", ROUND * 45, ["Bob casts Shock on Ann", "it resolves"] * 9)
    after("  that adds a permanent", ROUND * 45, BYSTANDERS)
    after("  that plays it again", ROUND * 45, TAKING_PART)
    after("  the same after 20", ROUND * 5, TAKING_PART)
    if with_cards:
        lines_of_play("a line of a story", [STORY])
    if with_cards and stories:
        lines_of_play("  of any in the file", stories, strict=False)


def stories_in(file: str) -> list[list[str]]:
    """All of an ordinary length, whether the judge follows them or not."""
    from ruamel.yaml import YAML

    calls = (each["lines"] for each in YAML(typ="safe").load_all(Path(file)))
    return [lines for lines in calls if len(lines) <= len(STORY)]


def refusals(folder: str) -> None:
    files = runpy.run_path(str(Path(__file__).parents[1] / "tests" / "oversized.py"))["PAST_A_LIMIT"]
    path, costs = Path(folder, "oversized.yaml"), []
    for text in files.values():
        path.write_text(text)
        costs.append(once([*JUDGE, "run", str(path)], expected=(2,)))
    seconds, _, megabytes = map(max, zip(*costs, strict=True))
    print(f"{'an oversized file':<28}at worst {seconds:.2f} s and {megabytes:.0f} MB; goal 2 s, 1 GB")


Run = Callable[[str, dict[str, object]], list[str]]
"""Writes a scenario under a name, and gives the command that runs it."""


def short_runs(run: Run, with_cards: bool) -> None:
    lesson = [*JUDGE, "run", "living-death"]
    compare("judge run living-death", lesson, FLOOR, "2×", 15)
    compare("  in colour", lesson, FLOOR, "2×", 15, False, FORCE_COLOR="1", TERM="xterm")
    compare(
        "the whole course", [*JUDGE, "export", "--course", "-o", "-", "--format", "html"], FLOOR, "60×", 3
    )
    if with_cards:
        compare("a two-card dispute", run("dispute", DISPUTE), FLOOR, "2×, 80 MB", 15)
        compare("  as JSON", [*run("dispute", DISPUTE), "--format", "json"], FLOOR, "2×, 80 MB", 15)
        compare("  with a waiting mechanic", run("waiting", WAITING), FLOOR, "2×, 80 MB", 15)
        for name, call in (("a whole judge ask", CALL), ("  in French", CALL_IN_FRENCH)):
            once(asking := [*JUDGE, "ask", call], expected=(0,))
            compare(name, asking, FLOOR, "3×, 100 MB", 31)


def long_runs(run: Run) -> None:
    compare("ten times the script", run("long", sized(100, 10)), run("short", sized(10, 10)), "12×", 3)
    compare("ten times the permanents", run("wide", sized(2, 1000)), run("narrow", sized(2, 100)), "12×", 3)
    compare("  all dealt damage", run("many", quake(1000)), run("few", quake(100)), "12×", 3)


def commander_tables(folder: Path) -> None:
    """Each table at its median over three runs; then the median table, and the worst."""
    dealing = subprocess.run([sys.executable, tables.__file__, folder], stdout=subprocess.PIPE, check=True)
    print(f"{tables.TABLES} Commander tables, after {int(dealing.stdout)} that were dealt again", flush=True)
    for kind in ("action", "combat"):
        costs, floors = [], []
        for path in sorted(folder.glob(f"{kind}-*.yaml")):
            costs.append(middle([once([*JUDGE, "run", str(path)], expected=(0,)) for _ in range(3)]))
            floors.append(once(FLOOR))
        floor, usual, worst = middle(floors), middle(costs), Cost(*map(max, zip(*costs, strict=True)))
        print(
            f"{'  one ' + kind:<28}{usual.seconds / floor.seconds:5.2f}× time, "
            f"{usual.cpu / floor.cpu:.2f}× CPU; "
            f"at worst {worst.seconds / floor.seconds:.2f}×, {worst.cpu / floor.cpu:.2f}× CPU and "
            f"{worst.megabytes:.0f} MB; goal 5×, at worst 10× and 150 MB",
            flush=True,
        )


def heavy_runs(run: Run) -> None:
    swarms = {
        "ten times the tokens": lambda number: tables.swarm("Glorious Anthem", number),
        "ten times the triggers": lambda number: tables.swarm("Soul Warden", number),
        "ten times the deaths": tables.massacre,
    }
    for name, swarm in swarms.items():
        many, few = run("many", swarm(1000)), run("few", swarm(100))
        compare(name, many, few, "12×", 3, clean=True)
        compare("  as JSON without events", many + NO_EVENTS, few + NO_EVENTS, "12×", 3, clean=True)
    for name, scenario, goal in (
        ("Crusade with 200 tokens", tables.swarm("Cathars' Crusade", 200), "20×, 300 MB"),
        ("Kiki-Jiki's 300 copies", tables.kiki_jiki(300), "10×"),
        ("Polyraptor's draw", tables.polyraptor(), "10×"),
    ):
        compare(name, run("heavy", scenario), FLOOR, goal, 5, clean=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--cards", help="card data to import, gzipped")
    parser.add_argument("--batch", help="a folder of scenarios on real cards")
    parser.add_argument("--calls", help="a YAML file of table calls, each a document with its `lines`")
    parser.add_argument("--only", choices=PARTS, action="append", help="take only these rows")
    options = parser.parse_args()
    wanted = options.only or PARTS
    with tempfile.TemporaryDirectory() as scratch:
        # The store is found as a user's is, which `JUDGE_HOME` would spare the judge.
        os.environ.setdefault("PYTHONUSERBASE", site.getuserbase())
        os.environ["HOME"] = os.environ["XDG_DATA_HOME"] = scratch
        for name in ("JUDGE_HOME", "JUDGE_MODEL", "PYTHONDONTWRITEBYTECODE"):
            os.environ.pop(name, None)

        def run(name: str, scenario: dict[str, object]) -> list[str]:
            path = Path(scratch, f"{name}.yaml")
            path.write_text(json.dumps(scenario, indent=1))
            return [*JUDGE, "run", str(path)]

        if options.cards:
            importing = [*JUDGE, "cards", "import", options.cards]
            if "import" in wanted:
                loading = [sys.executable, "-c", JSON_LOAD, options.cards]
                compare("importing every card", importing, loading, "5×", 3)
            else:
                once(importing)
        if "short" in wanted:
            short_runs(run, bool(options.cards))
        if "batch" in wanted and options.cards and options.batch:
            batch = [*JUDGE, "run", "--format", "json", options.batch]
            compare("the batch", batch, [sys.executable, "-c", PLAIN_LOAD, options.batch], "5×", 3)
        if "scale" in wanted:
            long_runs(run)
        if "tables" in wanted and options.cards:
            commander_tables(Path(scratch))
        if "heavy" in wanted and options.cards:
            heavy_runs(run)
        if "play" in wanted:
            table_calls(bool(options.cards), stories_in(options.calls) if options.calls else [])
        if "limits" in wanted:
            refusals(scratch)


if __name__ == "__main__":
    main()
