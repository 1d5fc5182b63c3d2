"""The `judge` command. Each module here is one command or group, and imports what it needs when run."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typer

INTERRUPTED = 130
"""As a shell reports SIGINT, so that it is not taken for an outcome."""


def main() -> None:
    """The whole of a process."""
    # Start-up makes many objects and no garbage; looking for some would take a tenth of a short run.
    gc.set_threshold(200_000)
    codes: list[int] = []
    atexit.register(_leave, codes)  # Before any other, so that it is called last.
    try:
        from judge.cli.commands import application
        from judge.cli.streams import standard_streams

        with standard_streams():
            application(only=sys.argv[1] if sys.argv[1:] else "")()
    except SystemExit as end:
        codes += [end.code] if isinstance(end.code, int) else []
        raise
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()


def _leave(codes: list[int]) -> None:
    """Taking the modules apart would be a twentieth of a short run. A tracer or profiler needs that end."""
    if codes and not (sys.gettrace() or sys.getprofile()):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(codes[0])


def __getattr__(name: str) -> typer.Typer:
    """`app`, with every command."""
    if name != "app":
        raise AttributeError(name)
    from judge.cli.commands import application

    return application()
