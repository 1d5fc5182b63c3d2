"""Leaves out of a run of events what a reader need not be told twice, and says how much that was."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from judge.record.message import Message, Value, say
from judge.record.record import Event

FEWEST_REPEATS = 6
"""Fewer are told in full."""
LONGEST_PATTERN = 12
"""In passages: each goes up to the priority after an action or a resolution."""
_LANDMARKS = frozenset({"step", "round", "again"})


def fold(events: Sequence[Event]) -> list[Event]:
    """Of like rounds of a loop, and of like passages or events in a row, the first and the last are kept."""
    passages: list[list[Event]] = [[]]
    for event in _fold_loops(iter(events)):
        passages[-1].append(event)
        if event.kind == "priority" and event.message.key != "priority.passed":
            passages.append([])
    kept = [[event] for event in _fold_runs(passages, _LANDMARKS)]
    return list(_fold_runs(kept, _LANDMARKS | {"priority", "pass"}))


def _shape(events: Sequence[Event]) -> Hashable:
    """Equal for events that differ only in their numbers."""
    return tuple(id(each) if _stands_out(each) else (each.player, _outline(each.message)) for each in events)


def _stands_out(event: Event) -> bool:
    return event.ruling is not None and (event.ruling.refused or event.ruling.flagged)


def _outline(value: Value) -> Hashable:
    if isinstance(value, Message):
        return (value.key, *(_outline(each) for name, each in value.values.items() if name != "mana"))
    if isinstance(value, tuple):
        return frozenset(map(_outline, value))
    return value if isinstance(value, str) else None


def _instead(event: Event, message: Message) -> Event:
    return Event(kind="again", turn=event.turn, step=event.step, message=message)


def _fold_loops(events: Iterator[Event]) -> Iterator[Event]:
    for event in events:
        yield event
        if event.message.key == "loop.begins":
            yield from _loop(events)


def _loop(events: Iterator[Event]) -> Iterator[Event]:
    """Takes the events of one loop, up to its end."""
    parts: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "round" or event.message.key == "loop.skipped":
            parts.append([])
        parts[-1].append(event)
        if event.message.key == "loop.begins":
            parts[-1] += _loop(events)
        elif event.message.key in ("loop.ends", "loop.game_over", "loop.stops"):
            break
    yield from parts[0]
    hidden: list[list[Event]] = []
    told: list[Hashable] = []
    for part in parts[1:]:
        shape = _shape(part[1:])
        if part is not parts[-1] and (part[0].kind != "round" or shape in told):
            hidden.append(part)
            continue
        yield from _sum_up(hidden)
        yield from part
        hidden, told = [], [*told[-LONGEST_PATTERN:], shape]


def _sum_up(parts: Sequence[Sequence[Event]]) -> Sequence[Event]:
    """Rounds that were played like earlier ones, and shortcuts among them."""
    heads = [part[0] for part in parts]
    shortcut = next((each for each in heads if each.kind != "round"), None)
    if len(heads) < 2 and not shortcut:
        return parts[0] if parts else ()
    first, last = heads[0].message.values, heads[-1].message.values
    span = {"first": first.get("round") or first["first"], "last": last.get("round") or last["last"]}
    if shortcut:
        return [replace(shortcut, kind="again", message=say("loop.alike_shortcut", **span))]
    return [_instead(heads[0], say("loop.alike", **span))]


def _fold_runs(parts: Sequence[Sequence[Event]], landmarks: frozenset[str]) -> Iterator[Event]:
    """A part that has an event of those kinds is like no other."""
    numbers: dict[Hashable, int] = {}
    shapes = [
        numbers.setdefault(id(part) if any(each.kind in landmarks for each in part) else _shape(part), place)
        for place, part in enumerate(parts if len(parts) >= FEWEST_REPEATS else ())
    ]
    place = 0
    while place < len(parts):
        size, repeats = _pattern(shapes, place)
        if size == len(parts[place]) == 1 and parts[place] == parts[place + repeats - 1]:
            size, repeats = repeats, 1  # One sentence over and over is told with its count.
        yield from (event for part in parts[place : place + size] for event in part)
        place += size
        if repeats > 1:
            yield _instead(parts[place][0], say("view.again", count=repeats - 2))
            place += size * (repeats - 2)


def _pattern(shapes: Sequence[int], start: int) -> tuple[int, int]:
    """The length of the shortest pattern that is repeated often enough from there, and how often it is."""
    for size in range(1, LONGEST_PATTERN + 1):
        end = start + size
        while end < len(shapes) and shapes[end] == shapes[end - size]:
            end += 1
        if (repeats := (end - start) // size) >= FEWEST_REPEATS:
            return size, repeats
    return 1, 1
