"""Standard output and error, as every command has them: UTF-8, and a quiet end when the reader has left."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn, TextIO

PIPE_CLOSED = 141
"""As a shell reports SIGPIPE, so that it is not taken for an outcome."""


class _Stream(io.TextIOWrapper):
    """typer and rich each turn a `BrokenPipeError` into exit code 1, "flagged", so neither gets one."""

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except BrokenPipeError:
            end_at_closed_pipe(self)

    def flush(self) -> None:
        try:
            super().flush()
        except BrokenPipeError:
            end_at_closed_pipe(self)


def end_at_closed_pipe(stream: TextIO) -> NoReturn:
    """What is still buffered goes nowhere, or Python would complain of it on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(PIPE_CLOSED)


@contextmanager
def standard_streams() -> Iterator[None]:
    sys.stdout, sys.stderr = _guarded(sys.stdout), _guarded(sys.stderr)
    try:
        yield
    finally:
        sys.stdout.flush()


def _guarded(stream: TextIO) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    return _Stream(
        stream.buffer,
        encoding="utf-8",
        errors="replace",
        line_buffering=stream.line_buffering,
        write_through=stream.write_through,
    )
