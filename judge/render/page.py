"""Wrapped, indented and coloured text on a terminal. Text is never read as markup."""

from __future__ import annotations

import textwrap

from rich.console import Console
from rich.segment import Segment, Segments
from rich.style import Style

WIDEST = 100
_TIED_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"


class Page:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.width = max(40, min(console.width, WIDEST))
        self._segments: list[Segment] = []
        self._blank = True

    def write(
        self, text: str, style: str = "", indent: int = 0, lead: str = "", lead_style: str = ""
    ) -> None:
        """A paragraph. `lead` stands before its first line, and the others line up after it."""
        room = max(20, self.width - indent - len(lead))
        lines = [line for part in text.splitlines() for line in self.wrap(part, room)] or [""]
        for place, line in enumerate(lines):
            start = (" " * len(lead), "") if place else (lead, lead_style)
            self.row((" " * indent, ""), start, (line, style))

    def wrap(self, text: str, room: int) -> list[str]:
        if len(text) <= room:
            return [text]
        tied = text.replace(" × ", _TIED_TIMES)  # A count stays on one line with what it counts.
        return [
            line.replace(_TIED_TIMES, " × ") for line in textwrap.wrap(tied, room, break_on_hyphens=False)
        ]

    def row(self, *pieces: tuple[str, str]) -> None:
        self._segments += [
            Segment(text, Style.parse(style) if style else None) for text, style in pieces if text
        ]
        self._segments.append(Segment.line())
        self._blank = False

    def gap(self) -> None:
        if not self._blank:
            self._segments.append(Segment.line())
            self._blank = True

    def flush(self) -> None:
        self.console.print(Segments(self._segments), end="", crop=False)
        self._segments = []
