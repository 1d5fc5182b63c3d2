"""Turns a question into a command, a line to try, or a statement to check."""

from __future__ import annotations

import re

_ASKS = re.compile(r"(?i)(can|could|may|does|do|did|is|are|has|will|would|est-ce (?:que|qu'))\b ?(.+)")
_ABOUT_NOW = {
    r"who (?:has|gets|holds) priority|what(?: is|'s) on the stack|qui a la priorit[ée]": "stack",
    r"what is (.+)": "why",
    r"what can (.+) do|que peut faire (.+)": "options",
}
_LOOKS = _ABOUT_NOW | {
    r"how big is (.+)|quelle est la taille d[eu] (.+)": "why",
    r"who wins|what (?:dies|now)|qui gagne": "what_happens",
    r"how much life .+|what are the life totals": "board",
}


def command(text: str) -> tuple[str, str] | None:
    """The command that answers it, and its argument."""
    for pattern, name in _LOOKS.items():
        if found := re.fullmatch(pattern, text.rstrip("? "), re.IGNORECASE):
            return name, next(filter(None, found.groups()), "")
    return None


def is_about_now(text: str) -> bool:
    """Unlike a story's question, which is about the moment when all has finished."""
    return any(re.fullmatch(pattern, text.rstrip("? "), re.IGNORECASE) for pattern in _ABOUT_NOW)


def sentences(line: str) -> list[str]:
    return [line] if "{" in line else list(filter(None, map(str.strip, line.split(";"))))


def statements(text: str) -> list[str]:
    """The ways to say a question as a statement. Empty if it is no question."""
    found = _ASKS.fullmatch(text.rstrip("? "))
    if not text.endswith("?") and (not found or found[1].lower() in ("may", "will")):  # They are also names.
        return []
    if not found:
        return [re.sub(r"(?:-t)?-(?:il|elle)\b", "", text.rstrip("? "))]
    verb, words = found[1].lower(), found[2].split()
    moved = [" ".join([*words[:place], verb, *words[place:]]) for place in range(1, min(len(words), 8))]
    return moved if verb in ("is", "are", "has") else [found[2], text.rstrip("? ")]


def is_about_an_action(question: str) -> bool:
    return bool(re.search(r"(?i)^(can|could|may)\b|\bpeu[tx]\b", question))
