"""What a sentence can take for granted: who plays, what is on the table, and what was just said."""

from __future__ import annotations

from collections.abc import Sequence

from judge import games
from judge.kernel.errors import Invalid
from judge.kernel.setup import Setup
from judge.names import fold
from judge.record import Table
from judge.scenario.model import Act, GoTo, Propose, Step
from judge.scenario.reader import Reader

SPEAKER = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for the sentence's own player in "her Island" and "himself", until the sentence is whole."""


class Scope:
    def __init__(self, reader: Reader, setup: Setup, earlier: Sequence[Step]) -> None:
        self.reader = reader
        self.vocabulary = reader.vocabulary
        self.guide = games.guide(reader.game, setup)
        self.earlier = earlier
        self._cards: dict[str, str | None] = {}
        self._zones = {
            (player.name, zone, fold(self.card(name) or name))
            for player in setup.players
            for zone, entries in player.zones.items()
            for entry in entries
            for name in (entry.card, entry.id)
            if name
        }
        entries = [entry for player in setup.players for zone in player.zones.values() for entry in zone]
        self.ids = {fold(entry.id): entry.id for entry in entries if entry.id}
        self.on_table = {fold(name): name for each in entries if (name := self.card(each.card) or each.card)}
        """Folded name → name, for the cards that a part of a name can stand for."""

    def look_at(self, table: Table) -> None:
        """Go by a game in progress, and not by its set-up."""
        cards = [card for player in table.players for zone in player.zones.values() for card in zone]
        self._zones = {(card.controller, card.zone, fold(card.name)) for card in cards}
        names = [*(card.name for card in cards), *(item.name for item in table.stack)]
        self.on_table |= {fold(name): name for name in names if name and name != "unknown"}

    def card(self, written: str) -> str | None:
        if written not in self._cards:
            try:
                self._cards[written] = self.guide.card(written)
            except Invalid:  # The game reports a store that cannot be used, if it needs the card.
                self._cards[written] = None
        return self._cards[written]

    def verb(self, said: str, player: str, reference: str) -> str:
        """The game's verb for `play` or `use`."""
        name = reference.removeprefix(f"{player}'s ").removeprefix(f"{SPEAKER}'s ")
        in_play, in_hand = ((player, zone, fold(name)) in self._zones for zone in ("battlefield", "hand"))
        return self.guide.verb(said, name, (in_play and not in_hand) or name.endswith(" Token"))

    def that(self) -> str | None:
        """What "before that" objects to, as `before` names it."""
        for step in reversed(self.earlier):
            if isinstance(step, Act):
                return step.action.subject or step.action.verb
            if isinstance(step, Propose):
                return self.vocabulary.shortcuts[step.shortcut].ends_in
            if isinstance(step, GoTo):
                return step.moment.step
        return None
