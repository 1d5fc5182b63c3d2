"""Takes the stack's picture at each priority, at a cost that does not grow with its height."""

from __future__ import annotations

from judge.kernel.things import StackItem
from judge.record import StackShot

TALL = 16
"""Up to this height every object is looked at afresh. Above it, only the top one and those that are new."""


class StackCamera:
    def __init__(self) -> None:
        self._items: tuple[StackItem, ...] = ()
        self._shots = [StackShot()]
        """The last picture, up to each height."""
        self._version = -1

    def shoot(self, items: tuple[StackItem, ...], version: int) -> StackShot:
        """`items` are bottom first, and `version` is the journal's."""
        shots = self._shots
        if version != self._version or items is not self._items:
            kept = min(len(items), len(self._items)) - 1 if len(items) > TALL and self._items else 0
            while items[:kept] != self._items[:kept]:
                kept = max(0, kept - 1 - (len(items) - kept))
            for height in range(kept, len(items)):
                view = items[height].stack_view()
                if height + 1 >= len(shots) or shots[height + 1].top != view:
                    shots[height + 1 :] = [shots[height].with_on_top(view)]
            self._items, self._version = items, version
            del shots[len(items) + 1 :]
        return shots[-1]
