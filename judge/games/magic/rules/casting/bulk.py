"""A mana pool of thousands or millions, as a loop makes: kept as runs of like mana, and spent by the run."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, groupby, repeat
from typing import Any

from judge.games.magic.rules.casting.payment import Payment
from judge.games.magic.rules.casting.price import Bill
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Mana

FEW = 40
"""So many of each kind are enough for the search for a payment to choose among."""
MOST = 10_000_000


class Heap(Sequence[Mana]):
    """It does what the rules do with the tuple that a pool usually is."""

    def __init__(self, runs: Iterable[tuple[Mana, int]]) -> None:
        self.runs = [(mana, count) for mana, count in runs if count > 0]

    def __len__(self) -> int:
        return sum(count for _, count in self.runs)

    def __iter__(self) -> Iterator[Mana]:
        return chain.from_iterable(repeat(mana, count) for mana, count in self.runs)

    def __add__(self, more: Sequence[Mana]) -> Any:
        return pool_of([*self.runs, *runs_of(more)])

    def __radd__(self, more: Sequence[Mana]) -> Any:
        return pool_of([*runs_of(more), *self.runs])

    def __getitem__(self, place: Any) -> Any:
        if not isinstance(place, slice):
            return self[place:][:1][0]
        start, stop, _ = place.indices(len(self))
        runs = []
        for mana, count in self.runs:
            runs.append((mana, min(count, stop) - max(start, 0)))
            start, stop = start - count, stop - count
        return pool_of(runs)


def runs_of(pool: Sequence[Mana]) -> list[tuple[Mana, int]]:
    return pool.runs if isinstance(pool, Heap) else [(mana, len(list(run))) for mana, run in groupby(pool)]


def pool_of(runs: Iterable[tuple[Mana, int]]) -> Any:
    """A tuple if it is small."""
    heap = Heap(runs)
    return heap if len(heap) > FEW else tuple(heap)


def kinds(pool: Sequence[Mana]) -> dict[Mana, int]:
    """How many there are like each. Mana from two objects of one card is alike."""
    first: dict[object, Mana] = {}
    counts = Counter[Mana]()
    for mana, count in runs_of(pool):
        counts[first.setdefault((mana.color, mana.source.card, mana.only_for), mana)] += count
    return counts


def written(pool: Sequence[Mana]) -> str:
    """`{G}{G}{U}`, or `1000 × {G}, 1 × {U}`."""
    if len(pool) <= FEW:
        return "".join(f"{{{mana.color}}}" for mana in pool)
    colors = Counter[str]()
    for mana, count in runs_of(pool):
        colors[mana.color] += count
    return ", ".join(f"{count} × {{{color}}}" for color, count in colors.items())


def pay(ctx: Context, bill: Bill, payment: Callable[[Bill], Payment]) -> bool:
    """The `payment` sees a few of each kind, and the part of the bill that the others have not paid."""
    player = ctx.actor
    if len(player.pool) <= 2 * FEW:
        return payment(bill).make()
    whole, counts = player.pool, kinds(player.pool)
    shown = {mana: count if mana.only_for and bill.generic > FEW else FEW for mana, count in counts.items()}
    hidden = {mana: max(0, count - shown[mana] - len(bill.pips)) for mana, count in counts.items()}
    player.pool = tuple(Heap((mana, count - hidden[mana]) for mana, count in counts.items()))
    spent = ""
    for mana in sorted(hidden, key=lambda each: -hidden[each]):
        taken = 0 if mana.only_for else min(hidden[mana], max(0, bill.generic - len(spent) - FEW))
        hidden[mana] -= taken
        spent += mana.color * taken
    if not payment(bill._replace(generic=bill.generic - len(spent))).make():
        player.pool = whole
        return False
    ctx.notes.mana_spent += spent
    player.pool = pool_of([*hidden.items(), *runs_of(player.pool)])
    return True
