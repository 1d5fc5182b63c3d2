"""Keeps the page small: what recurs is written once, and referred to by its place."""

from __future__ import annotations

from typing import Any

from msgspec.json import encode


class Pool:
    def __init__(self) -> None:
        self.parts: list[dict[str, Any]] = []
        self._places: dict[bytes, int] = {}

    def add(self, **fields: Any) -> int:
        """Empty fields are left out."""
        part = {name: value for name, value in fields.items() if value}
        place = self._places.setdefault(encode(part), len(self.parts))
        if place == len(self.parts):
            self.parts.append(part)
        return place
