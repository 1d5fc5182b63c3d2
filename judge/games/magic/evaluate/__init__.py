"""Gives meaning to filters, references, amounts and conditions."""

from judge.games.magic.evaluate import amounts, conditions, filters, measures, refs, spent  # noqa: F401 (they register)
from judge.games.magic.evaluate.core import (
    EFFECTS,
    actors,
    count,
    execute,
    fits,
    holds,
    inspect,
    objects,
    permanents,
    players,
    recall,
    select,
    value,
)  # fmt: skip
from judge.games.magic.evaluate.filters import find
from judge.games.magic.evaluate.patterns import matches

__all__ = [
    "EFFECTS", "actors", "count", "execute", "find", "fits", "holds", "inspect", "matches", "objects",
    "permanents", "players", "recall", "select", "value",
]  # fmt: skip
