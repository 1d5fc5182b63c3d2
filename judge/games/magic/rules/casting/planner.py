"""Works out which sources to use for a payment. It knows only letters and numbers, not the game."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

Unit = str
"""One mana: its letter, then `S` if it is snow. What stands in for mana has any number of letters."""
Yields = tuple[tuple[Unit, ...], ...]
"""What a source can give: one tuple of units for each way to use it."""

MOST_STEPS = 3000
"""A bound on the search for a payment that also spares later needs; past it, fewer needs are spared."""


class Use(Struct, frozen=True):
    source: int
    way: int


def plan(
    pips: Sequence[str],
    generic: int,
    pool: Sequence[Unit],
    sources: Sequence[Yields],
    later: Sequence[str] = (),
) -> list[Use] | None:
    """Sources that pay the bill, earlier ones for choice, sparing as many `later` pips as can be."""
    best = _Search(pips, generic, sources, ()).run(pool)
    spared: list[str] = []
    hopeless: set[str] = set()
    for pip in later if best else ():
        if pip not in hopeless:
            better = _Search(pips, generic, sources, (*spared, pip)).run(pool)
            if better is None:
                hopeless.add(pip)
            else:
                best = better
                spared.append(pip)
    return best


def suits(unit: Unit, pip: str) -> bool:
    return any(letter in pip for letter in unit)


class _Search:
    def __init__(
        self, pips: Sequence[str], generic: int, sources: Sequence[Yields], later: Sequence[str]
    ) -> None:
        self.now, self.wanted = len(pips), (*pips, *later)
        self.generic, self.sources, self.steps = generic, sources, MOST_STEPS if later else None
        self.most = [max(map(len, yields)) for yields in sources]
        self.failed: set[object] = set()

    def run(self, pool: Sequence[Unit]) -> list[Use] | None:
        return self._next(0, tuple(pool), (), tuple(range(len(self.sources))))

    def _next(
        self, place: int, floating: tuple[Unit, ...], kept: tuple[Unit, ...], free: tuple[int, ...]
    ) -> list[Use] | None:
        """`floating` is mana made for this payment; `kept` is left over from sources set aside for later."""
        owed = self.generic + max(0, self.now - place)
        if len(floating) + sum(self.most[source] for source in free) < owed:
            return None
        if place == len(self.wanted):
            return self._generic(self.generic - len(floating), list(free))
        state = (place, tuple(sorted(floating)), tuple(sorted(kept)), free)
        if state in self.failed or self.steps == 0:
            return None
        self.steps = self.steps and self.steps - 1
        pip, now = self.wanted[place], place < self.now
        for unit in dict.fromkeys(unit for unit in (floating if now else kept) if suits(unit, pip)):
            rest = (_without(floating, unit), kept) if now else (floating, _without(kept, unit))
            if (found := self._next(place + 1, *rest, free)) is not None:
                return found
        tried: set[Yields] = set()
        for source in free if now else reversed(free):
            if self.sources[source] in tried:
                continue
            tried.add(self.sources[source])
            for way, units in enumerate(self.sources[source]):
                for unit in dict.fromkeys(unit for unit in units if suits(unit, pip)):
                    extra, others = _without(units, unit), tuple(each for each in free if each != source)
                    rest = (floating + extra, kept) if now else (floating, kept + extra)
                    if (found := self._next(place + 1, *rest, others)) is not None:
                        return [Use(source, way), *found] if now else found
        self.failed.add(state)
        return None

    def _generic(self, owed: int, free: list[int]) -> list[Use]:
        """Sources that fit what is owed go first, the larger before the smaller."""
        uses = []
        if len({self.most[source] for source in free}) == 1 and (size := self.most[free[0]]):
            alike = free[: max(0, -(-owed // size))]
            return [Use(each, [*map(len, self.sources[each])].index(size)) for each in alike]
        while owed > 0:
            fitting = [source for source in free if self.most[source] <= owed]
            if sum(self.most[source] for source in fitting) < owed:
                fitting = [source for source in free if self.most[source] > owed]
            source = max(fitting, key=lambda each: min(self.most[each], owed))
            free.remove(source)
            sizes = [len(units) for units in self.sources[source]]
            uses.append(Use(source, sizes.index(self.most[source])))
            owed -= self.most[source]
        return uses


def _without(units: tuple[Unit, ...], unit: Unit) -> tuple[Unit, ...]:
    place = units.index(unit)
    return units[:place] + units[place + 1 :]
