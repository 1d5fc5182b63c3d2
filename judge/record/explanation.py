"""How a permanent came by its characteristics."""

from __future__ import annotations

from msgspec import Struct

from judge.record.message import Message, Value


class LayerEffect(Struct, frozen=True, kw_only=True):
    layer: str
    """As the rules number it: `4`, `7b`."""
    source: Value | None
    """None for the permanent's own counters."""
    changes: tuple[Message, ...]
    """Empty if the effect applied and made no difference."""


class Explanation(Struct, frozen=True, kw_only=True):
    card: Value
    controller: str
    base: tuple[Message, ...]
    """What it is before any effect."""
    effects: tuple[LayerEffect, ...]
    """In the order in which they apply."""
    result: tuple[Message, ...]
    passed_by: tuple[Message, ...] = ()
    """Why effects on the size of other creatures do not reach it."""
    rules: tuple[str, ...] = ()
