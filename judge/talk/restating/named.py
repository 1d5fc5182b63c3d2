"""The cards that a call names, as the judge itself finds them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.games.magic.cards.catalog import Catalog
from judge.names import fold, plain
from judge.talk.hearing import Heard
from judge.talk.limits import Allowance
from judge.talk.senses import Known, vocabulary
from judge.talk.transcript import Line, Listener

SECONDS = 5.0
_APOSTROPHE = "'"
_STRETCH = re.compile(r"(?:\S+\s*){1,80}?(?:(?<=[.?!] )|\Z)|(?:\S+\s*){1,80}")
"""A sentence, or as much of one as a listener takes at a time."""
_BRACKETS = re.compile(r"\[\[([^\[\]]{1,150})\]\]")


class Named(NamedTuple):
    words: str
    cards: tuple[str, ...]
    """What they can be, the likeliest first."""
    sure: bool
    """They spell the name out, and can hardly be meant otherwise."""


class Naming:
    def __init__(self, messages: Sequence[str], catalog: Catalog, language: str) -> None:
        """Raises `TooMuchWork`."""
        self.catalog, self.language = catalog, language
        said = fold(" ".join(messages))
        self._said = f" {plain(said)} | {plain(said.replace(_APOSTROPHE, ' '))} "
        self._listener = Listener(catalog)
        self._listener.language = language
        self._listener.allow(Allowance(SECONDS))
        spelt = [each for each in self._find(messages, ()) if each.sure]
        found = [*self._bracketed(messages), *self._find(messages, [each.cards[0] for each in spelt])]
        surest = {(plain(each.words), each.cards): each for each in sorted(found, key=lambda each: each.sure)}
        self.named = [each for each in surest.values() if not self.is_token(each.cards[0])]

    def quotes(self, words: str) -> bool:
        """Whether the call has these very words."""
        return bool(plain(words)) and f" {plain(words)} " in self._said

    def card(self, name: str) -> str | None:
        """One name for a real card, whichever face or language is given."""
        found = self.catalog.find(name) if fold(name) != "unknown" else None
        return found[0].faces[0].name if found else None

    def is_token(self, name: str) -> bool:
        if fold(name).endswith(" token"):
            return True
        store, matches = self.catalog.store, self.catalog.matches(name)
        return bool(store and matches) and all(
            store and "token" in store.printed(each.key).layout for each in matches
        )

    def is_jargon(self, words: str) -> bool:
        """Whether any of them is not a word of the game or of everyday speech."""
        return not all(map(vocabulary(self.language).knows, plain(words).split()))

    def spellings(self, name: str) -> list[str]:
        return [plain(name), plain(self.catalog.french(name))]

    def _bracketed(self, messages: Sequence[str]) -> Iterator[Named]:
        for words in _BRACKETS.findall("\n".join(messages)):
            if english := self.catalog.canonical(words):
                yield Named(words, (english,), True)

    def _find(self, messages: Sequence[str], known: Sequence[str]) -> Iterator[Named]:
        before = (Line(Heard("", self.language, ()), Known(tuple(dict.fromkeys(known)))),)
        for text in (each for message in messages for each in _STRETCH.findall(message)):
            for term in self._listener.terms(text, before):
                if card := term.meanings.get("card"):
                    words = text[term.start : term.end]
                    spelt = plain(words).startswith(tuple(self.spellings(card.names[0])))
                    marked = not card.common or (words[0].isupper() and term.start > 0)
                    yield Named(words, tuple(card.names), bool(spelt and marked and len(card.names) == 1))
