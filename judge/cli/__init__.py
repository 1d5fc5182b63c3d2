"""The `judge` command. Each module here is one command or group, and imports what it needs when run."""

from __future__ import annotations

import gc
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typer

INTERRUPTED = 130
"""As a shell reports SIGINT, so that it is not taken for an outcome."""


def main() -> None:
    # Start-up makes many objects and no garbage; looking for some would take a tenth of a short run.
    gc.set_threshold(200_000)
    try:
        from judge.cli.commands import application
        from judge.cli.streams import standard_streams

        with standard_streams():
            application(only=sys.argv[1] if sys.argv[1:] else "")()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    finally:
        gc.freeze()


def __getattr__(name: str) -> typer.Typer:
    """`app`, with every command."""
    if name != "app":
        raise AttributeError(name)
    from judge.cli.commands import application

    return application()
