"""Spreads a large batch over every core, keeping its results in order."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from judge.cli import language

T = TypeVar("T")

LARGE = 24
"""Below this many files, starting the workers costs more than they save."""
CHUNK = 4


def each_result(work: Callable[[str], T], names: Sequence[str]) -> Iterator[T]:
    """`work` must be picklable. A terminal shows how far the batch has got."""
    if len(names) < LARGE or "-" in names:
        yield from map(work, names)
        return
    from multiprocessing import Pool

    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with Pool(cores, _start_worker, (language.current(),)) as pool:
        for done, result in enumerate(pool.imap(work, names, CHUNK), 1):
            _show("")
            yield result
            _show(f"{done}/{len(names)}" if done < len(names) else "")


def _start_worker(lang: str) -> None:
    """Ctrl-C is left to the main process, which ends the workers. One that is spawned has no `--lang`."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ["LANGUAGE"] = lang


def _show(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<16}\r", end="", file=sys.stderr, flush=True)
