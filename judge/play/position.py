"""What is said of the table changes the starting position."""

from __future__ import annotations

from collections import Counter
from typing import Any

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play.placing import UnknownCard, require_card, with_card
from judge.record import CardName, Message, say
from judge.scenario.data import Described
from judge.talk.draft import Data, Head
from judge.talk.sentences.scope import Scope
from judge.talk.table import Table

_STATUS = ("tapped", "counters", "damage", "attached_to", "summoning_sick", "face_down")
_START = {"active": "player", "step": "step", "turn": "turn"}


class Position:
    def __init__(self, table: Table, scope: Scope, head: Head) -> None:
        self.table, self.scope, self.head = table, scope, head
        self.assumed: list[Message] = []

    def state(self, said: Data) -> None:
        """`said` is a sentence of the symbol `position` or `facts`."""
        for kind, value in said.items():
            if kind == "has":
                for (name, zone), count in Counter(map(tuple, value)).items():
                    name = self.scope.parts(name)[1]
                    self._have(said["player"], zone or self.scope.guide.zone(name), str(name), count)
                for name, _ in value:
                    self.describe(name, said["player"])
            elif kind == "owns":
                self._change(value, {"controller": said["player"]})
            elif kind in _START:
                self.head = replace(self.head, start=self.head.start | {_START[kind]: value})
            elif kind in ("life", "poison"):
                for player, number in value.items():
                    self._set(player, kind, number)
            elif kind == "commander_damage":
                self._set(said["player"], kind, self.head.players[said["player"]].get(kind, {}) | value)
            elif kind == "zones":
                self._sizes(value)
            elif kind == "cards":
                for reference, attributes in value.items():
                    self._change(reference, attributes)
            elif kind != "player":
                raise _only_a_claim()

    def describe(self, reference: str, player: str | None = None) -> None:
        """Take in what was said of a card in passing."""
        if isinstance(reference, Described):
            whose = self.scope.parts(reference)[0] or player
            card = f"{whose}'s {self.scope.parts(reference)[1]}" if whose else str(reference)
            for name, attributes in reference.facts.items():
                if name == reference:
                    self._change(card, attributes)
                else:
                    self._change(name, {"attached_to": card})

    def _set(self, player: str, key: str, value: Any) -> None:
        players = self.head.players
        self.head = replace(self.head, players=players | {player: players.get(player, {}) | {key: value}})

    def _have(self, player: str, zone: str, name: str, count: int) -> None:
        """At least so many: saying it again, or after it was assumed, adds none."""
        there = self.head.players[player].get(zone, ())
        held = sum(entry.get("count", 1) for entry in there if fold(entry["card"]) == fold(name))
        for _ in range(count - held):
            self._add(player, zone, {"card": name})

    def _add(self, player: str, zone: str, entry: Data) -> None:
        require_card(self.table, self.scope, entry["card"])
        if entry["card"].endswith(" Token") and not self.scope.is_card(entry["card"]):
            raise UnknownCard(self.table, self.scope, entry["card"])
        self.head = with_card(self.head, player, zone, entry)

    def _sizes(self, sizes: dict[str, Data]) -> None:
        for player, zones in sizes.items():
            for zone, size in zones.items():
                known = [
                    each for each in self.head.players[player].get(zone, ()) if each["card"] != "unknown"
                ]
                if (
                    not isinstance(size, int)
                    or (rest := size - sum(each.get("count", 1) for each in known)) < 0
                ):
                    raise _only_a_claim()
                self._set(player, zone, [*known, {"card": "unknown", "count": rest}])

    def _change(self, reference: str, attributes: Data) -> None:
        if not set(attributes) <= {*_STATUS, "zone", "controller"}:
            raise _only_a_claim()
        likely = next(iter(self.head.players))
        if host := attributes.get("attached_to"):
            likely = host if host in self.head.players else self._find(host, likely)[0]
            aura = self.scope.parts(reference)[1]
            if self.scope.guide.hinders(aura):
                likely = next(each for each in self.head.players if each != likely)
        player, zone, place = self._find(
            reference, attributes.get("controller", likely), attributes.get("zone")
        )
        entries = list(self.head.players[player][zone])
        entry = entries[place]
        count = entry.get("count", 1)
        changed = {key: value for key, value in entry.items() if key != "count"}
        changed |= {key: value for key, value in attributes.items() if key in _STATUS}
        if "counters" in attributes:
            changed["counters"] = entry.get("counters", {}) | attributes["counters"]
        destination = (attributes.get("controller", player), attributes.get("zone", zone))
        stays = destination == (player, zone)
        entries[place : place + 1] = [changed] * stays + [entry | {"count": count - 1}] * (count > 1)
        self._set(player, zone, entries)
        if not stays:
            self._add(*destination, changed)

    def _find(self, reference: str, likely: str, zone: str | None = None) -> tuple[str, str, int]:
        """Where a card is in the set-up. One that is not there is put there."""
        owner, _, owned = reference.partition("'s ")
        whose, name = (owner, owned) if owner in self.head.players and owned else (None, reference)
        found = [
            (player, key, place)
            for player, keys in self.head.players.items()
            for key, entries in keys.items()
            if isinstance(entries, list) and whose in (None, player)
            for place, entry in enumerate(entries)
            if fold(name)
            in (fold(self.scope.card(entry["card"]) or entry["card"]), fold(entry.get("id", "")))
        ]
        found = [each for each in found if each[1] == "battlefield"] or found
        if len({player for player, _, _ in found}) > 1:
            raise Invalid(say("setup.ambiguous", name=reference), fix=say("setup.ambiguous_fix"))
        if found:
            return found[0]
        player, zone = whose or likely, zone or "battlefield"
        self._add(player, zone, {"card": name})
        key = "sentence.assumed_card" if whose else "play.guessed_card"
        self.assumed.append(say(key, player=player, card=CardName(name), zone=zone))
        return self._find(f"{player}'s {name}", player)


class NoPosition(Invalid):
    """It may be true or not, but it cannot be set up."""


def _only_a_claim() -> Invalid:
    return NoPosition(say("play.not_a_position"), fix=say("play.claim_it"))
