"""Prints the figures of docs/serve.md, for a `judge serve` that it starts on loopback.

    python benchmark/serve.py

It measures the `judge` that this Python has installed, with the cards of `JUDGE_HOME`. Memory needs Linux.
"""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPConnection
from itertools import cycle
from pathlib import Path
from statistics import median
from threading import Event, Thread
from typing import Any

from judge.home import store_path

FLOOR = [sys.executable, "-c", "import typer, ruamel.yaml, rich.console"]
LEARNERS = 100
LIMIT_SECONDS = 3
STORIES = (
    "I am at {life} life. I cast Lightning Bolt on his Grizzly Bears. In response he casts Giant Growth"
    " on it. Does it die?",
    "He is at {life} life. I attack with a 4/4 with trample and he blocks with a 2/2. What is his life?",
    "Je suis à {life} points de vie. Je lance Foudre sur ses Grizzlis. Est-ce qu'ils meurent ?",
)
CALLS = (story.format(life=life) for life in cycle(range(5, 900)) for story in STORIES)
"""No two in a run are alike, so that none is answered from a cache."""
HEAVY = """mana: assumed
players: {Ann: {battlefield: [5000 Grizzly Bears, 500 Glorious Anthem]}, Bob: {}}
script: [go_to: {turn: 60, step: end}]
"""


class Client:
    def __init__(self, port: int, secret: str = "none") -> None:
        self.connection, self.secret = HTTPConnection("127.0.0.1", port), secret

    def call(self, path: str, **body: object) -> Any:
        method, headers = "POST" if body else "GET", {"Authorization": f"Bearer {self.secret}"}
        self.connection.request(method, f"/api/{path}", json.dumps(body).encode() if body else None, headers)
        return json.load(self.connection.getresponse())

    def timed_ask(self) -> float:
        start, call = time.perf_counter(), next(CALLS)
        if self.call("ask", messages=[call]).get("outcome") != "answered":
            sys.exit(f"failed: {call!r} was not answered")
        return time.perf_counter() - start


def floor() -> float:
    start = time.perf_counter()
    subprocess.run(FLOOR, check=True)
    return time.perf_counter() - start


def warm_ask(port: int) -> None:
    client, asks, floors = Client(port), [], []
    for _ in range(7):
        floors.append(floor())
        asks += [client.timed_ask() for _ in range(9)]
    ask = median(asks)
    print(f"a warm ask: {ask * 1000:.1f} ms, {ask / median(floors):.2f}× the import floor; goal 0.5×")


def burst(port: int) -> None:
    start, calls = time.perf_counter(), [next(CALLS) for _ in range(LEARNERS)]
    with ThreadPoolExecutor(LEARNERS) as threads:
        answers = list(threads.map(lambda call: Client(port).call("ask", messages=[call]), calls))
    answered = sum(each.get("outcome") == "answered" for each in answers)
    print(f"{LEARNERS} asks at once: {answered} answered in {time.perf_counter() - start:.2f} s")


def votes(port: int) -> None:
    opened = Client(port).call("rooms", lessons=["beguiler"])
    room, host = f"rooms/{opened['code']}", Client(port, opened["secret"])
    secrets = [host.call(f"{room}/learners", nickname=f"n{each}")["secret"] for each in range(LEARNERS)]
    host.call(f"{room}/moves", step=0)
    start = time.perf_counter()
    with ThreadPoolExecutor(LEARNERS) as threads:
        list(
            threads.map(lambda each: Client(port, each).call(f"{room}/votes", question=0, option=1), secrets)
        )
    seconds = time.perf_counter() - start
    counted = host.call(f"{room}/moves", step=1)["spread"][1]
    print(f"{LEARNERS} learners vote: {seconds:.2f} s, {counted} counted; goal 1 s")


def beside_a_heavy_call(port: int) -> None:
    client, alone, beside = Client(port), [], []
    for _ in range(3):
        alone += [client.timed_ask() for _ in range(30)]
        with ThreadPoolExecutor(1) as thread:
            heavy = thread.submit(Client(port).call, "run", scenario=HEAVY)
            while not heavy.done():
                time.sleep(0.03)
                beside.append(client.timed_ask())
        if "was stopped" not in (heavy.result().get("error") or ""):
            sys.exit("failed: the heavy call did not run into its limit")
        time.sleep(LIMIT_SECONDS)  # Its worker is being replaced.
    print(
        f"beside a call that runs into its limit: {median(beside) / median(alone):.2f}× the median; goal 2×"
    )


def megabytes(pid: int) -> float:
    """Resident, in a process and its children."""
    with suppress(OSError):
        own = int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20
        children = (each.read_text().split() for each in Path(f"/proc/{pid}/task").glob("*/children"))
        return own + sum(megabytes(int(child)) for each in children for child in each)
    return 0


def measure(server: subprocess.Popen[str]) -> None:
    assert server.stdout
    port = int(re.findall(r"127\.0\.0\.1:(\d+)", server.stdout.readline())[0])
    sizes, done = [], Event()

    def watch() -> None:
        while not done.wait(0.1):
            sizes.append(megabytes(server.pid))

    Thread(target=watch, daemon=True).start()
    chapters = Client(port).call("course")["chapters"]
    start, names = time.perf_counter(), [each["name"] for chapter in chapters for each in chapter["lessons"]]
    assert Client(port).call("rooms", lessons=names, exam=20)["code"]
    print(f"an exam from {len(names)} lessons: {time.perf_counter() - start:.1f} s")
    for part in (burst, warm_ask, votes, beside_a_heavy_call):
        part(port)
    done.set()
    print(f"the server and its workers, at most: {max(sizes):.0f} MB; goal 400 MB")


def main() -> None:
    command = [sys.executable, "-m", "judge", "serve", "--port", "0", "--time-limit", str(LIMIT_SECONDS)]
    with tempfile.TemporaryDirectory() as home:  # The user's own rooms are left alone.
        for path in store_path().parent.glob("cards*"):
            Path(home, path.name).symlink_to(path)
        environment = os.environ | {"JUDGE_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as server:
            try:
                measure(server)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
