"""An amount of mana to be paid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from judge.cards.model.mana import symbols


class Bill(NamedTuple):
    """A price with its hybrid and Phyrexian choices settled."""

    pips: tuple[str, ...]
    """For each mana that must be of a kind: the letters that will do, or `S` for snow."""
    generic: int
    life: int = 0


class Price(NamedTuple):
    symbols: tuple[str, ...] = ()
    generic: int = 0

    @staticmethod
    def of(cost: str, x: int = 0) -> Price:
        found = [str(x) if symbol == "X" else symbol for symbol in symbols(cost)]
        return Price(tuple(s for s in found if not s.isdigit()), sum(int(s) for s in found if s.isdigit()))

    def plus(self, other: Price) -> Price:
        return Price(self.symbols + other.symbols, self.generic + other.generic)

    def minus(self, other: Price) -> Price:
        """A coloured reduction with no such symbol left takes generic mana instead (rule 118.7)."""
        left, generic = list(self.symbols), self.generic - other.generic
        for symbol in other.symbols:
            match = next((each for each in left if symbol in each.split("/")), None)
            if match:
                left.remove(match)
            else:
                generic -= 1
        return Price(tuple(left), max(0, generic))

    def bills(self) -> Iterator[Bill]:
        """Each way to pay it, mana before life."""
        ways = {_total(choice, self.generic) for choice in product(*map(_ways, self.symbols))}
        return iter(sorted(ways, key=lambda bill: (bill.life, bill.generic, bill.pips)))

    @property
    def written(self) -> str:
        generic = [str(self.generic)] if self.generic or not self.symbols else []
        return "".join(f"{{{symbol}}}" for symbol in (*generic, *self.symbols))


def _ways(symbol: str) -> list[Bill]:
    halves = symbol.split("/")
    ways = [Bill(("".join(half for half in halves if half not in "2P"),), 0)]
    if "2" in halves:
        ways.append(Bill((), 2))
    if "P" in halves:
        ways.append(Bill((), 0, 2))
    return ways


def _total(bills: tuple[Bill, ...], generic: int) -> Bill:
    pips = sorted((pip for bill in bills for pip in bill.pips), key=lambda pip: (len(pip), pip))
    return Bill(tuple(pips), generic + sum(bill.generic for bill in bills), sum(bill.life for bill in bills))
