"""Reads `word_lists.txt`. It is not TOML, since a parser for that would slow the start of every run."""

from pathlib import Path

_SECTIONS = Path(__file__).with_suffix(".txt").read_text(encoding="utf-8").split("\n[")[1:]
_LISTS = dict(section.split("]\n", 1) for section in _SECTIONS)


def listed(name: str) -> frozenset[str]:
    lines = (line for line in _LISTS[name].splitlines() if not line.startswith("#"))
    return frozenset(word.replace("_", " ") for line in lines for word in line.split())
