"""Cuts a filmed run into moments: one each time a player gets priority, and one for each notable ruling."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from judge.record import Event, Record, Table, say
from judge.render.lesson import Moment
from judge.render.story import HEADLINES, Beat, Heading, Line, by_step, is_unremarkable, story

MOST_BEATS = 12
_STACKING = ("order", "stacked", "assumption", "priority")
"""Kinds of event that change nothing but the stack, and are told in one beat each."""


def moments(record: Record) -> tuple[Moment, ...]:
    """The first is the set-up. Steps in which everyone only passes are told in one line, and get none."""
    assert record.start and record.end
    cutter = _Cutter(record.start)
    steps = by_step(record.events)
    quiet: list[Event] = []
    for place, step in enumerate(steps):
        first, before = step[0], steps[place - 1][0]
        again = place > 0 and before.kind == "step" and (before.turn, before.step) == (first.turn, first.step)
        if first.kind == "step" and not again and step is not steps[-1] and not any(map(_is_notable, step)):
            quiet += step
            continue
        cutter.end_step()
        cutter.skip(quiet, first)
        quiet = []
        for event in step:
            cutter.add(event, again)
    if cutter.beats or record.end != cutter.moments[-1].table:
        cutter.cut(record.end)
    return tuple(cutter.moments)


def _is_notable(event: Event) -> bool:
    return event.kind != "warning" and not is_unremarkable(event)


class _Cutter:
    def __init__(self, start: Table) -> None:
        self.moments = [Moment(table=start)]
        self.beats: list[Beat] = []
        self.events: list[Event] = []
        self.passed: list[str | None] = []
        """Who has passed in a row."""
        self.nested = False

    def add(self, event: Event, again: bool) -> None:
        previous = self.moments[-1]
        if event.kind == "note" and not self.events and previous.events and previous.events[-1].ruling:
            self.moments[-1] = replace(
                previous, beats=(*previous.beats, self._line(event)), events=(*previous.events, event)
            )
            return
        self.events.append(event)
        if event.ruling:
            if _is_notable(event):
                self.beats.append(event.ruling)
                self.cut(event.table or previous.table)
        elif event.kind == "step":
            key = "view.heading_again" if again else "view.heading"
            self.beats.append(Heading(say(key, turn=event.turn, player=event.player, step=event.step)))
            self.nested = False
        elif event.kind != "warning":
            self._tell(event)
            if event.table:
                self._pause_before_triggers(event.table)
                self.cut(event.table)

    def end_step(self) -> None:
        self._sum_up_passes("view.step_ends")

    def skip(self, quiet: Sequence[Event], following: Event) -> None:
        if quiet:
            self.events += quiet
            self.beats += takewhile(lambda beat: not isinstance(beat, Heading), story([*quiet, following]))

    def cut(self, table: Table) -> None:
        self.moments.append(Moment(table=table, beats=tuple(self.beats), events=tuple(self.events)))
        self.beats, self.events, self.nested = [], [], False

    def _pause_before_triggers(self, table: Table) -> None:
        """A long moment is shown in two: what happened, then its triggers going on the stack."""
        last = [*takewhile(lambda event: event.kind in _STACKING, reversed(self.events))]
        stacked = sum(event.kind == "stacked" for event in last)
        if stacked and len(self.beats) > MOST_BEATS and len(last) < len(self.beats):
            self.events, events = self.events[: -len(last)], self.events[-len(last) :]
            self.beats, beats = self.beats[: -len(last)], self.beats[-len(last) :]
            self.cut(replace(table, stack=table.stack[stacked:], priority=None))
            self.events, self.beats = events, beats

    def _tell(self, event: Event) -> None:
        if event.kind == "resolve":
            self._sum_up_passes("view.all_pass")
        if event.kind == "pass":
            self.passed.append(event.player)
        elif event.kind in HEADLINES:
            self.passed = []
        if event.kind in (*HEADLINES, "order", "pass", "state", "priority"):
            self.nested = False
        self.beats.append(self._line(event))
        self.nested = self.nested or (event.kind in HEADLINES and event.kind != "stacked")

    def _sum_up_passes(self, key: str) -> None:
        """The last pass of a round is told as what the whole round brings about."""
        last = self.beats[-1] if self.beats else None
        if len(self.passed) > 1 and isinstance(last, Line) and last.kind == "pass":
            self.beats[-1] = Line("pass", say(key, players=self.passed))
        self.passed = []

    def _line(self, event: Event) -> Line:
        return Line(event.kind, event.message, event.rules, self.nested)
