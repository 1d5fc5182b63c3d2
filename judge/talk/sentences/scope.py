"""What a sentence can take for granted: who plays, what is on the table, and what was just said."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from judge import games
from judge.kernel.errors import Invalid
from judge.kernel.setup import Action, Setup
from judge.names import fold
from judge.record import Table
from judge.scenario.model import Act, GoTo, Propose, Step
from judge.scenario.reader import Reader
from judge.scenario.stand_ins import stand_in

SPEAKER = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for the sentence's own player in "her Island" and "himself", until the sentence is whole."""

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
"""`second 3/3` is the id that `judge play` gives to one of several creatures of a name."""


class Scope:
    def __init__(self, reader: Reader, setup: Setup, earlier: Sequence[Step]) -> None:
        self.reader = reader
        self.vocabulary = reader.vocabulary
        self.guide = games.guide(reader.game, setup)
        self.earlier = earlier
        self.setup = setup
        self.table: Table | None = None
        """The game in progress. Without one, the sentences that lean on it are not read."""
        self.meant: dict[str, str] = {}
        """Folded words, such as "it", → the name that they are taken for."""
        self.persons: dict[str, str] = {}
        """The same for players: "I", "my opponent"."""
        self.stretches: dict[tuple[object, str], tuple[Any, ...]] = {}
        """What the grammar's terminals have made of the words that they were given."""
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
        self.table = table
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
        name = self.parts(reference)[1]
        if (card := stand_in(name)) and card.details.get("type") == "Land":
            return "play"
        in_play, in_hand = (self.has(player, zone, name) for zone in ("battlefield", "hand"))
        return self.guide.verb(said, name, (in_play and not in_hand) or name.endswith(" Token"))

    @property
    def players(self) -> list[str]:
        return list(self.reader.players.values())

    def is_card(self, reference: str) -> bool:
        return bool(self.card(reference) or stand_in(reference))

    def parts(self, reference: str) -> tuple[str | None, str]:
        """Whose the reference says that the card is, and its name."""
        owner, _, name = reference.partition("'s ")
        return (owner, name) if name and owner in (SPEAKER, *self.players) else (None, reference)

    def has(self, player: str, zone: str, name: str) -> bool:
        return (player, zone, fold(name)) in self._zones

    def holder(self, reference: str) -> str | None:
        """The one player who has such a permanent."""
        owner, name = self.parts(reference)
        holders = [each for each in self.players if self.has(each, "battlefield", name)]
        return owner or (holders[0] if len(holders) == 1 else None)

    def latest(self, verb: str) -> Action | None:
        """The latest `attack` or `block` that was told, unless another attack has been since."""
        for step in reversed(self.earlier):
            if isinstance(step, Act) and step.action.verb in (verb, "attack"):
                return step.action if step.action.verb == verb else None
        return None

    def declared(self, verb: str) -> list[str]:
        """The creatures of the latest attack or block. Namesakes get their ordinals where they can."""
        action = self.latest(verb)
        return self.told_apart([name for name, _ in action.pairs]) if action else []

    def told_apart(self, names: list[str]) -> list[str]:
        return [
            f"{ORDINALS[names[:place].count(name)]} {name}"
            if self.table and 1 < names.count(name) <= len(ORDINALS) and not name.endswith(" Token")
            else name
            for place, name in enumerate(names)
        ]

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


def strings(data: Any) -> Iterator[str]:
    """Every key and text in a step, at any depth."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for each in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from strings(each)
