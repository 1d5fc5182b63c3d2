"""Readings, kept as data, of paragraphs that are too rare for the grammar.

Each is keyed by a digest of its paragraph, so that an erratum makes the card unread again.
"""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path

from msgspec import Struct, convert

_ANY_WORDS = re.compile(r" ?(?:…|\.\.\.) ?")


class OneOff(Struct, frozen=True, forbid_unknown_fields=True):
    """It has one of `wording`, `parts` and `amend`."""

    card: str
    """Only for whoever checks it: no reading is found by a name."""
    wording: str = ""
    """Plainer words that mean the same, and that the grammar reads. They may have parts inserted."""
    parts: str = ""
    """The abilities, in the notation."""
    amend: dict[str, str] = {}
    """For some words of the paragraph, the plainer ones that take their place."""

    def worded(self, paragraph: str) -> str:
        for words, plainer in self.amend.items():
            if found := find(words, paragraph):
                paragraph = paragraph[: found.start()] + plainer + paragraph[found.end() :]
        return self.wording or paragraph


def find(words: str, text: str) -> re.Match[str] | None:
    """Where a text first has the words. An ellipsis stands for any others, or for all before or after."""
    pieces = [re.escape(each) for each in _ANY_WORDS.split(words)]
    return re.search(".*?".join(pieces) + ("" if pieces[-1] else r"\Z"), text, re.DOTALL)


class OneOffs:
    """Those of a file, and of the files in the folder `readings` beside it."""

    def __init__(self, path: Path) -> None:
        self.paths = [path, *sorted(path.with_name("readings").glob("*.toml"))]

    @cached_property
    def by_digest(self) -> dict[str, OneOff]:
        return {key: each for path in self.paths for key, each in _parsed(path.read_bytes()).items()}

    def of(self, paragraph: str) -> OneOff | None:
        """Only its own table is parsed, so that a run does not pay for thousands."""
        key = digest(paragraph)
        for path in self.paths:
            text = b"\n" + path.read_bytes()
            if (start := text.find(f"\n[{key}]".encode())) >= 0:
                following = _TABLE.search(text, start + 1)
                return _parsed(text[start : following.start() if following else None])[key]
        return None


_TABLE = re.compile(rb"\n\[[0-9a-f]{12}\]")


def _parsed(text: bytes) -> dict[str, OneOff]:
    import tomllib

    return convert(tomllib.loads(text.decode()), dict[str, OneOff])


def digest(paragraph: str) -> str:
    """`paragraph` has `~` for the card's name, and no reminder text."""
    from hashlib import sha256  # Slow to load, and needed only for text that the grammar cannot read.

    return sha256(paragraph.encode(errors="replace")).hexdigest()[:12]
