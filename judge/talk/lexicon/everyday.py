"""The long lists of everyday words. They are searched as text, so that nothing is spent on loading them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from pathlib import Path

_CONCEPTS = {"quality": "plain", "relation": "foe"}
_ENDINGS = {"en": ("", "s", "es", "d", "ed", "ing"), "fr": ("", "s", "e", "es", "x")}


def everyday(word: str, language: str) -> Iterator[tuple[str, str]]:
    """The labels that the word has there, each with its concept."""
    stems = [word.removesuffix(each) for each in _ENDINGS[language] if word.endswith(each)]
    for heading, words in _lists(language):
        label, _, concept = heading.partition(":")
        inflects = label == "chatter" or (label, language) == ("quality", "fr")
        if any(f" {each} " in words for each in (stems if inflects else [word])):
            yield label, concept or _CONCEPTS.get(label, label)


@cache
def _lists(language: str) -> list[tuple[str, str]]:
    """First names are the same in every language."""
    text = (Path(__file__).parent / f"{language}-everyday.txt").read_text(encoding="utf-8")
    parts = (each.partition("]") for each in text.split("\n[")[1:])
    own = [(heading, f"{words} ".replace("\n", " ")) for heading, _, words in parts]
    return own + ([] if language == "en" else [each for each in _lists("en") if each[0].startswith("name")])
