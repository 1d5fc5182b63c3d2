"""Wrapped, indented and coloured text on a terminal. Text is never read as markup."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING

from judge.render import french

if TYPE_CHECKING:
    from rich.console import Console

Piece = tuple[str, str]
"""Some text, and its style as rich writes them."""
WIDEST = 100
_TIED_TIMES = "\N{NO-BREAK SPACE}×\N{NO-BREAK SPACE}"


class Draft:
    """Text that is laid out now and shown later."""

    def __init__(self, width: int) -> None:
        self.width = max(40, min(width, WIDEST))
        self.pieces: list[Piece] = []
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
        tied = french.tied(text).replace(" × ", _TIED_TIMES)  # A count stays with what it counts.
        return [
            line.replace(_TIED_TIMES, " × ") for line in textwrap.wrap(tied, room, break_on_hyphens=False)
        ]

    def row(self, *pieces: Piece) -> None:
        self.pieces += (*pieces, ("\n", ""))
        self._blank = False

    def gap(self) -> None:
        if not self._blank:
            self.pieces.append(("\n", ""))
            self._blank = True

    def aside(self) -> Draft:
        """One that goes on from here, and may be added or thrown away."""
        draft = Draft(self.width)
        draft._blank = self._blank
        return draft

    def add(self, draft: Draft) -> None:
        self.pieces += draft.pieces
        self._blank = draft._blank if draft.pieces else self._blank

    def flush(self) -> None:
        """Show what has been written, if there is anywhere to show it."""


class Page(Draft):
    def __init__(self, console: Console) -> None:
        super().__init__(console.width)
        self.console = console

    def flush(self) -> None:
        pieces, self.pieces = self.pieces, []
        print_pieces(pieces, self.console)


def print_pieces(pieces: Iterable[Piece], console: Console) -> None:
    from rich.segment import Segment, Segments
    from rich.style import Style

    segments = [Segment(text, Style.parse(style) if style else None) for text, style in pieces if text]
    console.print(Segments(segments), end="", crop=False)
