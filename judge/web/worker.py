"""The process in which jobs run. It reads a `Task` a line, and writes an `Outcome` a line."""

from __future__ import annotations

import faulthandler
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec

from judge import api
from judge.kernel.errors import Invalid
from judge.record import say
from judge.web.jobs import lookups, rulings, teaching
from judge.web.limits import Refusal
from judge.web.wire import Outcome, Task, refusal_body

_JOBS: tuple[Callable[..., Any], ...] = (
    *(rulings.ask, rulings.converse, rulings.run, rulings.position, rulings.replay),
    *(lookups.card, lookups.rule, lookups.names),
    *(teaching.course, teaching.lesson, teaching.quiz),
)
JOBS = {each.__name__: each for each in _JOBS}
GRACE_SECONDS = 5
"""This long after the limit, a worker that nobody has killed has lost its server, and ends itself."""
RESTING_MEGABYTES = 110
"""A worker that a job has left larger than this is replaced."""
_FIRST_CALL = "I cast Lightning Bolt on his Grizzly Bears. Does it die?"


def perform(task: Task) -> tuple[int, bytes]:
    try:
        return 200, msgspec.json.encode(JOBS[task.job](**task.arguments))
    except Refusal as refused:
        refusal = refused
    except Invalid as fault:  # The card store or the rule book cannot be used.
        refusal = Refusal(503, fault.problem.cause)
    except MemoryError:
        refusal = Refusal(503, say("web.too_heavy"))
    except Exception:
        traceback.print_exc()
        refusal = Refusal(500, say("web.failed"))
    return refusal.status, refusal_body(refusal, task.language)


def _limit_memory(megabytes: int) -> None:
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # A lower limit is in force, or the system has none to offer.
            resource.setrlimit(resource.RLIMIT_DATA, (megabytes * 2**20, megabytes * 2**20))


def _is_swollen() -> bool:
    if sys.platform == "win32":
        return False
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with suppress(OSError), open("/proc/self/statm") as pages:  # Linux's peak may be the parent's.
        return int(pages.read().split()[1]) * resource.getpagesize() > RESTING_MEGABYTES * 2**20
    return peak > RESTING_MEGABYTES * (2**20 if sys.platform == "darwin" else 2**10)


def main(megabytes: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process.
    _limit_memory(megabytes)
    # Whatever else is printed goes to standard error, and so cannot be taken for an outcome.
    with os.fdopen(os.dup(1), "wb") as outcomes:
        os.dup2(2, 1)

        def send(status: int, body: bytes) -> None:
            outcomes.write(msgspec.json.encode(Outcome(status, msgspec.Raw(body), _is_swollen())) + b"\n")
            outcomes.flush()

        api.ask(_FIRST_CALL, model="")  # So that no player waits for the grammars to be built.
        gc.freeze()
        send(200, b"null")
        for line in sys.stdin.buffer:
            task = msgspec.json.decode(line, type=Task)
            faulthandler.dump_traceback_later(task.seconds + GRACE_SECONDS, exit=True)
            outcome = perform(task)
            faulthandler.cancel_dump_traceback_later()
            send(*outcome)


if __name__ == "__main__":
    main(int(sys.argv[1]))
