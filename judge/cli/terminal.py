"""Text for people, which rich writes whether or not it goes to a terminal."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, TextIO

if TYPE_CHECKING:
    from judge.render.page import Piece


def width_of(stream: TextIO) -> int:
    """A pipe has 80 columns, where rich would give it those of any terminal that the process has."""
    if (columns := os.environ.get("COLUMNS", "")).isdecimal():
        return int(columns)
    try:
        return os.get_terminal_size(stream.fileno()).columns or 80
    except (OSError, ValueError):
        return 80


def show(pieces: Iterable[Piece], stderr: bool = False) -> None:
    """Text that is already laid out."""
    from rich.console import Console

    from judge.render.page import print_pieces

    print_pieces(pieces, Console(stderr=stderr))


def tell(*lines: str, stderr: bool = False) -> None:
    """Plain lines, which are not wrapped."""
    show(((f"{line}\n", "") for line in lines), stderr)
