"""A YAML document as a tree of text. What a value means depends on where it stands, not on its look."""

from __future__ import annotations

from typing import TypeAlias

from msgspec import Struct


class _Node(Struct, frozen=True):
    line: int
    key: str
    """The nearest key above it, as written, for messages."""


class Scalar(_Node, frozen=True):
    text: str
    plain: bool = True
    """Written without quotes."""


class Items(_Node, frozen=True):
    items: tuple[Node, ...]
    inline: bool = False
    """Written in `[...]`, where a comma separates."""


class Pairs(_Node, frozen=True):
    pairs: tuple[Pair, ...]
    inline: bool = False
    """Written in `{...}`, where a comma separates."""


Node: TypeAlias = Scalar | Items | Pairs
Pair: TypeAlias = tuple[Scalar, Node]


def is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and node.plain and node.text in ("", "~", "null", "Null", "NULL")
