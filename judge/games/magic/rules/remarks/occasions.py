"""When remarks are made, and the rules that only they cite."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from judge.games.magic.model.events import EventKind
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Chooser
from judge.record import Message, say

MOST_PERMANENTS = 60
MOST_EVENTS = 1500
"""Past these, nobody reads the narration line by line."""

CITATIONS = {
    "amount.determined": ("608.2h", "608.2g"),
    "cast.becomes_cast": ("601.2i", "601.2h"),
    "copy.in_place": ("603.6a", "603.6a"),
    "damage.deathtouch": ("702.2c", "702.2b"),
    "damage.last_known": ("608.2h", "608.2g"),
    "damage.double_strike": ("702.4b", "702.4b"),
    "disguise.ward": ("702.168a", None),
    "entering.as_it_will_be": ("614.12", "614.12"),
    "hand.maximum": ("402.2", "402.2"),
    "hexproof.from": ("702.11d", None),
    "layers.defining": ("604.3", "604.3"),
    "layers.fixed_set": ("611.2c", "611.2c"),
    "layers.static": ("611.3a", "611.3a"),
    "mana.phyrexian": ("107.4f", "107.4f"),
    "name.same": ("201.2a", "201.2"),
    "name.none": ("201.2a", "201.2"),
    "protection": ("702.16a", "702.16a"),
    "replacement.effects_only": ("614.16", None),
    "split_second.mana": ("702.61b", "702.60b"),
    "state.not_while_resolving": ("704.4", "704.4"),
    "trample.no_blocker": ("702.19d", "702.19c"),
    "trigger.next_end_step": ("513.2", "513.3"),
    "x.elsewhere": ("107.3g", "107.3f"),
}


class Remark(NamedTuple):
    message: Message
    rule: str


def remark(key: str, /, rule: str = "", **facts: object) -> Remark:
    return Remark(say(f"remark.{key}", **facts), rule)


def is_heard(game: State) -> bool:
    """Not in a trial, whose narration is undone, nor in a game too large to follow."""
    small = len(game.battlefield) <= MOST_PERMANENTS and len(game.journal.events) <= MOST_EVENTS
    return small and type(game.chooser) is not Chooser


def tell(game: State, remarks: Iterable[Remark]) -> None:
    for message, rule in remarks:
        game.tell("rule", message, rules=[rule] if rule else [])


def looking(game: State, find: Callable[[], Iterable[Remark]]) -> list[Remark]:
    """What it finds, with nothing asked or changed. A doubt costs only the remarks."""
    unseen = game.unseen.copy()
    try:
        with game.trial():
            return list(find())
    except (Illegal, Undecided):
        return []
    finally:
        game.unseen.clear()
        game.unseen.update(unseen)


Observer = Callable[[State, Sequence[Event]], Iterable[Remark]]


def observing(rules: Rules, *kinds: EventKind) -> Callable[[Observer], Observer]:
    """The function gives the remarks on each batch of such events."""

    def register(observer: Observer) -> Observer:
        @rules.after(*kinds)
        def listen(game: State, events: Sequence[Event]) -> None:
            if is_heard(game):
                tell(game, looking(game, lambda: observer(game, events)))

        return observer

    return register
