"""`judge ask`."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from judge.cli import language
from judge.cli.run import Format

if TYPE_CHECKING:
    from judge.record import Reply

_LONGEST_CHARACTER = 4
"""In bytes."""
ModelOption = Annotated[
    str | None,
    typer.Option(
        metavar="NAME", help="A language model at JUDGE_MODEL_URL, to restate what is not understood."
    ),
]


def ask(
    messages: Annotated[
        list[str] | None,
        typer.Argument(help="What happened, and your question. With none, each line of stdin is one."),
    ] = None,
    format: Annotated[Format, typer.Option(help="Text, or one JSON object.")] = Format.text,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every pass and step.")] = False,
    model: ModelOption = None,
) -> None:
    """Ask about a game of Magic in your own words, in English or French.

    Exits with 0 (answered), 2 (not understood) or 3 (a fact is missing, or undecided).
    """
    from msgspec.structs import replace

    from judge.record import REPLY_EXIT_CODES, Reply, say
    from judge.talk import conversation
    from judge.talk.limits import OverLimit
    from judge.talk.restating.endpoint import configured

    try:
        said = messages if messages and messages != ["-"] else _piped()
        if not any(map(str.strip, said)):
            raise OverLimit(say("reply.no_message"))
        reply = conversation.ask(said, language.asked(), configured(model))
    except OverLimit as refusal:
        reply = Reply(outcome="unclear", language=language.current(), text=(refusal.reason,))
        _show(reply, format, refused=True)
        raise typer.Exit(2) from None
    try:
        _show(replace(reply, in_full=reply.in_full or verbose), format)
    except OSError:
        raise
    except Exception as fault:
        _show(reply := conversation.failed(fault, reply.language), format)
    raise typer.Exit(REPLY_EXIT_CODES[reply.outcome])


def _show(reply: "Reply", format: Format, refused: bool = False) -> None:
    from judge.render import reply as rendering
    from judge.wording import words_in

    words = words_in(reply.language)
    if format is Format.json:
        from msgspec.json import encode

        print(encode(rendering.to_data(reply, words)).decode())
    else:
        from rich.console import Console

        from judge.render.page import Page

        page = Page(Console(stderr=refused))
        rendering.write(reply, page, words)
        page.flush()


def _piped() -> list[str]:
    """No more is read than it takes to know that a limit is passed."""
    from judge.talk import limits

    lines: list[str] = []
    longest = _LONGEST_CHARACTER * (limits.LONGEST_MESSAGE + 2)
    while not sys.stdin.isatty() and (raw := sys.stdin.buffer.readline(longest)):
        try:
            line = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            line = raw.decode("cp1252", errors="replace")
        if line.strip():
            lines.append(line.rstrip("\r\n"))
            limits.check(lines)
    return lines
