"""The keywords and values of a card that a scenario defines, as messages, so that French has them too."""

from __future__ import annotations

import re
from collections.abc import Sequence

from judge.colors import COLORS
from judge.record import Message, Value, say

_KEYWORD = re.compile(r"([a-z]+(?:[ -][a-z]+)*)( [0-9{].*)?", re.IGNORECASE)
"""A name, and the number or cost that follows it."""


def keywords(written: Sequence[str]) -> Message:
    return say("own_card.keywords", keywords=[_keyword(each) for each in written])


def value(written: object) -> Message:
    """Such as `1 + 2 elemental + 1 life`."""
    return say("own_card.words", words=str(written).split())


def _keyword(written: str) -> Value:
    """As it is written, if it has another shape."""
    color = written.lower().removeprefix("protection from ")
    if color in COLORS.values():
        return say("own_card.protection", color=color)
    found = _KEYWORD.fullmatch(written)
    return say("own_card.keyword", name=found[1].lower(), rest=found[2] or "") if found else written
