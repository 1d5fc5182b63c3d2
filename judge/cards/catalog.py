"""Finds a card by name: among the scenario's own, then the bundled ones."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.cards import bundled
from judge.cards.model.card import UNKNOWN, Card
from judge.kernel.errors import Invalid
from judge.kernel.setup import CardSetup
from judge.names import fold, nearest
from judge.record import say

Found = tuple[Card, int | None]
"""A card, and which face the name is of if that is not the front."""


class Catalog:
    def __init__(self, own: Sequence[CardSetup] = ()) -> None:
        self.own: dict[str, Card] = {}
        if own:
            from judge.cards.defined import define

            self.own = {fold(card.name): define(card) for card in own}

    def find(self, name: str) -> Found | None:
        folded = fold(name)
        card = UNKNOWN if folded == "unknown" else self.own.get(folded) or bundled.cards().get(folded)
        if card is None:
            return None
        return card, next(
            (place for place, face in enumerate(card.faces) if fold(face.name) == folded), 0
        ) or None

    def require(self, name: str, line: int, also: Iterable[str] = ()) -> Found:
        """`also` are other names that would have been right here, for the suggestion."""
        if found := self.find(name):
            return found
        cards = (*self.own.values(), *bundled.cards().values())
        close = nearest(name, [*also, *(face.name for card in cards for face in card.faces)])
        fix = say("setup.did_you_mean", name=close) if close else say("setup.define_it")
        raise Invalid(say("setup.unknown_card", name=name), line, fix)
