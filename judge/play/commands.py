"""Tells the commands of `judge play` from what is said about the game."""

from __future__ import annotations

import re

from judge.talk import signals

COMMANDS = {
    "undo": ("undo", "annuler"),
    "skip": ("skip", "ignorer"),
    "why": ("why", "pourquoi"),
    "board": ("board", "table", "plateau"),
    "stack": ("stack", "pile"),
    "options": ("options",),
    "what_if": ("what if", "et si"),
    "what_happens": ("what happens", "que se passe-t-il"),
    "save": ("save", "enregistrer"),
    "help": ("help", "aide", "?"),
    "quit": ("quit", "exit", "quitter"),
}
_COMMAND = {word: command for command, spellings in COMMANDS.items() for word in spellings}
_SPLIT = re.compile(rf"({'|'.join(map(re.escape, _COMMAND))})(?: ?[.?!])?(?:[ ,]+(.*))?", re.IGNORECASE)
_WITH_ARGUMENT = ("why", "options", "what_if", "save")


def split(text: str) -> tuple[str, str]:
    """The command and its argument. Both are empty if the line is no command."""
    if signals.withdraws(text):
        return "undo", ""
    if signals.asks_why(text):
        return "why", ""
    found = _SPLIT.fullmatch(text)
    command, argument = (_COMMAND[found[1].lower()], found[2] or "") if found else ("", "")
    if (argument and command not in _WITH_ARGUMENT) or (command == "save" and argument.endswith("?")):
        return "", ""
    return command, argument
