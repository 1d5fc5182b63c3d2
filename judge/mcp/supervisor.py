"""Keeps one worker process, and kills it when a call outlasts the limit. The next call gets a new one."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import Any

import anyio
import msgspec
from anyio.abc import Process
from anyio.streams.buffered import BufferedByteReceiveStream

from judge.mcp.wire import Request, Response

START_SECONDS = 60
LARGEST_RESPONSE = 2**20
_GONE = (anyio.IncompleteRead, anyio.BrokenResourceError, anyio.ClosedResourceError, OSError)
_SMALLER = "There is no ruling. Send a smaller situation, with only the cards and steps that matter."


class Supervisor:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self._worker: Process | None = None
        self._turn = anyio.Lock()

    async def call(self, tool: str, arguments: dict[str, Any]) -> Response:
        """Calls take turns. Neither the wait nor the worker's start counts against the limit."""
        async with self._turn:
            idle = False
            try:
                worker = await self._ready()
                assert worker.stdin
                with anyio.fail_after(self.seconds):
                    await worker.stdin.send(
                        msgspec.json.encode(Request(tool, arguments, self.seconds)) + b"\n"
                    )
                    response = await _receive(worker)
                idle = True
                return response
            except TimeoutError:
                return Response(error=f"The run was stopped after {self.seconds:g} s. {_SMALLER}")
            except anyio.DelimiterNotFound:
                return Response(error=f"The result is too large to send. {_SMALLER}")
            except _GONE:
                return Response(error=f"The judge's process ended without an answer. {_SMALLER}")
            finally:
                if not idle:  # A call that the client cancels ends here too.
                    await self.stop()

    async def stop(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            with suppress(ProcessLookupError):
                worker.kill()
            with anyio.CancelScope(shield=True), suppress(*_GONE):
                await worker.aclose()

    async def _ready(self) -> Process:
        if self._worker is not None and self._worker.returncode is None:
            return self._worker
        await self.stop()
        # -P: the client chooses the working folder, and no code is to be imported from there.
        command = [sys.executable, "-P", "-m", "judge.mcp.worker"]
        self._worker = await anyio.open_process(command, stderr=None, env=_environment())
        with anyio.move_on_after(START_SECONDS):
            await _receive(self._worker)
            return self._worker
        raise anyio.BrokenResourceError


async def _receive(worker: Process) -> Response:
    """The worker writes one line and then waits, so nothing is left in the buffer."""
    assert worker.stdout
    line = await BufferedByteReceiveStream(worker.stdout).receive_until(b"\n", LARGEST_RESPONSE)
    return msgspec.json.decode(line, type=Response)


def _environment() -> dict[str, str]:
    """The worker finds the same `judge` as this process, and has no language model to call."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("JUDGE_MODEL")}
    return kept | {"PYTHONPATH": os.pathsep.join(sys.path)}
