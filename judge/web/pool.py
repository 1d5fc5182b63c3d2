"""Worker processes. Calls queue for them, and one that runs past its limit is killed and replaced."""

from __future__ import annotations

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import msgspec

from judge.record import say
from judge.web.limits import Limits, Refusal
from judge.web.wire import Outcome, Task

LARGEST_OUTCOME = 16 * 2**20
RETRY_SECONDS = 2
BUNDLED_SECONDS = 180
"""The limit for work on the bundled lessons, such as drawing an exam from them all."""
_BROKEN = (asyncio.IncompleteReadError, asyncio.LimitOverrunError, OSError)


class Pool:
    def __init__(self, limits: Limits, model: str = "") -> None:
        self._limits, self._model = limits, model
        self._idle: asyncio.LifoQueue[Process] = asyncio.LifoQueue()  # The last one used is the warmest.
        self._all: set[Process] = set()
        self._starting: set[asyncio.Task[None]] = set()
        self._waiting = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        for _ in range(self._limits.workers):
            self._replace(None)
        try:
            yield
        finally:
            for each in self._starting:
                each.cancel()
            await asyncio.gather(*self._starting, return_exceptions=True)
            await asyncio.gather(*map(self._end, list(self._all)))

    async def perform(self, task: Task) -> Outcome:
        worker = await self._take()
        reusable = False
        try:
            assert worker.stdin
            async with asyncio.timeout(task.seconds):
                worker.stdin.write(msgspec.json.encode(task) + b"\n")
                outcome = await _receive(worker)
            reusable = not outcome.swollen
            return outcome
        except TimeoutError:
            raise Refusal(503, say("web.too_long", seconds=f"{task.seconds:g}")) from None
        except _BROKEN:
            raise Refusal(503, say("web.too_heavy")) from None
        finally:
            if reusable:
                self._idle.put_nowait(worker)
            else:
                self._replace(worker)

    async def _take(self) -> Process:
        if self._waiting >= self._limits.waiting:
            raise Refusal(503, say("web.busy"))
        self._waiting += 1
        try:
            async with asyncio.timeout(self._limits.waiting_seconds):
                while (worker := await self._idle.get()).returncode is not None:
                    self._replace(worker)
                return worker
        except TimeoutError:
            raise Refusal(503, say("web.busy")) from None
        finally:
            self._waiting -= 1

    def _replace(self, worker: Process | None) -> None:
        starting = asyncio.create_task(self._start(worker))
        self._starting.add(starting)
        starting.add_done_callback(self._starting.discard)

    async def _start(self, old: Process | None) -> None:
        # -P: no code is to be imported from the working folder.
        command = [sys.executable, "-P", "-m", "judge.web.worker", str(self._limits.megabytes)]
        while True:
            if old:
                await self._end(old)
            with suppress(*_BROKEN):
                old = worker = await asyncio.create_subprocess_exec(
                    *command, stdin=PIPE, stdout=PIPE, env=self._environment(), limit=LARGEST_OUTCOME
                )
                self._all.add(worker)
                await _receive(worker)
                return self._idle.put_nowait(worker)
            await asyncio.sleep(RETRY_SECONDS)

    async def _end(self, worker: Process) -> None:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.communicate()
        self._all.discard(worker)

    def _environment(self) -> dict[str, str]:
        """A worker finds the same `judge` as this process, and only the model that the host named."""
        return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "JUDGE_MODEL": self._model}


async def _receive(worker: Process) -> Outcome:
    assert worker.stdout
    return msgspec.json.decode(await worker.stdout.readuntil(b"\n"), type=Outcome)
