"""The `judge` command. Each module here is one command or group, and imports what it needs when run."""

from __future__ import annotations

import gc
import io
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typer

INTERRUPTED = 130
PIPE_CLOSED = 141
"""As a shell reports SIGINT and SIGPIPE, so that neither is taken for an outcome."""
_JSON = ["--format", "json"]


def main() -> None:
    # Start-up makes many objects and no garbage; looking for some would take a tenth of a short run.
    gc.set_threshold(200_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            _dispatch(sys.argv[1:])
        finally:
            sys.stdout.flush()
    except SystemExit as end:
        if (
            sys.argv[1:2] == ["ask"]
            and isinstance(end.code, int)
            and not (sys.gettrace() or sys.getprofile())
        ):
            # It leaves nothing open, and taking some 500 modules apart would only keep the user waiting.
            sys.stderr.flush()
            os._exit(end.code)
        raise
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(PIPE_CLOSED)
    finally:
        gc.freeze()


def _dispatch(arguments: list[str]) -> None:
    command, *rest = arguments or [""]
    # typer takes as long to load as the rules do, so the two plainest runs do without it.
    # On Windows it is needed to expand wildcards.
    as_json = _JSON in (rest[:2], rest[-2:])
    files = rest[2:] if rest[:2] == _JSON else rest[:-2] if as_json else rest
    if command == "run" and files and not any(each.startswith("-") for each in files) and os.name != "nt":
        from judge.cli.running import Settings, run_files

        sys.exit(run_files(files, Settings(json=as_json)))
    from judge.cli.commands import application

    application(only=command)()


def __getattr__(name: str) -> typer.Typer:
    """`app`, with every command."""
    if name != "app":
        raise AttributeError(name)
    from judge.cli.commands import application

    return application()
