"""Gives meaning to filters, references, amounts and conditions."""

from judge.games.magic.rules.evaluate.core import (
    actors,
    count,
    execute,
    fits,
    holds,
    inspect,
    objects,
    perform,
    permanents,
    players,
    recall,
    select,
    value,
)
from judge.games.magic.rules.evaluate.filters import find
from judge.games.magic.rules.evaluate.patterns import matches

__all__ = [
    "actors", "count", "execute", "find", "fits", "holds", "inspect", "matches", "objects",
    "perform", "permanents", "players", "recall", "select", "value",
]  # fmt: skip
