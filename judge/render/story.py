"""Edits events for a reader: passes folded, quiet steps merged, the stack shown when it changes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from judge.record import Event, Message, Ruling, StackView, say
from judge.record.folding import fold

UNREMARKABLE = frozenset({"step", "priority", "pass", "quiet"})
HEADLINES = frozenset({"cast", "activate", "special", "resolve", "attack", "block", "shortcut", "stacked"})
"""Kinds of event that start something new. The consequences are indented below them."""
LOOPS = frozenset({"loop", "round", "again"})
HOLDERS = {
    "priority.first": "priority.holder_active",
    "priority.resolved": "priority.holder_active",
    "priority.kept": "priority.holder_acted",
}
"""The short way to say who has priority and why, once the rule has been spelled out."""
MOST_QUIET_STEPS_NAMED = 2
TALLEST_SHOWN = 16


class Heading(Struct, frozen=True):
    message: Message


class Line(Struct, frozen=True):
    kind: str
    message: Message
    rules: tuple[str, ...] = ()
    nested: bool = False


class Stack(Struct, frozen=True):
    items: Sequence[StackView]
    priority: Message | None = None

    @property
    def shown(self) -> Sequence[StackView]:
        return self.items if len(self.items) <= TALLEST_SHOWN else self.items[: TALLEST_SHOWN // 2]

    @property
    def rest(self) -> Message | None:
        """What stands for the bottom of a tall stack."""
        hidden = len(self.items) - len(self.shown)
        return say("view.stack_more", count=hidden) if hidden else None


Beat = Heading | Line | Stack | Ruling


def story(events: Sequence[Event], verbose: bool = False, told: Sequence[Event] = ()) -> Iterator[Beat]:
    """`told` are the events before these, which the reader has already had."""
    beats = _beats(events if verbose else fold(events), _Teller(verbose, told))
    return beats if verbose else _fold_repeats(beats)


def _beats(events: Sequence[Event], teller: _Teller) -> Iterator[Beat]:
    verbose = teller.verbose
    steps = by_step(events)
    quiet: list[list[Event]] = []
    previous = None
    for place, step in enumerate(steps):
        moment = (step[0].turn, step[0].step) if step[0].kind == "step" else None
        again, last, previous = moment == previous, place == len(steps) - 1, moment
        skippable = not (verbose or last or again) and all(map(is_unremarkable, step))
        skippable = skippable and moment is not None
        if quiet and (not skippable or step[0].turn != quiet[0][0].turn):
            yield _quiet(quiet)
            quiet = []
        if skippable:
            quiet.append(step)
        else:
            yield from teller.tell(step, last, again)


def _quiet(steps: Sequence[Sequence[Event]]) -> Line:
    """One line for steps of one turn in which nothing happened."""
    parts = []
    for passed, run in groupby(steps, lambda step: any(event.kind == "priority" for event in step)):
        names = [step[0].step for step in run]
        if passed and len(names) > MOST_QUIET_STEPS_NAMED:
            parts.append(say("view.quiet_span", first=names[0], last=names[-1]))
        else:
            parts.append(say("view.quiet_passed" if passed else "view.quiet_no_priority", steps=names))
    first = steps[0][0]
    return Line("quiet", say("view.quiet", turn=first.turn, player=first.player or "", parts=parts))


def _fold_repeats(beats: Iterable[Beat]) -> Iterator[Beat]:
    for beat, run in groupby(beats):
        count = len(list(run))
        if count > 1 and isinstance(beat, Line):
            yield replace(beat, message=say("view.repeated", text=beat.message, count=count))
        else:
            yield from [beat] * count


def by_step(events: Sequence[Event]) -> list[list[Event]]:
    steps: list[list[Event]] = []
    for event in events:
        if event.kind == "step" or not steps:
            steps.append([])
        steps[-1].append(event)
    return steps


def is_unremarkable(event: Event) -> bool:
    return event.kind in UNREMARKABLE or (event.ruling is not None and not _is_shown(event.ruling))


def _is_shown(ruling: Ruling) -> bool:
    return ruling.verdict != "legal" or ruling.flagged


def _about_backing_up(step: Sequence[Event]) -> set[int]:
    """The places of each back-up and of the rulings that explain it, which are told before the passes."""
    places: set[int] = set()
    for place, event in reversed(list(enumerate(step))):
        if event.kind == "backup" or (event.kind in ("ruling", "note") and place + 1 in places):
            places.add(place)
    return places


class _Teller:
    def __init__(self, verbose: bool, told: Sequence[Event]) -> None:
        self.verbose = verbose
        self.shown = next((event.stack for event in reversed(told) if event.stack is not None), ())
        self.passes: list[Event] = []
        self.nested = False
        self.explained = {event.message.key for event in told}
        """Messages whose rule number has been given; once is enough."""

    def tell(self, step: Sequence[Event], last: bool, again: bool) -> Iterator[Beat]:
        self.nested = False
        backing_up = _about_backing_up(step)
        for place, event in enumerate(step):
            if event.kind == "step":
                key = "view.heading_again" if again else "view.heading"
                yield Heading(say(key, turn=event.turn, player=event.player, step=event.step))
            elif event.kind == "pass" and not self.verbose:
                self.passes.append(event)
            elif event.kind == "priority":
                yield from self._priority(event)
            elif event.kind != "warning" and not (event.ruling and not _is_shown(event.ruling)):
                if place not in backing_up:
                    yield from self._passes("view.all_pass" if event.kind == "resolve" else None)
                yield from self._event(event)
        yield from self._passes(None if last else "view.step_ends")

    def _priority(self, event: Event) -> Iterator[Beat]:
        assert event.stack is not None
        self.nested = False
        key = event.message.key
        holder = say(HOLDERS.get(key, "priority.holder"), player=event.player)
        in_full = self.verbose or key not in HOLDERS or key not in self.explained
        changed, self.shown = event.stack != self.shown, event.stack
        if changed:
            yield from self._passes(None)
        if changed and event.stack:
            yield Stack(event.stack, say("view.priority", player=holder))
        elif changed and in_full:
            yield Line("priority", say("view.stack_empty"))
        if self.passes:
            return
        if in_full:
            yield self._line(event)
        elif not (changed and event.stack):
            yield Line("priority", say("view.empty_priority" if changed else "view.holder", player=holder))

    def _passes(self, key: str | None) -> Iterator[Beat]:
        passes, self.passes = self.passes, []
        if passes:
            implied = all(event.message.key == "priority.implied_pass" for event in passes)
            if key is None or len(passes) == 1:
                key = "view.passes_implied" if implied else "view.passes"
            self.nested = False
            yield Line("pass", say(key, players=[event.player for event in passes]))

    def _event(self, event: Event) -> Iterator[Beat]:
        if event.ruling:
            yield event.ruling
            return
        self.nested = self.nested and event.kind not in (*HEADLINES, *LOOPS, "order", "pass", "state")
        yield self._line(event)
        if event.message.key == "trigger.waits" and "view.triggers_wait" not in self.explained:
            self.explained.add("view.triggers_wait")
            yield Line("quiet", say("view.triggers_wait"), nested=self.nested)
        self.nested = self.nested or (event.kind in HEADLINES and event.kind != "stacked")

    def _line(self, event: Event) -> Line:
        known = event.message.key in self.explained and not self.verbose
        self.explained.add(event.message.key)
        return Line(event.kind, event.message, () if known else event.rules, self.nested)
