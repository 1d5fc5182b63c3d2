"""Slips of the keys. Only a single one is put right, so that a word that means nothing stays unknown."""

from __future__ import annotations

from collections.abc import Iterable

SHORTEST = 5
SHORTEST_WITH_A_WRONG_LETTER = 7
"""Shorter words that differ by one letter are mostly other words: "flock" and "block"."""


def is_slip(written: str, word: str) -> bool:
    """Whether one letter is missing, added, wrong, or swapped with the next."""
    if max(len(written), len(word)) < SHORTEST or abs(len(written) - len(word)) > 1 or written == word:
        return False
    at = next((at for at, pair in enumerate(zip(written, word, strict=False)) if pair[0] != pair[1]), None)
    if at is None or len(written) != len(word):
        shorter, longer = sorted((written, word), key=len)
        return at is None or (at > 0 and shorter[at:] == longer[at + 1 :])
    swapped = written[at : at + 2] == word[at : at + 2][::-1] and written[at + 2 :] == word[at + 2 :]
    wrong = len(word) >= SHORTEST_WITH_A_WRONG_LETTER and written[at + 1 :] == word[at + 1 :]
    return at > 0 and (swapped or wrong)


def slips_for(written: str, words: Iterable[str]) -> list[str]:
    size = len(written)
    return sorted({word for word in words if -2 < len(word) - size < 2 and is_slip(written, word)})
