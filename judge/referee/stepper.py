"""A referee for a script that grows and shrinks at its end, and rules as if it had been whole."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from judge import games
from judge.kernel.budget import Budget
from judge.kernel.errors import Undecided
from judge.record import Event, Table
from judge.referee import references
from judge.referee.moments import MOST_SEARCHES
from judge.referee.referee import LOOK_AHEAD, Checkpoint, Referee
from judge.scenario.model import Act, Answer, Claim, Expect, GoTo, Pass, Propose, Resolve, Scenario, Step

_FORWARD = Act | Answer | Claim | Expect | GoTo | Pass | Propose | Resolve
"""The steps whose reach into the script above them is known here."""


class Saved(NamedTuple):
    """The state just before a step."""

    checkpoint: Checkpoint
    last_event: Event
    """Gone from its place if an objection has backed the game up past here."""


class Stuck(NamedTuple):
    place: int
    """The step that could not be ruled on; -1 for the start."""
    doubt: Undecided


class Stepper:
    def __init__(self, scenario: Scenario, known: int = 0) -> None:
        """The first `known` steps have been ruled on before, so their legal moments are not sought again."""
        self._known = known
        self.scenario = scenario
        self.stuck: Stuck | None = None
        self._restart(scenario.script)

    def follow(self, script: Sequence[Step], known: int = 0) -> None:
        """Be where this script ends. Only what it could change is played again."""
        old, self._known = self.referee.script, known
        same = next(
            (place for place, (one, other) in enumerate(zip(old, script, strict=False)) if one is not other),
            min(len(old), len(script)),
        )
        if same == len(old) == len(script):
            return
        references.check(self.game, script[same:])
        start = min(self._first_affected(old, same), self._first_affected(script, same))
        start = min(start, len(self._checkpoints) - 1)
        while start >= 0 and not self._holds(self._checkpoints[start]):
            start -= 1
        if start < 0:
            self._restart(script)
            return
        self.referee.go_back(self._checkpoints[start].checkpoint)
        self.referee.script = script
        del self._checkpoints[start:]
        self._play(start)

    @contextmanager
    def at_the_start(self) -> Iterator[None]:
        """Look at the game as it was laid out. Nothing may be changed meanwhile."""
        undone = self.game.journal.rewind(self._laid_out)
        try:
            yield
        finally:
            self.game.journal.redo(undone)

    def restate(self, scenario: Scenario, opening: Table) -> None:
        """The game has been amended, and is now as if it had been played from this set-up."""
        self.scenario, self.opening = scenario, opening
        self.referee.scenario = scenario
        for checkpoint, _ in self._checkpoints:
            checkpoint.fields["scenario"] = scenario

    def _first_affected(self, script: Sequence[Step], changed: int) -> int:
        """The first step that goes differently for what the script has from `changed` on."""
        if self.scenario.passes == "tournament" or not all(isinstance(step, _FORWARD) for step in script):
            return -1
        if changed == len(script):
            return changed
        start, first = changed, script[changed]
        if isinstance(first, Answer):  # It is on offer from the last step that is not an answer.
            while start >= 0 and isinstance(script[start], Answer):
                start -= 1
        elif any(isinstance(step, Act) for step in script[changed:]):
            while start > 0 and isinstance(script[start - 1], Claim | Expect | Answer):
                start -= 1  # A claim may wait for a declaration.
        if self.scenario.setup.options.get("mana") != "assumed":  # Payments spare what is needed later.
            start = min(start, max(changed - LOOK_AHEAD, 0))
        return start

    def _holds(self, saved: Saved) -> bool:
        events, count = self.game.journal.events, saved.checkpoint.mark.events
        return count <= len(events) and events[count - 1] is saved.last_event

    def _restart(self, script: Sequence[Step]) -> None:
        game = games.new_game(self.scenario.game, self.scenario.setup)
        references.check(game, script)
        self.game = game
        self.referee = Referee(replace(self.scenario, script=tuple(script)), game)
        self._laid_out = game.journal.mark()
        self._checkpoints: list[Saved] = []
        self._play(-1)

    def _play(self, index: int) -> None:
        referee, journal = self.referee, self.game.journal
        self.stuck, journal.budget = None, Budget()
        try:
            if index < 0:
                self.opening = self.game.snapshot()
                referee.begin()
                index = 0
            while True:
                self._checkpoints.append(Saved(referee.checkpoint(), journal.events[-1]))
                if index == len(referee.script):
                    return
                referee.searches = int(index >= max(self._known, len(referee.script) - MOST_SEARCHES))
                referee.take(referee.script[index])
                index += 1
        except Undecided as doubt:
            self.stuck = Stuck(index, doubt)
        journal.budget = Budget(for_play=False)
