"""An amount of mana to be paid."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from judge.games.magic.model.mana import symbols


def written(letters: Iterable[str]) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


class Bill(NamedTuple):
    """A price with its hybrid and Phyrexian choices settled."""

    pips: tuple[str, ...]
    """For each mana that must be of a kind: the letters that will do, or `S` for snow."""
    generic: int
    life: int = 0

    @property
    def size(self) -> int:
        return len(self.pips) + self.generic

    def plus(self, other: Bill) -> Bill:
        pips = sorted(self.pips + other.pips, key=lambda pip: (len(pip), pip))
        return Bill(tuple(pips), self.generic + other.generic, self.life + other.life)

    def after(self, stand_ins: Iterable[str]) -> list[Bill]:
        """What can be left once each stand-in has paid for one generic mana, or one of its colours."""
        bills = {self}
        for colors in stand_ins:
            bills = {rest for bill in bills for rest in bill._less_one(colors)}
        return sorted(bills, key=lambda bill: (len(bill.pips), bill.pips))

    def _less_one(self, colors: str) -> Iterator[Bill]:
        if self.generic:
            yield self._replace(generic=self.generic - 1)
        for place, pip in enumerate(self.pips):
            if set(pip) & set(colors):
                yield self._replace(pips=self.pips[:place] + self.pips[place + 1 :])

    def loosened(self, any_type: bool) -> Bill:
        """When mana may be spent as though it were of any colour, or of any type."""
        kept = tuple(pip for pip in self.pips if pip == "S" or (pip == "C" and not any_type))
        return Bill(kept, self.generic + len(self.pips) - len(kept), self.life)


class Price(NamedTuple):
    symbols: tuple[str, ...] = ()
    generic: int = 0
    """Below zero if a reduction is left over, which a symbol such as {2/W} could still use."""
    least: int = 0
    """How much mana it takes at the least, however its symbols are paid."""

    @staticmethod
    def of(cost: str, x: int = 0, times: int = 1) -> Price:
        found = [str(x) if symbol == "X" else symbol for symbol in symbols(cost)]
        generic = sum(int(s) for s in found if s.isdigit())
        return Price(tuple(s for s in found if not s.isdigit()) * times, generic * times)

    def plus(self, other: Price) -> Price:
        return Price(self.symbols + other.symbols, self.generic + other.generic)

    def minus(self, other: Price, colored_only: bool = False) -> Price:
        """A coloured reduction with no such symbol left takes generic mana instead (rule 118.7)."""
        left, generic = list(self.symbols), self.generic - other.generic
        for symbol in other.symbols:
            matching = [each for each in left if set(symbol.split("/")) & set(each.split("/")) - {"2", "P"}]
            if matching:
                left.remove(taken := min(matching, key=len))
                # Of two hybrid symbols, the player chooses which is left (rule 601.2b): either will do.
                for rival in [each for each in matching if each != taken and _is_hybrid(taken, each)][:1]:
                    left[left.index(rival)] = "/".join(dict.fromkeys(f"{rival}/{taken}".split("/")))
            elif not colored_only:
                generic -= 1
        return Price(tuple(left), generic)

    def at_least(self, mana: int) -> Price:
        return Price(self.symbols, max(self.generic, mana - len(self.symbols)))

    def bills(self) -> Iterator[Bill]:
        """Each way to pay it, mana before life."""
        ways = {Bill((), self.generic)}
        for symbol in self.symbols:
            ways = {bill.plus(way) for bill in ways for way in _ways(symbol)}
        ways = {bill._replace(generic=max(0, bill.generic, self.least - len(bill.pips))) for bill in ways}
        return iter(sorted(ways, key=lambda bill: (bill.life, bill.size, bill.pips)))

    @property
    def size(self) -> int:
        return len(self.symbols) + max(0, self.generic)

    @property
    def written(self) -> str:
        generic = [str(max(0, self.generic))] if self.generic > 0 or not self.symbols else []
        return written((*generic, *self.symbols))


def _is_hybrid(*symbols: str) -> bool:
    return all("/" in each and "2" not in each and "P" not in each for each in symbols)


def _ways(symbol: str) -> list[Bill]:
    halves = symbol.split("/")
    ways = [Bill(("".join(half for half in halves if half not in "2P"),), 0)]
    if "2" in halves:
        ways.append(Bill((), 2))
    if "P" in halves:
        ways.append(Bill((), 0, 2))
    return ways
