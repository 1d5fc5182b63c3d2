"""Standard output and error, as every command has them: UTF-8, and a quiet end when the reader has left."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn, TextIO

PIPE_CLOSED = 141
"""As a shell reports SIGPIPE, so that it is not taken for an outcome."""
CANNOT_WRITE = 74
"""`EX_IOERR` of sysexits.h, which is no outcome either."""


class _Stream(io.TextIOWrapper):
    """typer and rich each turn a `BrokenPipeError` into exit code 1, "flagged", so neither gets one."""

    def write(self, text: str) -> int:
        try:
            return super().write(text)
        except OSError as error:
            _end(self, error)

    def flush(self) -> None:
        try:
            super().flush()
        except OSError as error:
            _end(self, error)


def _end(stream: TextIO, error: OSError) -> NoReturn:
    if isinstance(error, BrokenPipeError):
        end_at_closed_pipe(stream)
    _discard(stream)
    from judge.cli import language
    from judge.cli.terminal import tell
    from judge.record import say

    with suppress(SystemExit):  # Standard error may be on the same disk.
        tell(language.words().text(say("export.no_output", reason=error.strerror or "")), stderr=True)
    sys.exit(CANNOT_WRITE)


def end_at_closed_pipe(stream: TextIO) -> NoReturn:
    _discard(stream)
    sys.exit(PIPE_CLOSED)


def _discard(stream: TextIO) -> None:
    """What is still buffered goes nowhere, or Python would complain of it on the way out."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
