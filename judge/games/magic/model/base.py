"""The kinds of part that an ability is made of."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import repeat
from types import UnionType
from typing import Any, ClassVar, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import astuple


class Node(Struct, frozen=True, cache_hash=True):
    """Any part of an ability. Parts are values: equal when they say the same."""


N = TypeVar("N", bound=Node)


class Filter(Node, frozen=True):
    """A description that an object or a player fits or does not: "nonblack creature"."""


class Ref(Node, frozen=True):
    """Some objects or players: "target creature", "each opponent", "it"."""


class Quantity(Node, frozen=True):
    """A number that depends on the game."""


Amount: TypeAlias = int | Quantity


class Condition(Node, frozen=True):
    """Something that is true or false."""


class Effect(Node, frozen=True):
    """An instruction. The same parts serve as costs, which must be carried out in full."""

    moves_library_cards: ClassVar[bool] = False
    """Whether this kind of instruction can move a card to or from a library, whatever it says besides."""


Cost: TypeAlias = tuple[Effect, ...]


class Continuous(Node, frozen=True):
    """An effect that lasts: from a static ability, or put in force by `Apply`."""


class Ability(Node, frozen=True):
    """One ability of a card."""


class Palette(Node, frozen=True):
    """Some kinds of mana."""


def walk(part: object) -> list[Node]:
    """A part and all parts within it, except those of the abilities that it grants or creates."""
    if isinstance(part, Node):
        return _walked(part, id(part)).copy()
    return _walk(part, []) if isinstance(part, tuple) else []


@lru_cache(maxsize=1024)
def _walked(part: Node, _identity: int) -> list[Node]:
    """The reader's checks walk one ability many times over."""
    return _walk(astuple(part), [part])


def _walk(parts: tuple[object, ...], found: list[Node]) -> list[Node]:
    for each in filter(None, parts):  # Most fields are empty.
        if isinstance(each, tuple):
            _walk(each, found)
        elif isinstance(each, Node) and not isinstance(each, Ability):
            found.append(each)
            _walk(astuple(each), found)
    return found


def has(part: object, *kinds: type | UnionType) -> bool:
    return any(map(isinstance, walk(part), repeat(kinds)))


def every(part: object, kind: type[N]) -> list[N]:
    return [each for each in walk(part) if isinstance(each, kind)]


def walk_all(part: object) -> Iterator[Node]:
    """The same as `walk`, and on into the abilities that it grants or creates."""
    if isinstance(part, Node):
        yield part
    for each in astuple(part) if isinstance(part, Node) else part if isinstance(part, tuple) else ():
        if each and not isinstance(each, str):
            yield from walk_all(each)


def rebuilt(part: Any, change: Callable[[Node], Node]) -> Any:
    """With each node changed, the innermost first."""
    if isinstance(part, tuple):
        return tuple(rebuilt(each, change) for each in part)
    return change(type(part)(*rebuilt(astuple(part), change))) if isinstance(part, Node) else part
