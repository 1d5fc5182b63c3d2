"""`judge serve`."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import Annotated, NoReturn

import typer

from judge.cli import language
from judge.cli.terminal import show, tell

_OF_THE_EXTRA = ("starlette", "uvicorn", "segno")


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets the whole room in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any free one.")] = 8000,
    name: Annotated[
        str | None, typer.Option(help="The name or address at which the room reaches this machine.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="How many rulings can run at once.")] = 3,
    time_limit: Annotated[
        int, typer.Option(min=1, max=3600, help="The seconds after which a ruling is stopped.")
    ] = 10,
    model: Annotated[
        str | None, typer.Option(help="Let this language model restate unclear calls. Default: none.")
    ] = None,
) -> None:
    """Serve the judge, the course and a live quiz to the browsers in a room."""
    try:
        from judge.web.server import Server
    except ImportError as missing:
        if (missing.name or "").partition(".")[0] not in _OF_THE_EXTRA:
            raise
        _refuse("no_extra", python=sys.executable)
    import sqlite3

    from judge.home import store_path
    from judge.web import network
    from judge.web.limits import Limits

    try:
        listening = network.listen(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        _refuse("cannot_listen", host=host, port=str(port), reason=str(error))
    bound, port = listening.getsockname()[:2]
    private = network.is_private(listening)
    address = f"http://{name}:{port}/" if name else network.address_of(bound, port)
    names = [*filter(None, (host, name)), *(() if private else network.own_names())]
    database, limits = store_path().with_name("rooms.sqlite"), Limits(workers=workers, seconds=time_limit)
    try:
        server = Server(database, limits, "" if private else address, names, model or "")
    except (OSError, sqlite3.Error) as error:
        _refuse("cannot_keep_rooms", path=str(database), reason=str(error))
    tell(_said("serving", address=address))
    if private:
        tell(_said("only_here"))
    else:
        _show_qr_code(address)
    sys.stdout.flush()
    with suppress(KeyboardInterrupt):
        server.run([listening])


def _show_qr_code(address: str) -> None:
    """Two rows of the code to a line, dark on light whatever the terminal's colours."""
    import segno

    rows = [list(row) for row in segno.make(address, micro=False).matrix_iter(border=2)]
    rows.append([0] * len(rows))  # A code has an odd number of rows.
    for upper, lower in zip(rows[::2], rows[1::2], strict=True):
        blocks = "".join("█▄▀ "[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        show([(blocks, "bright_white on black"), ("\n", "")])


def _said(key: str, **values: str) -> str:
    from judge.record import say

    return language.words().text(say(f"web.{key}", **values))


def _refuse(key: str, **values: str) -> NoReturn:
    tell(_said(key, **values), stderr=True)
    raise typer.Exit(2)
