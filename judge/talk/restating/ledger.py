"""Finds a question's cards and players in a game that has been played."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.names import fold
from judge.record import CardName, CardView, Occurrence, Party, PlayerView, Table
from judge.talk.restating.faults import Refused
from judge.talk.restating.playing import Run


class Subject(NamedTuple):
    """A player, or all the cards that a reference fits."""

    name: str
    keys: frozenset[int] = frozenset()
    """None of them for a player."""
    copies: frozenset[int] = frozenset()
    """The tokens and spells of that name that were made in play."""
    trigger: str = ""
    """The number after `#`."""

    def is_(self, party: Party | None) -> bool:
        if party is None or not self.keys:
            return party is not None and party.key is None and party.name == self.name
        return party.key in self.keys or party.key in self.copies


def unfit(advice: str) -> Refused:
    return Refused("restated.bad_question", f"The question cannot be measured. {advice}")


class Ledger:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._at_the_end = {each.key: each for each in views(run.end)}

    def subject(self, reference: str) -> Subject:
        run, (written, _, trigger) = self.run, reference.partition("#")
        name = fold(written)
        if player := next((each.name for each in run.end.players if fold(each.name) == name), None):
            return Subject(player)
        made = [each.subject for each in run.occurrences if each.kind in ("create", "copy") and each.subject]
        made = [each for each in made if name in _references(each)]
        copies = frozenset(each.key for each in made if each.key is not None)
        for table in (run.opening, run.end):
            if found := [each for each in views(table) if name in each.references]:
                keys = frozenset(each.key for each in found if each.zone != "library")
                own = fold(found[0].name) not in name and self._face(name, found[0])
                called = CardName(own or found[0].name)
                return Subject(called, keys or frozenset(each.key for each in found), copies, trigger)
        if not made:
            raise unfit(f"The game never has {reference!r}. To count tokens, use `created` or `count`.")
        return Subject(CardName(made[0].name), copies, copies, trigger)

    def player(self, subject: Subject) -> PlayerView:
        if subject.keys:
            raise unfit(f"It is about a player, and {subject.name!r} is none.")
        return next(each for each in self.run.end.players if each.name == subject.name)

    def view(self, key: int) -> CardView | None:
        return self._at_the_end.get(key)

    def happened(self, *kinds: str) -> list[Occurrence]:
        return [each for each in self.run.occurrences if each.kind in kinds and each.told >= self.run.since]

    def moves(self, key: int) -> list[Occurrence]:
        return [each for each in self.happened("move") if each.subject and each.subject.key == key]

    def _face(self, name: str, card: CardView) -> str:
        """Its name while it was cast as that face."""
        cast = (each.subject for each in self.run.occurrences if each.kind == "cast" and each.subject)
        return next((each.name for each in cast if each.key == card.key and fold(each.name) == name), "")


def views(table: Table) -> Iterator[CardView]:
    return (card for player in table.players for zone in player.zones.values() for card in zone)


def is_by(occurrence: Occurrence, sources: Sequence[Subject]) -> bool:
    """Whether one of them brought it about. A player stands for all that they control."""
    cause = occurrence.other if occurrence.kind == "damage" else occurrence.cause
    return not sources or any(
        each.is_(cause) or bool(cause and not each.keys and cause.player == each.name) for each in sources
    )


def party_of(card: CardView) -> Party:
    kinds = frozenset((*card.types, *card.supertypes, *card.subtypes, *["token"] * card.token))
    return Party(card.name, card.controller, card.key, kinds, card.power, card.toughness)


def fits(party: Party | None, what: str) -> bool:
    """`what` is a name, or words that all hold of it: "Zombie token", "nonland", "2/2"."""
    if party is None or fold(what) in ("", *_references(party)):
        return party is not None
    kinds = {*map(fold, party.kinds), f"{party.power}/{party.toughness}", "card", "permanent"}
    return all(
        word in kinds or (bool(re.match("non.", word)) and word[3:].lstrip("-") not in kinds)
        for word in fold(what).split()
    )


def _references(party: Party) -> set[str]:
    bare = fold(party.name).removesuffix(" token")
    names = {bare, *([f"{bare} token"] if "token" in party.kinds else [])}
    return names | {f"{fold(party.player)}'s {each}" for each in names}
