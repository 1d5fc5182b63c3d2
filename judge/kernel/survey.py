"""A whole position as a shape and a row of numbers, which can be moved on without playing.

Two positions of one shape differ only in their numbers, and in which object is which.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from judge.kernel.journal import Tracked


class Dial(NamedTuple):
    """One attribute of the position."""

    shape: object = None
    numbers: Sequence[int] = ()
    turn: Callable[[Sequence[int], int], None] | None = None
    """Given what a lap adds to each number, does what so many laps would."""


class Surveyor(Protocol):
    """What a game knows about its own state."""

    def dial(self, owner: Tracked, name: str) -> Dial | None:
        """For an attribute that is not simply a number, a tally or a value to compare."""

    def in_brief(self, value: object) -> object:
        """All that still matters of a value; the value itself if there is no less to say."""

    def multiply(self, laps: int) -> Sequence[Mapping[Tracked, Tracked]]:
        """If the lap made objects, put so many sets of twins in the game ahead of them, and give each set."""


class Survey:
    def __init__(self, game: Tracked, surveyor: Surveyor) -> None:
        self.shape: list[object] = []
        self.numbers: list[int] = []
        self._surveyor = surveyor
        self._dials: list[tuple[Tracked, str, Dial]] = []
        self._places = {game: 0}
        self._owners = [game]
        for owner in self._owners:  # It grows as they mention one another.
            for name in sorted(vars(owner)):
                if name != "journal" and not name.startswith("_"):
                    dial = surveyor.dial(owner, name) or _plain_dial(owner, name)
                    self.shape.append((name, self._outline(dial.shape)))
                    self.numbers += dial.numbers
                    self._dials.append((owner, name, dial))

    def move_on(self, before: Survey, laps: int) -> None:
        """The game must be as it was surveyed, one lap after `before`.

        What that lap made becomes what the last of the skipped ones did, and twins stand for the others.
        """
        paces = (now - then for then, now in zip(before.numbers, self.numbers, strict=True))
        every_lap = self._surveyor.multiply(laps)
        for owner, name, dial in self._dials:
            own = [next(paces) for _ in dial.numbers]
            if not (any(own) and dial.turn):
                continue
            dial.turn(own, laps)
            for lap, twins in enumerate(every_lap if every_lap and owner in every_lap[0] else ()):
                if turn := _plain_dial(twins[owner], name).turn:
                    turn(own, lap)

    def _outline(self, value: Any) -> object:
        if value is None or isinstance(value, str | int):
            return value
        value = self._surveyor.in_brief(value)
        if isinstance(value, Tracked):
            if value not in self._places:
                self._places[value] = len(self._owners)
                self._owners.append(value)
            return ("object", self._places[value])
        if isinstance(value, tuple | list | dict):
            return [self._outline(each) for each in (value.items() if isinstance(value, dict) else value)]
        if isinstance(value, frozenset) and any(isinstance(each, Tracked) for each in value):
            return [self._outline(each) for each in value]
        return value


def _plain_dial(owner: Tracked, name: str) -> Dial:
    value = getattr(owner, name)
    if type(value) is int:
        return Dial(None, (value,), lambda paces, laps: setattr(owner, name, value + paces[0] * laps))
    if isinstance(value, dict) and all(type(each) is int for each in value.values()):
        return tally(owner, name, list(value))
    return Dial(value)


def tally(owner: Tracked, name: str, keys: Sequence[object]) -> Dial:
    """For those entries of a dictionary of numbers."""
    counts = getattr(owner, name)

    def turn(paces: Sequence[int], laps: int) -> None:
        moved = {key: counts[key] + pace * laps for key, pace in zip(keys, paces, strict=True)}
        setattr(owner, name, counts | moved)

    return Dial(keys, [counts[key] for key in keys], turn)
