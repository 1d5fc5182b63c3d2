"""`judge rule` and `judge rules`."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import language
from judge.cli.cards import fetch, reporting
from judge.cli.run import Edition, Format
from judge.cli.terminal import tell

if TYPE_CHECKING:
    from judge.rulebook.lookup import Answer

RULES_URL = "https://magic.wizards.com/en/rules"
_LINK = re.compile(r"""["']([^"'<>]*Comp(?:rehensive)?(?:%20|[ _+-])?Rules[^"'<>]*\.txt)\\?["']""")
_LARGEST_FILE = 16 * 2**20

app = typer.Typer(help="Add the official rules text, which rulings then quote.", no_args_is_help=True)


def rule(
    query: Annotated[list[str], typer.Argument(help="A number such as 117.3a or IPG 2.1, or words.")],
    rules: Annotated[Edition, typer.Option(help="Magic's rules edition.")] = Edition.current,
    format: Annotated[Format, typer.Option(help="Text, or one JSON object.")] = Format.text,
) -> None:
    """Look a rule up."""
    from msgspec.json import encode

    from judge.games.magic.ruleset import RULESET
    from judge.rulebook.lookup import look_up

    with reporting():
        answer = look_up(" ".join(query), rules.value, language.words().language, RULESET.citations)
    if format is Format.json:
        print(encode(answer).decode())
    else:
        _show(answer)


def _show(answer: Answer) -> None:
    from rich.console import Console

    from judge.record import say
    from judge.render.page import Page

    page, words = Page(Console()), language.words()
    for each in answer.summaries:
        number, title, text = each.number, each.title, each.text
        if title:
            page.gap()
            page.write(title, "bold", lead=f"{number}  ", lead_style="bold cyan")
        page.write(text, indent=2, lead="" if title else f"{number}  ", lead_style="cyan")
    page.gap()
    if answer.official:
        page.write(words.text(say("rulebook.official", date=answer.effective or "")), "bold")
    for number, text in answer.official.items():
        page.write(words.text(text), indent=2, lead=words.text(f"{number}  "), lead_style="cyan")
    for note in answer.notes.values():
        page.write(note, "dim")
    if any(each.number[0].isdigit() for each in answer.summaries):
        page.write(
            words.text(say("rulebook.applies", edition=answer.edition, date=answer.applied or "")), "dim"
        )
    if answer.effective is None and any(each.number[0].isdigit() for each in answer.summaries):
        page.write(words.text(say("rulebook.only_summaries")), "dim")
    page.flush()


@app.command("import")
def import_rules(
    files: Annotated[list[Path], typer.Argument(help="The Comprehensive Rules as plain text.")],
) -> None:
    """Add the official text from a file. Its date says which edition it is."""
    with reporting():
        for file in files:
            _import(_text_of(file), str(file))


@app.command()
def update(
    url: Annotated[
        str, typer.Option(envvar="JUDGE_RULES_URL", help="The text file, or a page that links to it.")
    ] = RULES_URL,
) -> None:
    """Download the official text, and import it."""
    from tempfile import TemporaryDirectory
    from urllib.parse import urljoin

    with reporting(), TemporaryDirectory(prefix="judge-") as folder:
        fetch(url, file := Path(folder, "rules"))
        if link := _LINK.search(_text_of(file)):  # The file's own address changes with each edition.
            fetch(url := urljoin(url, link[1]), file)
        _import(_text_of(file), url)


def _text_of(file: Path) -> str:
    from judge.kernel.errors import Invalid
    from judge.record import say
    from judge.scenario.source import decode

    try:
        with file.open("rb") as stream:
            return decode(stream.read(_LARGEST_FILE))
    except OSError as error:
        raise Invalid(say("store.cannot_open", file=str(file), reason=error.strerror or "")) from error


def _import(text: str, name: str) -> None:
    from judge.record import say
    from judge.rulebook import editions, official

    book, words = official.parse(text, name), language.words()
    official.save(book)
    tell(
        words.text(say("rulebook.imported", count=len(book.rules), date=book.effective, edition=book.edition))
    )
    if book.effective != (applied := editions.APPLIED_AS_OF[book.edition]):
        tell(words.text(say("rulebook.applies", edition=book.edition, date=applied)))
        tell(
            words.text(
                say("rulebook.older" if editions.is_before(book.effective, applied) else "rulebook.newer")
            )
        )
