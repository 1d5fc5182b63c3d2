"""Cuts a file into its documents before YAML sees it, so that a broken one spoils no other."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from functools import cache

from judge.kernel.errors import Invalid
from judge.record import say
from judge.scenario.build import build
from judge.scenario.compose import compose
from judge.scenario.limits import BYTES, Expansion, exceeded, within
from judge.scenario.model import Scenario
from judge.scenario.repair import tidy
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
            results.append(build(root, file, place, is_card, expansion, sentences))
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
    within("values", sum(map(text.count, (",", ":", "[", "{", "- ", "-\n", "? "))), None)
    documents: list[tuple[int, str]] = []
    for line, piece in _pieces(tidy(text)):
        if _CONTENT.search(piece):
            documents.append((line, piece))
            within("documents", len(documents), line)
    if not documents:
        raise Invalid(say("load.empty_file"), 1, say("load.fix_outline"))
    return documents


def _pieces(text: str) -> Iterator[tuple[int, str]]:
    line = 1
    for piece in _SEPARATOR.split(text):
        yield line, piece
        line += piece.count("\n")
