"""Cuts a file into its documents before YAML sees it, so that a broken one spoils no other."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache

from judge.kernel.errors import Invalid
from judge.record import Message, say
from judge.scenario.build import build
from judge.scenario.compose import compose
from judge.scenario.limits import BYTES, Expansion, exceeded, within
from judge.scenario.model import Scenario
from judge.scenario.repair import BULLETS, tidy
from judge.scenario.script import SentenceReader

_SEPARATOR = re.compile(r"^(?:(?:---|\.\.\.)(?= |$)|%YAML .*|```\w*+ *+$)", re.MULTILINE)
_CONTENT = re.compile(r"^[^\S\n]*+[^\s#]", re.MULTILINE)


def load(
    text: str, file: str, is_card: Callable[[str], bool] | None, sentences: SentenceReader | None
) -> list[Scenario | Invalid]:
    try:
        documents = split(text)
    except Invalid as invalid:
        return [invalid]
    is_card = cache(is_card) if is_card else None
    expansion = Expansion()
    results: list[Scenario | Invalid] = []
    for number, (first_line, document) in enumerate(documents):
        try:
            root = compose(document, first_line, expansion)
            place = number if len(documents) > 1 else None
            warnings = _cut_prose(document, first_line)
            results.append(build(root, file, place, is_card, expansion, sentences, warnings))
        except Invalid as invalid:
            results.append(invalid)
    return results


def split(text: str) -> list[tuple[int, str]]:
    """Each document, after the line that it starts on."""
    if len(text) > BYTES:
        raise exceeded("megabytes", None)
    if "\0" in text:
        raise Invalid(say("load.binary"), 1, say("load.fix_binary"))
    # Each value follows one of these marks, so they bound the parser's memory before it starts.
    within("values", sum(map(text.count, (",", ":", "[", "{", "- ", "-\n", "? ", *BULLETS))), None)
    documents: list[tuple[int, str]] = []
    for line, piece in _pieces(_repaired(tidy(text))):
        if _CONTENT.search(piece):
            documents.append((line, piece))
            within("documents", len(documents), line)
    if not documents:
        raise Invalid(say("load.empty_file"), 1, say("load.fix_outline"))
    return documents


def _repaired(text: str) -> str:
    """Few files need `pasted`, so it is imported only on a sign of what it repairs."""
    signs = ("```", *(f"{bullet} " for bullet in BULLETS), *(f"  {digit}" for digit in "123456789"))
    if not any(sign in text for sign in signs):
        return text
    from judge.scenario import pasted

    return pasted.repair(text)


def _cut_prose(document: str, first_line: int) -> tuple[Message, ...]:
    if document.count(" #") == document.count(" # ") and not any(f" # {n}" in document for n in range(10)):
        return ()
    from judge.scenario import pasted

    return pasted.cut_prose(document, first_line)


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    line = 1
    for piece in _SEPARATOR.split(text):
        yield line, piece
        line += piece.count("\n")
