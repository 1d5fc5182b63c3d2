"""The stack at one moment. Successive ones share all that lies below what changed."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import overload

from judge.record.table import StackView


class StackShot(Sequence[StackView]):
    """Top first. It equals a tuple of the same views."""

    __slots__ = ("_height", "below", "top")
    top: StackView
    below: StackShot

    def __init__(self) -> None:
        self._height = 0

    def with_on_top(self, view: StackView) -> StackShot:
        higher = StackShot()
        higher.top, higher.below, higher._height = view, self, self._height + 1
        return higher

    def __len__(self) -> int:
        return self._height

    def __iter__(self) -> Iterator[StackView]:
        while self._height:
            yield self.top
            self = self.below

    @overload
    def __getitem__(self, place: int) -> StackView: ...
    @overload
    def __getitem__(self, place: slice) -> tuple[StackView, ...]: ...
    def __getitem__(self, place: int | slice) -> StackView | tuple[StackView, ...]:
        if isinstance(place, slice):
            start, stop, step = place.indices(self._height)
            return tuple(islice(self, start, stop, step)) if step > 0 else tuple(self)[place]
        return self.top if place == 0 and self._height else tuple(self)[place]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, StackShot):
            return isinstance(other, tuple) and len(other) == self._height and other == tuple(self)
        if self._height != other._height:
            return False
        while self is not other and self._height:
            if self.top != other.top:
                return False
            self, other = self.below, other.below
        return True

    def __repr__(self) -> str:
        return f"StackShot{tuple(self)}"
