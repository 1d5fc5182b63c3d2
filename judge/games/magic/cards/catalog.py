"""Finds a card by name: among the scenario's own, then the bundled ones, then in the store."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from judge.games.magic.cards import bundled
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import walk_all
from judge.games.magic.model.card import UNKNOWN, Card
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.kernel.errors import Invalid
from judge.kernel.setup import CardSetup
from judge.names import fold, nearest
from judge.record import CardName, Message, say

if TYPE_CHECKING:
    from pathlib import Path

    from judge.games.magic.cards.store.lookup import Match, Store
    from judge.games.magic.cards.supplied import Supplied

Found = tuple[Card, int | None]
"""A card, and which face the name is of if that is not the front."""


class Catalog:
    def __init__(
        self, own: Sequence[CardSetup] = (), readings: object = None, line: int | None = None
    ) -> None:
        """`readings` are those that the scenario supplies, at that line."""
        self.notices: dict[str, list[Message]] = {}
        """By name, for each card so far that a user's reading was needed for: what to tell of that."""
        self._reread: dict[Card, Card] = {}
        self.own: dict[str, Card] = {}
        self._definitions = {fold(card.name): card for card in own}
        if own:
            from judge.games.magic.cards.defined import define

            self.own = {fold(card.name): define(card) for card in own}
        if readings is not None:
            from judge.games.magic.cards.supplied import listed

            for each in listed(readings, line=line):
                self._read_with(each, (self._as_read(each.card) or self.require(each.card, line))[0])

    @cached_property
    def store(self) -> Store | None:
        """Opened only when a name is neither the scenario's own nor bundled."""
        from judge.home import store_path

        if not os.path.exists(path := store_path()):
            return None
        from judge.games.magic.cards.store.lookup import open_store

        return open_store(path)

    def find(self, name: str) -> Found | None:
        if (found := self._as_read(name)) is None:
            return None
        card, face = found
        if card not in self._reread and self._reading_files and _has_unread(card):
            from judge.games.magic.cards.supplied import in_files

            names = {fold(card.name), *(fold(each.name) for each in card.faces)}
            for each in in_files(self._reading_files):
                if fold(each.card) in names:
                    self._read_with(each, card)
        return self._reread.get(card, card), face

    @cached_property
    def _reading_files(self) -> list[Path]:
        from judge.home import store_path

        folder = store_path().with_name("readings")
        return sorted(folder.glob("*.toml")) if os.path.isdir(folder) else []

    def _read_with(self, supplied: Supplied, card: Card) -> None:
        """A reading of a card that the judge has since learned is left unused."""
        from judge.games.magic.cards.supplied import read_with

        if _has_unread(card):
            printed = PrintedCard(faces=self.printed_faces(card), layout=card.layout)
            self._reread[card], self.notices[card.name] = read_with(supplied, printed)

    def _as_read(self, name: str) -> Found | None:
        if found := self._at_hand(name):
            return found
        matches = self.matches(name)
        if not matches and (english := _bundled_in_french(name)):
            return self._at_hand(english)
        if self.store is None or len(matches) != 1:
            return None
        (match,) = matches
        return self._at_hand(match.english) or (_read(self.store, match.key), match.face or None)

    def printed_faces(self, card: Card) -> tuple[PrintedFace, ...]:
        """The text that a card was read from; none for one that is bundled."""
        if definition := self._definitions.get(fold(card.name)):
            from judge.games.magic.cards.defined import as_printed

            return (as_printed(definition),)
        if store := self.store:
            keys = (match.key for match in self.matches(card.name) if _read(store, match.key) == card)
            return next((store.printed(key).faces for key in keys), ())
        return ()

    def require(self, name: str, line: int | None, also: Iterable[str] = ()) -> Found:
        """`also` are other names that would have been right here, for the suggestion."""
        if found := self.find(name):
            return found
        if self.store and (matches := self.matches(name)):
            raise _ambiguous(name, line, self.store, matches)
        if fold(name).endswith(" token"):
            raise Invalid(say("setup.unknown_card", name=name), line, say("setup.define_token"))
        otherwise = say("setup.define_it" if self.store else "setup.update_cards")
        raise Invalid(
            say("setup.unknown_card", name=name), line, lambda: self.suggestion(name, also) or otherwise
        )

    def knows(self, name: str) -> bool:
        """Whether any card has this name. No card's text is read.

        A store that cannot be used knows none, so that it stops only a scenario that needs it.
        """
        if self._at_hand(name) or _bundled_in_french(name):
            return True
        if self._at_hand(name.rpartition(", ")[2].lstrip("0123456789")):
            return False  # `2 Island` or `Forest, Island`: not worth opening the store
        try:
            return bool(self.matches(name))
        except Invalid:
            return False

    def canonical(self, name: str) -> str | None:
        """The English name of the card or face that `name` is, if it is exactly one."""
        if self._at_hand(name):
            return name
        english = {match.english for match in self.matches(name)}
        if not english:
            return _bundled_in_french(name)
        return english.pop() if len(english) == 1 else None

    def french(self, name: str) -> str:
        """The French name of a card or face, or the name itself if none is known."""
        if fold(name) in self.own:
            return name
        return bundled.french_names().get(name) or (self.store and self.store.french(name)) or name

    def type_words(self, name: str) -> frozenset[str]:
        """Those of the type line of a card or face. No card's text is read."""
        if found := self._at_hand(name):
            face = found[0].faces[found[1] or 0]
            return frozenset((*face.types, *face.subtypes))
        for match in self.matches(name)[:1]:
            assert self.store
            printed = self.store.printed(match.key).faces[match.face]
            return frozenset((*printed.types, *printed.subtypes))
        return frozenset()

    def matches(self, name: str) -> list[Match]:
        """What the store has under a name. `Fire/Ice` is `Fire // Ice`."""
        if self.store is None:
            return []
        if (matches := self.store.matches(name)) or "/" not in name:
            return matches
        halves = re.split(r"\s*/+\s*", name)
        return self.store.matches(" // ".join(halves)) or self._meld_half(self.store, halves)

    def suggestion(self, name: str, also: Iterable[str] = ()) -> Message | None:
        """The name that was probably meant."""
        cards = (*self.own.values(), *bundled.cards().values())
        known = [*also, *(face.name for card in cards for face in card.faces)]
        if close := nearest(name, [*known, *(self.store.similar(name) if self.store else ())]):
            return say("setup.did_you_mean" if self.store else "setup.did_you_mean_or_update", name=close)
        return None

    def _at_hand(self, name: str) -> Found | None:
        folded = fold(name)
        card = UNKNOWN if folded == "unknown" else self.own.get(folded) or bundled.cards().get(folded)
        if card is None and folded.endswith(" token"):
            card = _predefined_tokens().get(folded)
        if card is None:
            return None
        place = next((place for place, face in enumerate(card.faces) if fold(face.name) == folded), 0)
        return card, place or None

    @staticmethod
    def _meld_half(store: Store, halves: list[str]) -> list[Match]:
        """MTGJSON calls a meld card `Half // Result`, and a reversible one `Name // Name`."""
        if len(halves) != 2:
            return []
        front, back = map(store.matches, halves)
        melds = front and back and all(store.printed(each.key).layout == "meld" for each in (*front, *back))
        return front if melds or front == back else []


