"""How much work and memory one run may take. Both are counted, never timed: a ruling must not vary."""

from __future__ import annotations

from judge.kernel.errors import Exhausted

MOST_WORK = 80_000_000
"""A unit is about one look at an object."""
MOST_MEMORY = 60_000_000
"""In words of eight bytes."""
WORK = {"change": 6, "event": 30, "telling": 30, "check": 100, "step": 200, "survey": 200}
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
        self._allowed = MOST_WORK
        self._room = MOST_MEMORY if for_play else 2 * MOST_MEMORY

    def check(self, work: int, memory: int) -> None:
        """Add some work, with so much memory in use."""
        self.work += work
        if self.work > self._allowed or memory > self._room:
            lacking = "memory" if memory > MOST_MEMORY else "work"
            self.overrun = self.overrun or Exhausted(f"flow.out_of_{lacking}")
            self._allowed, self._room = self.work + _GRACE, max(self._room, memory + _GRACE)
            raise self.overrun
