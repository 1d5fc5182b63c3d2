"""How the numbers of a game move from one lap of a loop to the next, and for how long that can go on."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from judge.record import Event, Message, Value

Gauges = dict[Hashable, int]


class Levels(NamedTuple):
    """The numbers in a position that a rule or a card could look at."""

    gauges: Gauges
    thresholds: Gauges
    """What they could be compared with. Play may take another course where a gauge meets one."""


class Trace(NamedTuple):
    """What happened in a lap, with its numbers set apart."""

    shape: tuple[Hashable, ...]
    numbers: tuple[int, ...]


def trace(events: Sequence[Event]) -> Trace:
    shape = tuple((event.message.key, event.player, event.step) for event in events)
    return Trace(shape, tuple(number for event in events for number in _numbers_in(event.message)))


def _numbers_in(value: Value) -> Iterator[int]:
    if isinstance(value, int):
        yield value
    elif isinstance(value, Message | tuple):
        for each in value.values.values() if isinstance(value, Message) else value:
            yield from _numbers_in(each)


def period(shapes: Sequence[object], longest: int) -> int | None:
    """After how many entries they repeat, if they do throughout and at least twice."""
    lengths = range(1, min(longest, len(shapes) // 2) + 1)
    return next((length for length in lengths if shapes[length:] == shapes[:-length]), None)


def in_step(first: Sequence[int], second: Sequence[int], third: Sequence[int], laps: int = 1) -> bool:
    """Whether each number has kept the pace that it had from `first` to `second`, for so many more laps."""
    return len(first) == len(second) == len(third) and all(
        c - b == (b - a) * laps for a, b, c in zip(first, second, third, strict=True)
    )


class Course(NamedTuple):
    """Numbers that each change by a fixed amount a lap, as pairs of the latest value and that amount."""

    gauges: dict[Hashable, tuple[int, int]]
    thresholds: frozenset[tuple[int, int]]

    @property
    def grows(self) -> bool:
        return any(pace for key, (_, pace) in self.gauges.items() if key != "laps")

    @property
    def runs_down(self) -> bool:
        return any(pace < 0 < value for value, pace in self.gauges.values())

    def laps_to_threshold(self) -> int | None:
        """Until a gauge first meets a threshold. None if all are moving away from them."""
        meetings = (
            (mark - value) // (pace - mark_pace)
            for value, pace in set(self.gauges.values())
            for mark, mark_pace in self.thresholds
            if pace != mark_pace
        )
        return min((laps for laps in meetings if laps >= 0), default=None)


def course(levels: Sequence[Levels], traces: Sequence[Trace], laps: int) -> Course | None:
    """From four positions and the three laps between them, if those were alike; `laps` have gone by in all.

    What is new since the first position is left out: it may not have found its pace yet.
    """
    first, second, third = traces
    if not (
        first.shape == second.shape == third.shape and in_step(first.numbers, second.numbers, third.numbers)
    ):
        return None
    gauges = _paces([each.gauges for each in levels])
    thresholds = _paces([each.thresholds for each in levels])
    if gauges is None or thresholds is None:
        return None
    told = enumerate(zip(second.numbers, third.numbers, strict=True))
    gauges |= {("told", place): (now, now - before) for place, (before, now) in told}
    gauges["laps"] = (laps, 1)  # A card may count how often something has happened.
    return Course(gauges, frozenset(thresholds.values()))


def _paces(readings: Sequence[Gauges]) -> dict[Hashable, tuple[int, int]] | None:
    earliest, *later = readings
    keys = [key for key in earliest if key in later[0]]
    first, second, third = ([each[key] for key in keys if key in each] for each in later)
    if not in_step(first, second, third):
        return None
    return {key: (now, now - before) for key, before, now in zip(keys, second, third, strict=True)}
