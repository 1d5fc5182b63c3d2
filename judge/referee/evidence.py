"""The events that made a claim false."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress

from judge.kernel.errors import Undecided
from judge.names import fold
from judge.record import CardView, Event, Message, Table, Value, say
from judge.referee.clock import Clock
from judge.referee.facts import untrue
from judge.scenario.model import Fact

MOST_EVENTS = 5
LOOK_BACK = 500

_CHANGES = ("move", "state", "damage", "effect", "resolve", "cost", "rule")
_KINDS = {
    "life": ("damage", "life"),
    "poison": ("damage", "effect"),
    "lost": ("damage", "life", "state", "game"),
    "zones": ("move", "draw", "cast", "special"),
    "stack": ("cast", "activate", "stacked", "resolve"),
    "cards": (*_CHANGES, "cast", "special", "attack", "block", "turn_action"),
}
"""The kinds of event that can bear on each kind of fact."""
_LATEST = {"priority": "priority", "step": "step", "turn": "step", "active": "step"}


def events_against(
    events: Sequence[Event], claimed: Sequence[Fact], table: Table, most: int = MOST_EVENTS
) -> tuple[Event, ...]:
    """The latest few that bear on each false fact, in the order in which they happened."""
    recent = list(enumerate(events[-LOOK_BACK:]))
    found: dict[int, Event] = {}
    for fact in claimed:
        if not untrue([fact], table):
            continue
        kind = fact.path[0]
        if kind in _LATEST:
            found.update([each for each in recent if each[1].kind == _LATEST[kind]][-1:])
            continue
        names = _subjects(fact, table)
        relevant = [
            (place, event)
            for place, event in recent
            if event.kind in _KINDS[kind] and (not names or names.intersection(names_in(event.message)))
        ]
        found.update(relevant[-most:])
    return tuple(found[place] for place in sorted(found))


def remarks(clock: Clock, claimed: Sequence[Fact], table: Table) -> Iterator[Message]:
    """What a player who makes this claim has most likely overlooked."""
    for fact in claimed:
        if fact.path[0] == "cards" and (fact.path[2], fact.value) == ("zone", "graveyard"):
            for card in battlefield(table):
                if fold(fact.path[1]) in card.references and card.damage and card.toughness is not None:
                    yield say("moment.damaged", card=card.label, damage=card.damage, toughness=card.toughness)
                    break
    game, early = clock.game, False
    if game.stack and not any(fact.path[0] in ("stack", "priority") for fact in claimed):
        with game.trial(), suppress(Undecided):
            clock.empty_stack()
            early = not untrue(claimed, game.snapshot())
    if early:
        yield say("moment.not_yet")


def battlefield(table: Table) -> list[CardView]:
    return [card for player in table.players for card in player.zones.get("battlefield", ())]


def _subjects(fact: Fact, table: Table) -> set[str]:
    """The folded names that an event must mention. Any event will do if there are none."""
    match fact.path:
        case ("cards", reference, _):
            cards = (card for player in table.players for zone in player.zones.values() for card in zone)
            return {
                fold(reference),
                *(fold(card.name) for card in cards if fold(reference) in card.references),
            }
        case ("lost",):
            return {fold(each.name) for each in table.players if each.lost != (each.name in fact.value)}
        case (_, who, *_):
            return {fold(player.name) for player in table.players if who in (player.name, player.team)}
    return set()


def names_in(value: Value) -> Iterator[str]:
    if isinstance(value, Message):
        yield from names_in(tuple(value.values.values()))
    elif isinstance(value, tuple):
        yield from (name for each in value for name in names_in(each))
    elif isinstance(value, str):
        yield fold(value)
