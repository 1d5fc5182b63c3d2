"""Keeps a game in step with a draft."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from judge.card_references import in_english
from judge.games.magic.cards.catalog import Catalog
from judge.kernel.errors import Invalid
from judge.kernel.game import AnyGame
from judge.names import fold
from judge.record import Event, Ruling
from judge.record import Table as Snapshot
from judge.referee.answers import Unanswered
from judge.referee.stepper import Stepper
from judge.scenario.build import build
from judge.scenario.limits import Expansion, within
from judge.scenario.model import Scenario, Step
from judge.scenario.reader import Reader
from judge.scenario.script import read_step, step_keys
from judge.talk.draft import Draft, Head, Line
from judge.talk.sentences.scope import Scope


class Table:
    def __init__(self) -> None:
        self.catalog = Catalog()
        self._head: Head | None = None
        self._seen: tuple[object, Snapshot] | None = None
        self.stepper: Stepper

    @property
    def game(self) -> AnyGame:
        return self.stepper.game

    @property
    def events(self) -> list[Event]:
        return self.game.journal.events

    @property
    def question(self) -> Unanswered | None:
        stuck = self.stepper.stuck
        return stuck.doubt if stuck and isinstance(stuck.doubt, Unanswered) else None

    def snapshot(self) -> Snapshot:
        journal = self.game.journal
        key = (journal, journal.version, journal.mark())
        if self._seen is None or self._seen[0] != key:
            self._seen = key, self.game.snapshot()
        return self._seen[1]

    def rulings(self) -> dict[int, Ruling]:
        return {event.ruling.index: event.ruling for event in self.events if event.ruling}

    def show(self, draft: Draft) -> Draft:
        """Bring the game to the draft's end. Gives the draft with every line read. Raises `Invalid`."""
        fresh = draft.head is not self._head
        scenario = self.scenario(draft.head) if fresh else self.stepper.scenario
        known = sum(line.step is not None for line in draft.lines) - 1
        draft = self.read(draft, scenario)
        script = tuple(line.step for line in draft.lines if line.step)
        self._head = None  # After a fault half-way, the next call starts afresh.
        if fresh:
            self.stepper = Stepper(replace(scenario, script=script), known)
        else:
            self.stepper.follow(script, known)
        self._head = draft.head
        return draft

    def scenario(self, head: Head) -> Scenario:
        return in_english(build(head.node(), "", None, self.catalog.knows, Expansion()), self.catalog)

    def read(self, draft: Draft, scenario: Scenario) -> Draft:
        reader = reader_for(scenario, self.catalog.knows)
        keys = step_keys(reader)
        within("steps", len(draft.lines), None)

        def step_of(index: int, line: Line) -> Step:
            step = replace(line.step or read_step(reader, line.node, keys), index=index, line=index + 1)
            return in_english(replace(scenario, script=(step,)), self.catalog).script[0]

        lines = (
            line if line.step and line.step.index == index else line._replace(step=step_of(index, line))
            for index, line in enumerate(draft.lines)
        )
        return Draft(draft.head, tuple(lines))

    def scope(self) -> Scope:
        """For a sentence that is said now."""
        scenario = self.stepper.scenario
        scope = Scope(reader_for(scenario, self.catalog.knows), scenario.setup, self.stepper.referee.script)
        scope.look_at(self.snapshot())
        return scope

    def knows(self, reference: str) -> bool:
        with suppress(Invalid):
            self.game.check_reference(reference, 0)
            return True
        return False


def reader_for(scenario: Scenario, is_card: Callable[[str], bool]) -> Reader:
    """A reader as it is once it has read this set-up."""
    setup = scenario.setup
    reader = Reader(scenario.game, is_card, Expansion())
    reader.players = {fold(player.name): player.name for player in setup.players}
    reader.teams = {fold(team.name): team.name for team in setup.teams}
    reader.defined = {fold(card.name) for card in setup.cards}
    entries = (entry for player in setup.players for zone in player.zones.values() for entry in zone)
    reader.ids = {fold(entry.id): entry.line for entry in entries if entry.id}
    return reader
