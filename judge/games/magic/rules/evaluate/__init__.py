"""Gives meaning to filters, references, amounts and conditions."""

from judge.games.magic.rules.evaluate import amounts, conditions, filters, measures, refs, spent  # noqa: F401 (they register)
from judge.games.magic.rules.evaluate.core import (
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
)
from judge.games.magic.rules.evaluate.filters import find
from judge.games.magic.rules.evaluate.patterns import matches

__all__ = [
    "EFFECTS", "actors", "count", "execute", "find", "fits", "holds", "inspect", "matches", "objects",
    "permanents", "players", "recall", "select", "value",
]  # fmt: skip
