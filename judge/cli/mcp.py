"""`judge mcp`."""

from __future__ import annotations

import sys
from typing import Annotated

import typer

from judge.cli import language
from judge.cli.streams import end_at_closed_pipe
from judge.cli.terminal import tell

_OF_THE_EXTRA = ("mcp", "anyio")


def mcp(
    time_limit: Annotated[
        int, typer.Option(min=1, max=3600, help="The seconds after which a tool's run is stopped.")
    ] = 10,
) -> None:
    """Offer the judge to an assistant, as an MCP server on standard input and output."""
    try:
        from judge.mcp.server import serve
    except ImportError as missing:  # An SDK that is too old lacks some of the names.
        if (missing.name or "").partition(".")[0] not in _OF_THE_EXTRA:
            raise
        from judge.record import say

        tell(language.words().text(say("mcp.no_extra", python=sys.executable)), stderr=True)
        raise typer.Exit(2) from None
    try:
        serve(time_limit)
    except ExceptionGroup as faults:  # The SDK writes to a stream of its own.
        if faults.split(BrokenPipeError)[1]:
            raise
        end_at_closed_pipe(sys.stdout)
