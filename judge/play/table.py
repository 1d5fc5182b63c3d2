"""The table of a call, which need not play it all again for a permanent that took no part."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.scenario.model import Scenario
from judge.talk import table
from judge.talk.draft import Draft, Head

if TYPE_CHECKING:
    from judge.play.bystanders import Latecomers

LONG_ENOUGH = 8
"""Fewer steps are as soon played again."""


class Table(table.Table):
    def __init__(self) -> None:
        super().__init__()
        self._built: tuple[Head, Scenario] | None = None
        self._latecomers: Latecomers = {}

    def show(self, draft: Draft) -> Draft:
        if self._head and draft.head is not self._head and draft.head.others == self._head.others:
            self._rearrange(draft)
        if draft.head is not self._head:
            self._latecomers.clear()
        return super().show(draft)

    def scenario(self, head: Head) -> Scenario:
        if not self._built or self._built[0] is not head:
            self._built = head, super().scenario(head)
        return self._built[1]

    def _rearrange(self, draft: Draft) -> None:
        """Keep the steps that the draft shares with the game, if its set-up is all the same to them."""
        stepper = self.stepper
        script = stepper.referee.script
        pairs = enumerate(zip(script, draft.lines, strict=False))
        shared = next((at for at, (step, line) in pairs if step is not line.step), len(draft.lines))
        if len(kept := script[:shared]) < LONG_ENOUGH or stepper.scenario.game != "magic":
            return
        from judge.play import bystanders

        scenario = self.scenario(draft.head)
        if not (change := bystanders.difference(stepper.scenario, scenario)):
            return
        self._head = None  # Unless all goes well, the table starts afresh.
        stepper.follow(kept, len(kept))
        if bystanders.rearrange(stepper, replace(scenario, script=tuple(kept)), change, self._latecomers):
            self._head = draft.head
