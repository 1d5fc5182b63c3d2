"""Tells of an ability that a player might expect to trigger, and why it does not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msgspec.structs import replace

from judge.games.magic.model.events import Kind
from judge.games.magic.rules.evaluate.patterns import looks_back
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import Listener, listeners, matching, tell_untriggered
from judge.kernel.errors import Undecided
from judge.record import Message, say

Missed = list[tuple[Listener, Message]]


def missing(game: State, event: Event, why: Message, instead: Sequence[Event] = ()) -> Missed:
    """The abilities that the event would set off if it happened, and that what does happen will not."""
    waiting = listeners(game, event.kind)
    return [(each, why) for each in waiting if _would_hear(each, [event]) and not _would_hear(each, instead)]


def tell_missed(missed: Iterable[tuple[Listener, Message]], rule: str = "trigger.event") -> None:
    for listener, why in missed:
        tell_untriggered(listener, "not_done.no_event", rule, why=why)


def no_such_event(game: State, event: Event, key: str, rule: str = "trigger.event") -> None:
    """Something has happened that is easily taken for this event."""
    if listeners(game, event.kind):
        missed = missing(game, event, say(key, card=event.subject))
        tell_missed((each for each in missed if not each[0].source.is_copy), rule)


def diverted(game: State, meant: Sequence[Event], made: Sequence[Event]) -> Missed:
    """Asked just before the moves are made. Of those to a graveyard, some now go elsewhere."""
    finals = {each.subject: each for each in made}
    missed = []
    for move in meant:
        final = finals.get(move.subject)
        if final and move.destination == "graveyard" != final.destination:
            dying = move.origin == "battlefield" and move.obj.is_a("Creature")
            why = say("not_done.no_death" if dying else "not_done.no_graveyard", card=move.obj)
            missed += missing(game, move, why, [replace(final, result=None)])
    return missed


def arrived_too_late(game: State, moves: Sequence[Event]) -> None:
    """What works from a graveyard does not see what went there along with it (rule 603.10a)."""
    buried = {each.result for each in moves if each.destination == "graveyard"}
    for listener in listeners(game, Kind.MOVE) if len(moves) > 1 else ():
        if listener.source in buried and looks_back(listener.on) and listener.ability.zones == ("graveyard",):
            others = [each for each in moves if each.result is not listener.source]
            if _would_hear(listener, others):
                tell_untriggered(listener, "not_done.too_late", "trigger.looks_back")


def _would_hear(listener: Listener, events: Sequence[Event]) -> bool:
    """A doubt about an event that did not happen stops nothing."""
    with listener.source.game.trial(), suppress(Undecided):
        return bool(matching(listener, events))
    return False
