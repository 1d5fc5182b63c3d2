"""`judge card` and `judge cards`."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(help="Get card data, and see how much of it the judge can read.", no_args_is_help=True)


@app.command("import")
def import_cards(
    files: Annotated[list[Path], typer.Argument(help="MTGJSON or Scryfall files, plain or compressed.")],
) -> None:
    """Add card files to the store, or bring its cards up to date from them."""
    with _reporting():
        _import({str(file): file for file in files})


def _import(sources: Mapping[str, Path]) -> None:
    from judge.cards.store.importing import import_files
    from judge.cards.store.location import store_path
    from judge.record import say
    from judge.render.catalogue import Catalogue

    counts = import_files(sources)._asdict()
    for key in ("store.imported", "store.holds"):
        print(Catalogue().text(say(key, path=str(store_path()), **counts)))


@contextmanager
def _reporting() -> Iterator[None]:
    """Unusable input ends the command with its cause, its fix and the exit code 2."""
    from judge.kernel.errors import Invalid
    from judge.render.catalogue import Catalogue

    try:
        yield
    except Invalid as error:
        for message in filter(None, (error.problem.cause, error.problem.fix)):
            print(Catalogue().text(message), file=sys.stderr)
        raise typer.Exit(2) from None
