"""The messages of a call, and what became of each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from rapidfuzz import fuzz

from judge.names import fold

NEAR = 75
"""How alike, out of 100, a line has to be to a refused one to count as its rewording."""


class Said(NamedTuple):
    text: str
    fate: Literal["dictated", "asked", "refused", "told"]
    """It is on the table; it only asked; it is held against the call; or only the story has it."""
    retold: tuple[str, ...] | None
    """What the story hears for it. None if a story has no words for it, as for a mapping."""
    loose: bool = False
    """The table had to guess, so the story's reading goes before its own."""


def refused(messages: Sequence[Said]) -> list[Said]:
    return [each for each in messages if each.fate == "refused"]


def retold(messages: Sequence[Said]) -> list[str]:
    return [text for each in messages for text in each.retold or ()]


def reworded_by(messages: Sequence[Said], text: str) -> Said | None:
    """The refused line that this is nearly the same as."""
    scored = [(fuzz.ratio(fold(each.text), fold(text)), each) for each in refused(messages)]
    score, nearest = max(scored, key=lambda each: each[0], default=(0, None))
    return nearest if score >= NEAR else None