def _bundled_in_french(name: str) -> str | None:
    """The English name of a bundled card, for its French one."""
    return _by_french_name().get(fold(name))


@cache
def _by_french_name() -> dict[str, str]:
    return {fold(french): english for english, french in bundled.french_names().items()}


@cache
def _predefined_tokens() -> dict[str, Card]:
    """The tokens that the rules define (111.10) need no store."""
    from judge.games.magic.mechanics.predefined_tokens import PREDEFINED, predefined
    from judge.games.magic.ruleset import RULESET

    RULESET.complete()
    return {fold(face.name): Card((face,)) for face in map(predefined, PREDEFINED)}


@lru_cache(maxsize=4096)
def _read(store: Store, key: str) -> Card:
    from judge.games.magic.cards.store import read_ahead

    return read_ahead.read(store, key)


def _has_unread(card: Card) -> bool:
    return any(isinstance(part, Unread) for part in walk_all(card))


def _ambiguous(name: str, line: int | None, store: Store, matches: Sequence[Match]) -> Invalid:
    cards = list(dict.fromkeys(CardName(store.printed(match.key).name) for match in matches))
    if len(cards) == 1:
        return Invalid(
            say("setup.several_tokens", name=name, count=len(matches)), line, say("setup.define_token")
        )
    options = [say("setup.quoted", name=str(card)) for card in cards]
    return Invalid(say("setup.several_cards", name=name), line, say("setup.one_of", options=options))
