"""Edits events for a reader: passes folded, quiet steps merged, the stack shown when it changes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge.record import Event, Message, Ruling, StackView, say

UNREMARKABLE = frozenset({"step", "priority", "pass", "quiet"})
HEADLINES = frozenset({"cast", "activate", "special", "resolve", "attack", "block", "shortcut", "stacked"})
"""Kinds of event whose consequences are indented below them."""


class Heading(NamedTuple):
    message: Message


class Line(NamedTuple):
    kind: str
    message: Message
    rules: tuple[str, ...] = ()
    nested: bool = False


class Stack(NamedTuple):
    items: tuple[StackView, ...]


Beat = Heading | Line | Stack | Ruling


def story(events: Sequence[Event], verbose: bool = False) -> Iterator[Beat]:
    teller = _Teller(verbose)
    steps = _by_step(events)
    quiet: list[Event] = []
    for place, step in enumerate(steps):
        skippable = not verbose and place < len(steps) - 1 and all(map(_is_unremarkable, step))
        if quiet and (not skippable or step[0].turn != quiet[0].turn):
            yield Line("quiet", say("view.quiet", steps=[event.step for event in quiet], turn=quiet[0].turn))
            quiet = []
        if skippable:
            quiet.append(step[0])
        else:
            yield from teller.tell(step, last=place == len(steps) - 1)


def _by_step(events: Sequence[Event]) -> list[list[Event]]:
    steps: list[list[Event]] = []
    for event in events:
        if event.kind == "step" or not steps:
            steps.append([])
        steps[-1].append(event)
    return steps


def _is_unremarkable(event: Event) -> bool:
    return event.kind in UNREMARKABLE or (event.ruling is not None and not _is_shown(event.ruling))


def _is_shown(ruling: Ruling) -> bool:
    return ruling.verdict != "legal" or ruling.flagged


class _Teller:
    def __init__(self, verbose: bool) -> None:
        self.verbose = verbose
        self.shown: tuple[StackView, ...] = ()
        self.passes: list[Event] = []
        self.nested = False
        self.explained: set[str] = set()
        """Messages whose rule number has been given; once is enough."""

    def tell(self, step: Sequence[Event], last: bool) -> Iterator[Beat]:
        self.nested = False
        for event in step:
            if event.kind == "pass" and not self.verbose:
                self.passes.append(event)
            elif event.kind == "priority":
                yield from self._priority(event)
            elif event.kind != "warning" and not (event.ruling and not _is_shown(event.ruling)):
                yield from self._passes("view.all_pass" if event.kind == "resolve" else None)
                yield from self._event(event)
        yield from self._passes(None if last else "view.step_ends")

    def _priority(self, event: Event) -> Iterator[Beat]:
        assert event.stack is not None
        if event.stack != self.shown:
            yield from self._passes(None)
            self.shown = event.stack
            yield Stack(event.stack) if event.stack else Line("priority", say("view.stack_empty"))
        self.nested = False
        if self.verbose or not self.passes:
            yield self._line(event)

    def _passes(self, key: str | None) -> Iterator[Beat]:
        passes, self.passes = self.passes, []
        if passes:
            implied = all(event.message.key == "priority.implied_pass" for event in passes)
            if key is None or len(passes) == 1:
                key = "view.passes_implied" if implied else "view.passes"
            self.nested = False
            yield Line("pass", say(key, players=[event.player for event in passes]))

    def _event(self, event: Event) -> Iterator[Beat]:
        if event.kind == "step":
            yield Heading(say("view.heading", turn=event.turn, player=event.player, step=event.step))
        elif event.ruling:
            yield event.ruling
        else:
            self.nested = self.nested and event.kind not in (*HEADLINES, "order", "pass", "note", "state")
            yield self._line(event)
            if event.message.key == "trigger.waits" and "view.triggers_wait" not in self.explained:
                self.explained.add("view.triggers_wait")
                yield Line("quiet", say("view.triggers_wait"), nested=self.nested)
            self.nested = self.nested or event.kind in HEADLINES

    def _line(self, event: Event) -> Line:
        known = event.message.key in self.explained and not self.verbose
        self.explained.add(event.message.key)
        return Line(event.kind, event.message, () if known else event.rules, self.nested)
