"""How much work and memory one run may take. Both are counted, never timed: a ruling must not vary."""

from __future__ import annotations

from judge.kernel.errors import Exhausted

MOST_WORK = 15_000_000
"""A unit is one look at an object's characteristics, with the work that usually goes with that."""
MOST_MEMORY = 50_000_000
"""In words of eight bytes."""
WORK = {"change": 2, "event": 20, "telling": 15, "check": 110, "step": 100, "context": 10, "effect": 12}
WORK |= {"pattern": 8, "view": 4, "survey": 4, "search": 1, "table": 3000}
"""Other work. A `view` is of one object, a `survey` of one attribute, a `search` of one event."""
WORDS = {"change": 24, "event": 100}
_GRACE = MOST_WORK // 50
"""What is left past the budget for saying so."""


class Budget:
    """Every table that a run plays on, for a rehearsal or another answer, draws on the same one."""

    def __init__(self, for_play: bool = True) -> None:
        """One that is not `for_play` is for looking at how play ended, however full memory is by then."""
        self.work = 0
        self.overrun: Exhausted | None = None
        """Kept, since a trial may swallow it."""
        self._allowed = MOST_WORK if for_play else MOST_WORK // 4
        self._room = MOST_MEMORY if for_play else 2 * MOST_MEMORY

    def check(self, work: int, memory: int) -> None:
        """Add some work, with so much memory in use."""
        self.work += work
        if self.work > self._allowed or memory > self._room:
            lacking = "memory" if memory > MOST_MEMORY else "work"
            self.overrun = self.overrun or Exhausted(f"flow.out_of_{lacking}")
            self._allowed, self._room = self.work + _GRACE, max(self._room, memory + _GRACE)
            raise self.overrun
