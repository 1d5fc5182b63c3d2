"""Reads the package's own tables of texts, which every run needs, in a fraction of `tomllib`'s time."""

from __future__ import annotations

from pathlib import Path
from typing import Any


def load(path: Path) -> dict[str, Any]:
    """As `tomllib` reads it. That is loaded only for a file that has more than lines of `key = "text"`."""
    text = path.read_text(encoding="utf-8")
    whole: dict[str, Any] = {}
    table = whole
    for line in text.split("\n"):
        if not line or line[0] == "#":
            continue
        key, _, value = line.partition(" = ")
        name, words = key if key.isidentifier() else _unquoted(key), _unquoted(value)
        if name is not None and words is not None and name not in table:
            table[name] = words
        elif line == f"[{line[1:-1]}]" and line[1:-1].isidentifier() and line[1:-1] not in whole:
            table = whole[line[1:-1]] = {}
        else:
            import tomllib

            return tomllib.loads(text)
    return whole


def _unquoted(text: str) -> str | None:
    """None unless it is one string, whose only escapes are of quotation marks."""
    if len(text) < 2 or text[0] != '"' or text[-1] != '"':
        return None
    words = bare = text[1:-1]
    if "\\" in words:
        words, bare = words.replace('\\"', '"'), words.replace('\\"', "")
    return None if '"' in bare or "\\" in bare else words
