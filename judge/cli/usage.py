"""`--help` and usage errors in a language other than English, which is all that typer speaks.

The help texts stay with their commands. `messages/<language>/help.toml` is keyed by them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import typer
from rich.console import Console

from judge.cli import language
from judge.cli.terminal import tell
from judge.record import Value, say
from judge.render.catalogue import Catalogue
from judge.render.page import Page

WIDEST_NAME = 26
_ERRORS = {
    "no_option": r"No such option:? '?(?P<name>[^\s']+).*",
    "no_command": r"No such command '(?P<name>.*?)'\..*",
    "missing_command": r"Missing command\.",
    "missing": r"Missing (?:argument|option) (?P<name>'.*')\.",
    "needs_value": r"Option '(?P<name>.*)' requires an argument\.",
    "takes_no_value": r"Option '(?P<name>.*)' does not take a value\.",
    "extra": r"Got unexpected extra argument\S* \((?P<values>.*)\)",
    "not_one_of": r"Invalid value for (?P<name>'.*?'): (?P<value>.*) is not one of (?P<options>.*)\.",
    "not_a_number": r"Invalid value for (?P<name>'.*?'): (?P<value>.*) is not a valid int.*",
    "out_of_range": r"Invalid value for (?P<name>'.*?'): (?P<value>.*) is not in the range (?P<range>.*)\.",
    "unreadable": r"Invalid value for (?P<name>'.*?'): \w+ (?P<value>.*) is not readable\.",
}
"""Typer's own sentences, by the message that stands for each."""


def help_if_wanted(command: Any, path: str, arguments: Sequence[str]) -> None:
    """Shows the help and exits, if that is what the arguments would have made typer do."""
    rest = list(arguments)
    while rest and rest[0] in getattr(command, "commands", ()):
        name = rest.pop(0)
        command, path = command.commands[name], f"{path} {name}"
    if "--help" in rest or (not rest and command.no_args_is_help):
        _help(command, path)
        raise typer.Exit(0 if rest else 2)


def report(error: Any) -> None:
    words = language.words()
    if (argument := getattr(error, "param", None)) and argument.param_type_name == "argument":
        error.param_hint = f"'{_operand(argument, words).strip('[.]')}'"
    english = error.format_message()
    known = ((key, re.fullmatch(pattern, english, re.DOTALL)) for key, pattern in _ERRORS.items())
    lines = [next((say(f"usage.{key}", **found.groupdict()) for key, found in known if found), english)]
    if close := getattr(error, "possibilities", None) or re.findall(r"Did you mean '(.*?)'", english):
        lines.append(say("load.did_you_mean", word=close[0]))
    if error.ctx:
        lines.append(say("usage.see_help", command=error.ctx.command_path))
    tell(*map(words.text, lines), stderr=True)


def _help(command: Any, path: str) -> None:
    words, page = language.words(), Page(Console())
    commands = getattr(command, "commands", {})
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    options = [each for each in command.params if each not in arguments]
    operands = (
        [words.text(say("usage.command"))] if commands else [_operand(each, words) for each in arguments]
    )
    page.write(words.text(say("usage.line", command=path, operands=operands)).rstrip(), "bold")
    page.gap()
    page.write(_translated(command.help, words))
    sections = {
        "arguments": [(_operand(each, words), _about(each, words)) for each in arguments],
        "options": [
            *((_flags(each, words), _about(each, words)) for each in options),
            ("--help", words.text(say("usage.help"))),
        ],
        "commands": [(name, _translated(each.help, words).split("\n")[0]) for name, each in commands.items()],
    }
    for title, rows in sections.items():
        _section(page, words.text(say(f"usage.{title}")), rows)
    page.flush()


def _section(page: Page, title: str, rows: Sequence[tuple[str, str]]) -> None:
    if not rows:
        return
    page.gap()
    page.write(title, "bold")
    width = min(WIDEST_NAME, max(len(name) for name, _ in rows)) + 2
    for name, text in rows:
        if len(name) > WIDEST_NAME:
            page.write(name, "cyan", 2)
        page.write(text, "", 2, ("" if len(name) > WIDEST_NAME else name).ljust(width), "cyan")


def _translated(english: str | None, words: Catalogue) -> str:
    paragraphs = (" ".join(each.split()) for each in (english or "").split("\n\n"))
    return "\n\n".join(words.template(f"help.{each}") or each for each in paragraphs)


def _operand(argument: Any, words: Catalogue) -> str:
    name = _translated(argument.name.upper(), words) + ("..." if argument.nargs == -1 else "")
    return name if argument.required else f"[{name}]"


def _flags(option: Any, words: Catalogue) -> str:
    choices = "|".join(map(str, getattr(option.type, "choices", ())))
    value = "" if option.is_flag else choices or _translated(option.metavar or option.name.upper(), words)
    return f"{', '.join(option.opts)} {value}".rstrip()


def _about(parameter: Any, words: Catalogue) -> str:
    parts: list[Value] = [_translated(parameter.help, words)]
    if parameter.required and parameter.param_type_name == "option":
        parts.append(say("usage.required"))
    if parameter.default:
        parts.append(say("usage.default", value=str(parameter.default)))
    if parameter.envvar:
        parts.append(say("usage.variable", name=parameter.envvar))
    return " ".join(map(words.text, parts))
