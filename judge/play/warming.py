"""Loads what the lines of a call will need, in short pieces, so that it can be done while the user types."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module

from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.parser import Grammar
from judge.play.messages import Said
from judge.play.story import Story
from judge.talk.sentences import grammar

YOUNG_OBJECTS = 10_000
"""How many may pile up before garbage is looked for. With as many as at start-up, pauses are long."""
_STORIES = (
    "I attack with a 2/2 and he blocks with a 3/3. Does it die?",
    "J'attaque avec une 2/2. Elle meurt ?",
)


def keep_pauses_short() -> None:
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def warm_up(stories: bool, magic: bool) -> Iterator[None]:
    """No piece changes what any line gives. A store that cannot be used is left for a line to report."""
    grammar.rules()
    yield from _compiled(grammar.GRAMMAR)
    if magic:
        with suppress(Invalid):
            yield from _cards(Catalog())
    if stories:
        with suppress(Invalid):
            yield from _stories()


def _cards(catalog: Catalog) -> Iterator[None]:
    import_module("judge.play.bystanders")
    yield
    if catalog.store:
        yield from _compiled(import_module("judge.games.magic.ruleset").grammar())
        catalog.suggestion("Grizly Bears")
        yield


def _stories() -> Iterator[None]:
    for part in ("grammar", "framing", "replying", "looking_up"):
        import_module(f"judge.talk.{part}")
        yield
    yield from _compiled(import_module("judge.talk.grammar.base").GRAMMAR)
    for text in _STORIES:
        Story(None).reply([Said("", "told", (text,))])
        yield


def _compiled(rules: Grammar) -> Iterator[None]:
    for symbol in list(rules.rules):
        yield
        rules.prepare(symbol)
