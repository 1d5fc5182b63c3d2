"""What one rule or mechanic keeps on an object or on the game, under a typed key of its own."""

from __future__ import annotations

from typing import Any, Generic, TypeVar

from judge.kernel.journal import Tracked

V = TypeVar("V")


class Remembering(Tracked):
    memory: dict[Memory[Any], Any] = {}  # noqa: RUF012 (replaced whole, like all tracked values)


class Memory(Generic[V]):
    """Used as a mapping from holders to values: `LEVEL[obj] = 2`. Undo restores it with the rest."""

    def __init__(self, default: V) -> None:
        self.default = default

    def __getitem__(self, holder: Remembering) -> V:
        value: V = holder.memory.get(self, self.default)
        return value

    def __setitem__(self, holder: Remembering, value: V) -> None:
        kept = {key: each for key, each in holder.memory.items() if key is not self}
        holder.memory = kept if value == self.default else kept | {self: value}
