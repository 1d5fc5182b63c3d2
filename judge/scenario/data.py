"""Parts of a scenario as plain data: dictionaries, lists, strings and numbers."""

from __future__ import annotations

import re
from typing import Any

from judge.scenario.nodes import Items, Node, Pairs, Scalar


class Described(str):
    """A reference that came with more: "Grizzly Bears with Rancor on it". Only `judge play` takes one."""

    facts: dict[str, dict[str, Any]]
    """As under `cards` in a claim."""

    def __new__(cls, reference: str, facts: dict[str, dict[str, Any]]) -> Described:
        described = super().__new__(cls, reference)
        described.facts = facts
        return described


def renamed(data: Any, old: str, new: str) -> Any:
    """The data with one player's name for another's."""
    if isinstance(data, dict):
        return {renamed(key, old, new): renamed(value, old, new) for key, value in data.items()}
    if isinstance(data, list):
        return [renamed(each, old, new) for each in data]
    if isinstance(data, str) and (data == old or data.startswith(f"{old}'s ")):
        name = new + data[len(old) :]
        return Described(name, renamed(data.facts, old, new)) if isinstance(data, Described) else name
    return data


def flow(data: Any) -> str:
    """Plain data as one line of YAML."""
    if isinstance(data, dict):
        return "{" + ", ".join(f"{flow(key)}: {flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list | tuple):
        return "[" + ", ".join(map(flow, data)) + "]"
    if not isinstance(data, str):
        return "null" if data is None else str(data).lower()
    if re.fullmatch(r"\w[\w '/+-]*", data) and data.lower() != "null":
        return data
    return '"' + data.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n") + '"'


def to_pairs(data: dict[str, Any], line: int, key: str = "script") -> Pairs:
    pairs = ((Scalar(line, key, name, False), _to_node(value, line, name)) for name, value in data.items())
    return Pairs(line, key, tuple(pairs))


def _to_node(data: Any, line: int, key: str) -> Node:
    if isinstance(data, dict):
        return to_pairs(data, line, key)
    if isinstance(data, list):
        return Items(line, key, tuple(_to_node(each, line, key) for each in data))
    return Scalar(line, key, str(data), False) if isinstance(data, str) else Scalar(line, key, flow(data))
