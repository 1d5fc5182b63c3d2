"""The process in which tools run. It reads a `Request` a line, and writes a `Response` a line."""

from __future__ import annotations

import faulthandler
import os
import signal
import sys
from collections.abc import Callable
from typing import Any

import msgspec

from judge.kernel.errors import Invalid
from judge.mcp.asking import ask
from judge.mcp.card_lookup import card
from judge.mcp.results import Result
from judge.mcp.rule_lookup import rule
from judge.mcp.running import run_scenario
from judge.mcp.wire import Request, Response
from judge.wording import words_in

FUNCTIONS: dict[str, Callable[..., Result]] = {
    each.__name__: each for each in (ask, run_scenario, card, rule)
}
GRACE_SECONDS = 5
"""This long after the limit, a worker that nobody has killed has lost its server, and ends itself."""


def respond(tool: str, arguments: dict[str, Any]) -> Response:
    try:
        return Response(result=msgspec.to_builtins(FUNCTIONS[tool](**arguments)))
    except Invalid as fault:  # The card store or the rule book cannot be used.
        messages = filter(None, (fault.problem.cause, fault.problem.fix))
        return Response(error=" ".join(map(words_in("en").sentence, messages)))
    except Exception as fault:
        return Response(error=f"The judge itself failed, so there is no ruling: {fault!r}")


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends this process.
    # Whatever else is printed goes to standard error, and so cannot be taken for a response.
    with os.fdopen(os.dup(1), "wb") as responses:
        os.dup2(2, 1)

        def send(response: Response) -> None:
            responses.write(msgspec.json.encode(response) + b"\n")
            responses.flush()

        send(Response())
        for line in sys.stdin.buffer:
            request = msgspec.json.decode(line, type=Request)
            faulthandler.dump_traceback_later(request.seconds + GRACE_SECONDS, exit=True)
            response = respond(request.tool, request.arguments)
            faulthandler.cancel_dump_traceback_later()
            send(response)


if __name__ == "__main__":
    main()
