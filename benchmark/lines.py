"""Types calls at one `judge play` process, and prints what each line cost. `run.py` starts it.

It reads a JSON list of calls, each a list of lines. The process is in the state that a terminal leaves it in
once it has warmed up at the prompt: the code is loaded, and no imported card has been read.
"""

from __future__ import annotations

import io
import json
import sys
import time

from rich.console import Console

from judge.play import opening, warming
from judge.play.screen import Screen
from judge.play.session import Session
from judge.render.catalogue import Catalogue
from judge.render.page import Page


def begun() -> Session:
    screen = Screen(Page(Console(file=io.StringIO())), Catalogue())
    session = Session(opening.empty("magic", ("Player", "Opponent")), screen)
    session.begin()
    return session


def typed(session: Session, line: str) -> tuple[float, float, bool]:
    """Wall time, CPU time, and whether the line was followed."""
    call, wall, cpu = session.call, time.perf_counter(), time.process_time()
    before = call.messages
    session.take(line)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    answered = not call.reply or call.reply.outcome == "answered"
    return wall, cpu, answered and not call.refused and call.messages != before


def main() -> None:
    first = begun()
    warming.keep_pauses_short()
    for _ in first.warm_up():
        pass
    calls = json.load(sys.stdin)
    print(json.dumps([typed(session, line) for call in calls for session in [begun()] for line in call]))


if __name__ == "__main__":
    main()
