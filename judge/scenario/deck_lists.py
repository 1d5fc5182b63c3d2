"""A zone written as Arena, Moxfield or MTGO export a deck."""

from __future__ import annotations

import re
from collections.abc import Iterator

from judge.record import say
from judge.scenario.limits import within
from judge.scenario.nodes import Node, Scalar
from judge.scenario.reader import Reader

_LEFT_OUT = ("sideboard", "maybeboard", "considering", "companion", "réserve", "compagnon")
_SECTIONS = ("deck", "main", "mainboard", "maindeck", "main deck", "commander", "commanders", "commandant")
_TYPES = ("creature", "land", "instant", "artifact", "enchantment", "planeswalker", "battle", "spell")
_GROUPS = (*_TYPES, *(f"{each}s" for each in _TYPES), "sorcery", "sorceries")
# Lower case needs a collector number, or `Forest (tapped)` would lose its meaning in silence.
_PRINTING = (
    r"(?: (?:\([A-Z0-9]{3,5}\)|\[[A-Z0-9]{3,5}\])(?: [\w-]*\d[\w★†-]*)?| \([a-z0-9]{3,5}\) \d[\w★†-]*)?"
    r"(?: \*[A-Z]{1,4}\*)*$"
)


def block(reader: Reader, node: Scalar) -> Iterator[Node]:
    within("entries", node.text.count("\n"), node.line)
    lines = enumerate(map(str.strip, node.text.split("\n")), node.line + 1)
    written = [Scalar(line, node.key, text) for line, text in lines if text and text[0] != "#"]
    return cards(reader, [item for line in written for item in reader.items(line)])


def cards(reader: Reader, lines: list[Node]) -> Iterator[Node]:
    """Without the headings or a sideboard."""
    section = ""
    for line in lines:
        text = line.text if isinstance(line, Scalar) else ""
        heading = text.lstrip("/ ").partition(" (")[0].rstrip(":").lower()
        if heading in (*_LEFT_OUT, *_SECTIONS, "about") and not reader.is_card(text):
            section = heading
            if section in _LEFT_OUT:
                reader.warnings.append(say("load.left_out_section", line=line.line, heading=text))
        elif section in _LEFT_OUT or text.startswith("//") or (section == "about" and text[:5] == "Name "):
            continue
        elif not _is_group(reader, text, heading):
            yield line


def _is_group(reader: Reader, text: str, heading: str) -> bool:
    """`Lands` or `Land (24)`. A bare `Land` may be meant as a card."""
    return heading in _GROUPS and text.lower() not in (*_TYPES, "sorcery") and not reader.is_card(text)


def card_name(reader: Reader, name: str) -> str:
    """Without its set, collector number and foil mark, and with `//` between its halves."""
    name = re.sub(_PRINTING, "", name)
    halves = re.sub(r" ?/+ ?", " // ", name)
    return halves if halves != name and not reader.is_card(name) and reader.is_card(halves) else name
