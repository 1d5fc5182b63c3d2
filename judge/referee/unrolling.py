"""A script in the order in which it is played: each `repeat` as its steps, round after round."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from judge.scenario.model import Repeat, Step


def following(script: Sequence[Step], step: Step | None) -> Iterator[Step]:
    """The steps after one, or from the start."""
    if step and step.tick is not None:
        whole = script[step.index]
        yield from (_at(whole, tick) for tick in range(step.tick + 1, whole.length))
    for index in range(step.index + 1 if step else 0, len(script)):
        whole = script[index]
        if isinstance(whole, Repeat):
            yield from (_at(whole, tick) for tick in range(whole.length))
        else:
            yield whole


def preceding(script: Sequence[Step], step: Step) -> Iterator[Step]:
    """The steps before one, latest first."""
    yield from (_at(script[step.index], tick) for tick in reversed(range(step.tick or 0)))
    for index in reversed(range(step.index)):
        whole = script[index]
        if isinstance(whole, Repeat):
            yield from (_at(whole, tick) for tick in reversed(range(whole.length)))
        else:
            yield whole


def round_of(repeat: Repeat, done: int) -> Iterator[Step]:
    """The steps of the round that comes after so many. A `repeat` among them has its first step's tick."""
    first = (repeat.tick or 0) + done * repeat.starts[-1]
    for step, start in zip(repeat.steps, repeat.starts, strict=False):
        yield _as_played(step, repeat, first + start)


def source_of(script: Sequence[Step], step: Step) -> tuple[int, int]:
    """The same for every round's copy of a written step."""
    return step.index, 0 if step.tick is None else _locate(script[step.index], step.tick)[1]


def _at(whole: Step, tick: int) -> Step:
    return _as_played(_locate(whole, tick)[0], whole, tick)


def _locate(step: Step, tick: int) -> tuple[Step, int]:
    """The written step that is played then, and the tick at which it is first played."""
    first = 0
    while isinstance(step, Repeat):
        tick %= step.starts[-1]
        place = bisect_right(step.starts, tick) - 1
        tick, first = tick - step.starts[place], first + step.starts[place]
        step = step.steps[place]
    return step, first


def _as_played(step: Step, within: Step, tick: int) -> Step:
    return replace(step, index=within.index, tick=tick, line=step.line or within.line)
