"""The events of a JSON answer, as a few lines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any

from judge.mcp.position import in_runs

MOST_LINES = 120
_LEFT_OUT = frozenset(
    {"priority", "pass", "quiet", "edition", "ruling", "note", "assumption", "warning", "mismatch"}
)
"""Kinds of event that change nothing, or that the result lists elsewhere."""


def narration(events: Iterable[dict[str, Any]]) -> tuple[str, ...]:
    """A long one keeps its beginning and its end."""
    lines = in_runs(_lines(events), "{text} [{count} times]")
    if len(lines) <= MOST_LINES:
        return lines
    half = MOST_LINES // 2
    return (*lines[:half], f"... {len(lines) - 2 * half} more events ...", *lines[-half:])


def _lines(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    """A step is named only if something happens in it."""
    heading: list[str] = []
    for event in events:
        kind, text = event.get("kind"), event["text"]
        if kind == "step":
            heading = [text]
        elif kind not in _LEFT_OUT:
            yield from heading
            heading = []
            yield f"{text} ({', '.join(event['rules'])})" if event.get("rules") else text
