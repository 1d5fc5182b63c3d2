"""How much a file may ask for. Each limit is far above real use."""

from __future__ import annotations

from judge.kernel.errors import Invalid
from judge.record import say

LIMITS = {
    "megabytes": 4,
    "documents": 2_000,
    "nesting": 32,
    "entries": 20_000,
    "values": 400_000,
    "expansion": 200_000,
    "players": 100,
    "cards": 20_000,
    "steps": 20_000,
    "times": 10_000,
    "name": 1_000,
    "turn": 1_000,
    "number": 1_000_000_000,
}
BYTES = LIMITS["megabytes"] * 2**20


def exceeded(limit: str, line: int | None) -> Invalid:
    return Invalid(say(f"load.limit_{limit}", limit=LIMITS[limit]), line, say(f"load.fix_limit_{limit}"))


def within(limit: str, amount: int, line: int | None) -> int:
    if amount > LIMITS[limit]:
        raise exceeded(limit, line)
    return amount


class Expansion:
    """Counts the values that aliases and counts add to a whole file, before they are made."""

    def __init__(self) -> None:
        self._total = 0

    def add(self, values: int, line: int) -> None:
        self._total = within("expansion", self._total + values, line)
