"""`judge card` and `judge cards`."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from judge.cli import language
from judge.cli.run import Format
from judge.cli.terminal import tell

CARDS_URL = "https://mtgjson.com/api/v5/AtomicCards.json.gz"

app = typer.Typer(help="Get card data, and see how much of it the judge can read.", no_args_is_help=True)


class Game(StrEnum):
    magic = "magic"
    wow = "wow"
    calamyths = "calamyths"


def card(
    name: Annotated[list[str], typer.Argument(help="The card's name, in English or French.")],
    game: Annotated[
        Game | None, typer.Option(help="Whose card it is. Default: Magic's, then the others'.")
    ] = None,
) -> None:
    """Show a card's text and rulings, and how the judge reads each of its abilities."""
    from judge.cli import other_cards
    from judge.cli.card_page import CardPage
    from judge.games.magic.cards.catalog import Catalog
    from judge.games.magic.model.card import UNKNOWN
    from judge.kernel.errors import Invalid
    from judge.record import say

    catalog, wanted = Catalog(), " ".join(name)
    in_wow = game is None and other_cards.wow_card(wanted)
    with reporting():
        if game and game is not Game.magic:
            other_cards.show(game, wanted)
            return
        found = catalog.find(wanted)
        if not (found[0] is not UNKNOWN if found else catalog.matches(wanted)):
            if in_wow:
                other_cards.show(Game.wow, wanted)
                return
            fix = catalog.suggestion(wanted) or say(
                "card.check_spelling" if catalog.store else "card.get_cards"
            )
            raise Invalid(say("card.no_such_card", name=wanted), fix=fix)
        CardPage().card(catalog, catalog.require(wanted, None)[0])
        if in_wow:
            tell(language.words().text(say("wow.card_also")))


@app.command()
def update(
    url: Annotated[str, typer.Option(envvar="JUDGE_CARDS_URL", help="The card file to fetch.")] = CARDS_URL,
) -> None:
    """Download every card, with its rulings and its French name, and import them."""
    from tempfile import TemporaryDirectory

    from judge.games.magic.cards.store import schema
    from judge.home import store_path

    with reporting(), TemporaryDirectory(prefix="judge-") as folder:
        # A store that cannot be used is reported before the wait. Windows replaces no file that is open.
        if os.path.exists(store_path()):
            schema.connect(store_path()).close()
        fetch(url, file := Path(folder, "cards"))
        _import({url: file})


@app.command("import")
def import_cards(
    files: Annotated[list[Path], typer.Argument(help="MTGJSON or Scryfall files, plain or compressed.")],
) -> None:
    """Add card files to the store, or bring its cards up to date from them."""
    with reporting():
        _import({str(file): file for file in files})


@app.command()
def coverage(
    names: Annotated[
        Path | None, typer.Option(help="A file of card names, one a line. Default: all Vintage-listed cards.")
    ] = None,
    format: Annotated[Format, typer.Option(help="A table, or one JSON object.")] = Format.text,
    top: Annotated[int, typer.Option(min=0, help="How many of the blocking clauses to give.")] = 25,
) -> None:
    """Count the cards that the judge understands, and list the clauses that block the most."""
    from msgspec.json import encode

    from judge.cli.card_page import CardPage
    from judge.games.magic.cards.coverage import measure
    from judge.games.magic.ruleset import meaning

    with reporting():
        result = measure(_names_in(names) if names else _vintage_listed(), meaning, top)
    if format is Format.json:
        print(encode(result).decode())
    else:
        CardPage().coverage(result)


def _names_in(file: Path) -> list[str]:
    from judge.kernel.errors import Invalid
    from judge.record import say

    try:
        lines = file.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise Invalid(say("store.cannot_open", file=str(file), reason=error.strerror or "")) from error
    except UnicodeDecodeError as error:
        raise Invalid(say("card.not_text", file=str(file)), fix=say("card.one_a_line")) from error
    if names := list(dict.fromkeys(filter(None, map(str.strip, lines)))):
        return names
    raise Invalid(say("card.no_names", file=str(file)), fix=say("card.one_a_line"))


def _vintage_listed() -> list[str]:
    from judge.games.magic.cards.catalog import Catalog
    from judge.kernel.errors import Invalid
    from judge.record import say

    store = Catalog().store
    if store and (names := store.vintage_listed()):
        return names
    raise Invalid(say("card.none_listed" if store else "card.no_store"), fix=say("card.get_cards"))


def fetch(url: str, file: Path) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

    from judge.download import download
    from judge.record import say

    words, console = language.words(), Console(stderr=True)
    columns = (words.text(say("download.downloading")), BarColumn(), DownloadColumn(), TimeRemainingColumn())
    with Progress(*columns, console=console) as bar:
        task = bar.add_task("", total=None)
        download(
            url,
            file,
            progress=lambda received, total: bar.update(task, completed=received, total=total),
            notice=lambda message: console.out(words.text(message), highlight=False),
        )


def _import(sources: Mapping[str, Path]) -> None:
    from judge.games.magic.cards.store.importing import import_files
    from judge.home import store_path
    from judge.record import say

    counts = import_files(sources)._asdict()
    for key in ("store.imported", "store.holds"):
        tell(language.words().text(say(key, path=str(store_path()), **counts)))


@contextmanager
def reporting() -> Iterator[None]:
    """Unusable input ends the command with its cause, its fix and the exit code 2."""
    from judge.kernel.errors import Invalid

    try:
        yield
    except Invalid as error:
        for message in filter(None, (error.problem.cause, error.problem.fix)):
            tell(language.words().text(message), stderr=True)
        raise typer.Exit(2) from None
