"""Values of a game's own keys, each read as the `Shape` that its vocabulary gives."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, assert_never

from judge.kernel.vocabulary import Shape
from judge.scenario import scalars
from judge.scenario.entries import read_entry
from judge.scenario.nodes import Items, Node, Pairs, is_empty
from judge.scenario.reader import Fields, Reader


def read_details(reader: Reader, fields: Fields, shapes: Mapping[str, Shape]) -> dict[str, Any]:
    return {key: read_shape(reader, node, shapes[key]) for key, node in fields.items() if key in shapes}


def read_shape(reader: Reader, node: Node, shape: Shape) -> Any:
    match shape:
        case tuple():
            return scalars.word(node, shape)
        case "text":
            return scalars.text(node)
        case "texts":
            return tuple(map(scalars.text, reader.pieces(node)))
        case "reference":
            return scalars.name(node)
        case "references":
            return reader.references(node)
        case "count":
            return scalars.count(node)
        case "counts":
            return tuple(map(scalars.count, reader.pieces(node)))
        case "integer":
            return scalars.integer(node)
        case "flag":
            return scalars.flag(node)
        case "tally":
            return {scalars.name(name): scalars.count(count) for name, count in reader.named(node)}
        case "entry":
            return read_entry(reader, node)
        case "any":
            return _data(reader, node)
        case _:
            assert_never(shape)


def _data(reader: Reader, node: Node) -> Any:
    if isinstance(node, Items):
        return tuple(_data(reader, item) for item in reader.items(node))
    if isinstance(node, Pairs):
        return {scalars.name(key): _data(reader, value) for key, value in reader.named(node)}
    if is_empty(node):
        return None
    readings = (scalars.as_flag(node), scalars.as_integer(node)) if node.plain else ()
    return next((value for value in readings if value is not None), node.text)
