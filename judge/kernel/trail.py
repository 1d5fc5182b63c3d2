"""A sequence that only grows, and shares what it has with the shorter ones that it came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Generic, TypeVar

V = TypeVar("V")
_STRETCH = 64


class Trail(Generic[V]):
    """Never changed in place, like a tuple; but the journal can keep every version of a long one."""

    __slots__ = ("_earlier", "_latest")

    def __init__(self, latest: tuple[V, ...] = (), earlier: tuple[tuple[V, ...], ...] = ()) -> None:
        self._latest, self._earlier = latest, earlier

    def __add__(self, more: Iterable[V]) -> Trail[V]:
        if len(self._latest) < _STRETCH:
            return Trail((*self._latest, *more), self._earlier)
        return Trail(tuple(more), (*self._earlier, self._latest))

    def __iter__(self) -> Iterator[V]:
        return chain(*self._earlier, self._latest)

    def __reversed__(self) -> Iterator[V]:
        return chain.from_iterable(map(reversed, reversed((*self._earlier, self._latest))))

    def __len__(self) -> int:
        return sum(map(len, self._earlier)) + len(self._latest)
