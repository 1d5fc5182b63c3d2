"""Puts back together a name that an unquoted comma cut up inside `[...]` or `{...}`."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from judge.scenario.nodes import Node, Pair, Pairs, Scalar, is_empty

IsName = Callable[[str], bool]
_MOST_PIECES = 5
_THOUSANDS = re.compile(r"(?<=[0-9]), (?=000)")


def rejoin_items(items: Sequence[Node], is_name: IsName) -> list[Node]:
    """`[Thalia, Guardian of Thraben, Forest]` has two items."""
    joined: list[Node] = []
    place = 0
    while place < len(items):
        item, used = _longest(items[place : place + _MOST_PIECES], is_name)
        joined.append(item)
        place += used
    return joined


def rejoin_pairs(pairs: Sequence[Pair], is_name: IsName) -> list[Pair]:
    """A piece of a name is a key without a value. It ends the value before it or starts the next key."""
    joined: list[Pair] = []
    place = 0
    while place < len(pairs):
        ahead = pairs[place : place + _MOST_PIECES]
        key, used = _longest([name for name, _ in ahead[: len(_loose_keys(ahead)) + 1]], is_name)
        assert isinstance(key, Scalar)
        place += used
        loose = _loose_keys(pairs[place : place + _MOST_PIECES - 1])
        value, used = _longest([pairs[place - 1][1], *loose], is_name)
        place += used - 1
        joined.append((key, value))
    return joined


def rejoin_prose(pairs: Sequence[Pair], is_prose: IsName, is_key: IsName) -> list[Pair]:
    """In `{note: Wait, not yet}` all that follows is prose, up to the next real key."""
    groups: list[tuple[Scalar, Node, list[Scalar]]] = []
    for key, value in pairs:
        if groups and groups[-1][2] and is_empty(value) and not is_key(key.text):
            groups[-1][2].append(key)
        else:
            unquoted = isinstance(value, Scalar) and value.plain and is_prose(key.text)
            groups.append((key, value, [value] if unquoted and isinstance(value, Scalar) else []))
    return [(key, _join(pieces) if pieces else value) for key, value, pieces in groups]


def split(node: Scalar) -> list[Scalar]:
    """The pieces of a list that was written without its brackets."""
    return [replace(node, text=piece.strip()) for piece in node.text.split(",") if piece.strip()]


def _loose_keys(pairs: Sequence[Pair]) -> list[Scalar]:
    count = next((place for place, (_, value) in enumerate(pairs) if not is_empty(value)), len(pairs))
    return [key for key, _ in pairs[:count]]


def _longest(nodes: Sequence[Node], is_name: IsName) -> tuple[Node, int]:
    """The longest name that starts at the first node, and how many nodes it takes."""
    best: tuple[Node, int] = nodes[0], 1
    pieces: list[Scalar] = []
    for node in nodes:
        # In `[Thalia, Guardian of Thraben: Bears]` the name's last piece is a key.
        pair = node.pairs[0] if isinstance(node, Pairs) and len(node.pairs) == 1 else None
        piece = pair[0] if pair else node
        if not isinstance(piece, Scalar) or not piece.plain or not piece.text:
            break
        pieces.append(piece)
        if len(pieces) > 1 and is_name((name := _join(pieces)).text):
            best = Pairs(name.line, name.key, ((name, pair[1]),)) if pair else name, len(pieces)
        if pair:
            break
    return best


def _join(pieces: Sequence[Scalar]) -> Scalar:
    return replace(pieces[0], text=_THOUSANDS.sub(",", ", ".join(piece.text for piece in pieces)))
