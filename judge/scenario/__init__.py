"""Scenario files, checked against their game's vocabulary. docs/scenario-format.md gives the format.

bytes (`source`) → one text a document (`documents`) → nodes (`compose`) → a `Scenario` (`build`)
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path

    from judge.kernel.errors import Invalid
    from judge.scenario.model import Scenario
    from judge.scenario.script import SentenceReader

__all__ = ["load_file", "load_text"]


def load_file(
    path: str | Path, is_card: Callable[[str], bool] | None = None, sentences: SentenceReader | None = None
) -> list[Scenario | Invalid]:
    """`load_text` for a file, or for standard input if `path` is `-`."""
    from judge.kernel.errors import Invalid
    from judge.scenario.source import read

    try:
        text = read(str(path))
    except Invalid as invalid:
        return [invalid]
    return load_text(text, str(path), is_card, sentences)


def load_text(
    text: str,
    file: str = "<text>",
    is_card: Callable[[str], bool] | None = None,
    sentences: SentenceReader | None = None,
) -> list[Scenario | Invalid]:
    """One result for each YAML document, and at least one. Bad input is returned, never raised.

    `is_card` tells a card's name that holds a comma or starts with a number from a list or a count.
    `sentences` reads the steps that are written as sentences. Only a text with none can do without it.
    """
    from judge.scenario.documents import load

    return load(text, file, is_card, sentences)
