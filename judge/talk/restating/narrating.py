"""A restated story in the judge's own words."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from judge.record import CardName, Message, say
from judge.referee.rulings import attempt
from judge.scenario.model import Assign, Choose, Scenario
from judge.talk.restating import stand_ins
from judge.talk.restating.playing import Run
from judge.talk.restating.scripting import Script
from judge.talk.retelling import Narration

_TOO_PLAIN = ("referee.kept_priority", "manual.assumed")


class Restated(Narration):
    def __init__(self, scenario: Scenario, script: Script, run: Run) -> None:
        setup = scenario.setup
        placed = [
            (player.name, zone, each)
            for player in setup.players
            for zone, there in player.zones.items()
            for each in there
        ]
        totals = {player.name: {*player.details} for player in setup.players}
        for player, zone, entry in placed:
            totals[player].update([zone] if entry.card == "unknown" and zone != "library" else [])
        ids = {entry.id: entry.card for _, _, entry in placed if entry.id}
        described = stand_ins.descriptions(setup, script.unsized)
        super().__init__(run.opening, run.events, described, ids)
        self.scenario, self.script, self.run = scenario, script, run
        self.totals, self.asked, self.responses = totals, script.asked, script.responses
        self.told = {
            card.name for each in run.opening.players for zone in each.zones.values() for card in zone
        } - {"unknown"}
        self.cast = {
            each.subject.name for each in run.occurrences if each.kind in ("cast", "play") and each.subject
        }

    def sentences(self) -> Iterator[Message]:
        for player in self.opening.players:
            library = player.zones["library"]
            if self.script.filler != "unknown":  # The rest of it is the judge's own.
                library = tuple(takewhile(lambda each: each.name != self.script.filler, library))
            yield from self._position(replace(player, zones=player.zones | {"library": library}))
        yield say("reply.turn", player=self.opening.active)
        yield from self._deeds()
        for step in self.scenario.script:
            if isinstance(step, Choose | Assign) and step not in self.run.unused:
                deed = self._plainly(attempt(step))
                if isinstance(step, Choose) and step.asker:
                    yield say("restated.chosen_for", asker=self._plainly(CardName(step.asker)), deed=deed)
                else:
                    yield say("reply.deed", deed=deed)

    def assumptions(self) -> Iterator[Message]:
        for card in self.scenario.setup.cards:
            if text := card.details.get("text"):
                yield say(
                    "restated.reads",
                    thing=say("reply.the", thing=CardName(card.name)),
                    text=" ".join(text.split()),
                )
        yield from [say("reply.any_size")] * bool(self.script.unsized)
        yield from [say("restated.any_cards")] * (self.script.filler != "unknown")
        made = {repr(each.message): each.message for each in self.events if each.kind == "assumption"}
        yield from (each for each in made.values() if each.key not in _TOO_PLAIN)

    def names(self) -> dict[str, Message]:
        """For all that the model has named itself: stand-ins and ids."""
        called = {
            id: self.stand_ins.get(card) or say("word.verbatim", text=CardName(card))
            for id, card in self.ids.items()
        }
        return self.stand_ins | {id: each for id, each in called.items() if id != self.ids[id]}
