"""How much of one thing the judge plays out, one by one. A scenario can name numbers far beyond that."""

from __future__ import annotations

from judge.kernel.errors import Undecided

MOST = {"tokens": 2_000, "copies": 500, "draws": 5_000, "repeats": 2_000, "mana": 100_000}


def playable(number: int, what: str) -> int:
    if number > MOST[what]:
        raise Undecided("instruction.too_many", count=number, what=what, most=MOST[what])
    return number
