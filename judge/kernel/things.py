"""Whatever a player can point at: seats, things on the stack, and plain words."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import Protocol, TypeVar

from judge.kernel.journal import Tracked
from judge.names import fold
from judge.record import StackView, Value


class Thing(Protocol):
    @property
    def label(self) -> Value:
        """How the narration names it."""

    @property
    def references(self) -> frozenset[str]:
        """Every folded name that a script may call it by."""

    def likeness(self, roughly: bool = False) -> Hashable:
        """Equal for interchangeable things. `roughly` overlooks differences of the judge's own making."""


T = TypeVar("T", bound=Thing)


class Word:
    """An option that is not an object in the game: a colour, a mode, a replacement effect."""

    def __init__(self, word: str, label: Value | None = None, also: Iterable[str] = ()) -> None:
        self.word = word
        self.label = word if label is None else label
        self.references = frozenset((fold(word), *also))

    def likeness(self, roughly: bool = False) -> Hashable:
        return self.word


class Seat(Tracked):
    name: str
    lost = False
    last_priority_turn = 0
    bookkeeping = frozenset({"last_priority_turn"})

    @property
    def label(self) -> Value:
        return self.name

    @property
    def references(self) -> frozenset[str]:
        return frozenset({fold(self.name)})

    def likeness(self, roughly: bool = False) -> Hashable:
        return self.name


class StackItem(Thing, Protocol):
    """A spell or ability, on the stack or waiting to go there."""

    @property
    def controller(self) -> Seat: ...

    def stack_view(self) -> StackView: ...


def named(reference: str, things: Iterable[T]) -> list[T]:
    folded = fold(reference)
    return [thing for thing in things if folded in thing.references]


def distinct(things: Sequence[T], roughly: bool = False) -> list[T]:
    """The first of each group of interchangeable things."""
    if len(things) < 2:
        return list(things)
    groups: dict[Hashable, T] = {}
    for thing in things:
        groups.setdefault(thing.likeness(roughly), thing)
    return list(groups.values())


def all_alike(things: Sequence[Thing], roughly: bool = False) -> bool:
    """Whether there are some, and all are interchangeable."""
    if len(things) < 2:
        return bool(things)
    first = things[0].likeness(roughly)
    return all(thing.likeness(roughly) == first for thing in things[1:])


@lru_cache(maxsize=4096)
def references_to(names: tuple[str, ...], player: str) -> frozenset[str]:
    """The names, bare and as "Caesar's Island"."""
    bare = [fold(name) for name in names]
    return frozenset(bare + [f"{fold(player)}'s {name}" for name in bare])
