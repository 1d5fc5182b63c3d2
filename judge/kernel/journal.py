"""Undo for the whole game.

All game state lives in attributes of `Tracked` objects, and holds only values that are never changed in
place (tuples, frozensets, dicts that are replaced whole). Each assignment is noted in the journal, so a
checkpoint costs nothing and going back costs only what changed since.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from itertools import islice
from typing import Any, ClassVar

from msgspec import Struct

from judge.kernel.budget import WORDS, WORK, Budget
from judge.record import Event

_UNSET = object()
Change = tuple[dict[str, Any], str, Any]
_RECENT = 4096
_CREDIT = 5000


class Mark(Struct, frozen=True, order=True):
    changes: int
    events: int


class Undone(Struct, frozen=True):
    changes: list[Change]
    events: list[Event]


class Journal:
    def __init__(self) -> None:
        self.changes: list[Change] = []
        self.events: list[Event] = []
        self.version = 0
        """Differs whenever the position may have changed: the key for anything derived from it."""
        self.touches = 0
        """How many assignments have been made, undone or redone, bookkeeping apart."""
        self._recent: deque[Change] = deque(maxlen=_RECENT)
        self.budget = Budget()
        self.credit = _CREDIT
        """How much more work may be done before the next `audit`."""
        self._audits = [(Mark(0, 0), 0)]
        """Each with the memory that the journal held then."""

    def draw_on(self, budget: Budget) -> None:
        """From now on, and for the laying out of the table."""
        budget.work += self.budget.work + WORK["table"]
        self.budget = budget

    def spend(self, work: int) -> None:
        """Raises `Exhausted` once the budget is used up."""
        self.credit -= work
        if self.credit < 0:
            self.audit()

    def audit(self) -> None:
        """Charge the budget with the work that was spent, and with what has been noted here since."""
        now = self.mark()
        while self._audits[-1][0].changes > now.changes or self._audits[-1][0].events > now.events:
            self._audits.pop()
        then, memory = self._audits[-1]
        changes, events = self.changes[then.changes :], now.events - then.events
        entries = sum(len(value) for _, _, value in changes if type(value) is tuple)
        entries += sum(4 * len(value) for _, _, value in changes if type(value) in (dict, frozenset))
        memory += entries + len(changes) * WORDS["change"] + events * WORDS["event"]
        work = _CREDIT - self.credit + entries // 4 + len(changes) * WORK["change"] + events * WORK["event"]
        self._audits.append((now, memory))
        self.credit = _CREDIT
        self.budget.check(work, memory)

    def touched_since(self, touches: int) -> list[Change] | None:
        """The attributes that may differ from when `touches` was read. None if that was too long ago."""
        number = self.touches - touches
        return list(islice(reversed(self._recent), number)) if number <= _RECENT else None

    def _touch(self, changes: list[Change]) -> None:
        self._recent += changes
        self.touches += len(changes)
        self.version += bool(changes)

    def mark(self) -> Mark:
        return Mark(len(self.changes), len(self.events))

    def rewind(self, mark: Mark) -> Undone:
        undone = Undone(
            [_swap(change) for change in reversed(self.changes[mark.changes :])], self.events[mark.events :]
        )
        del self.changes[mark.changes :], self.events[mark.events :]
        self._touch(undone.changes)
        return undone

    def redo(self, undone: Undone) -> None:
        """The exact inverse of the `rewind` that gave `undone`."""
        self.changes += [_swap(change) for change in reversed(undone.changes)]
        self.events += undone.events
        self._touch(undone.changes)

    def amend(self, owner: Tracked, name: str, change: Callable[[Any], object]) -> None:
        """Alter an attribute as it is now, and as it was at every mark."""
        fields, default = vars(owner), getattr(type(owner), name)
        for place, (holder, field, value) in enumerate(self.changes):
            if holder is fields and field == name:
                self.changes[place] = (fields, name, change(default if value is _UNSET else value))
        fields[name] = change(fields.get(name, default))
        self._touch([(fields, name, None)])


def _swap(change: Change) -> Change:
    fields, name, value = change
    inverse = (fields, name, fields.get(name, _UNSET))
    if value is _UNSET:
        del fields[name]
    else:
        fields[name] = value
    return inverse


class Tracked:
    """An object whose attributes the journal restores. Class attributes give the starting values."""

    journal: Journal
    bookkeeping: ClassVar[frozenset[str]] = frozenset()
    """Attributes that nothing derived depends on; setting them leaves `Journal.version` alone."""

    def __init__(self, journal: Journal, **fields: object) -> None:
        self.__dict__.update(fields, journal=journal)

    def __setattr__(self, name: str, value: object) -> None:
        if getattr(self, name, _UNSET) is value:
            return
        fields, journal = self.__dict__, self.journal
        journal.changes.append(change := (fields, name, fields.get(name, _UNSET)))
        fields[name] = value
        if name not in self.bookkeeping:
            journal._recent.append(change)
            journal.touches += 1
            journal.version += 1
