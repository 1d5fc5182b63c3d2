"""What can be asked about how things turn out: what dies, how big, how much life."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from judge.record import CardView, Message, Table, Value, say
from judge.render.board import Board


class Measure(NamedTuple):
    asking: Message
    of: Callable[[Table], Value | None]
    """None where the question makes no sense."""
    subjects: tuple[str, ...]
    """The names in the events that explain the answer."""
    spares: tuple[Value, ...] = ()
    """Options to make up the number."""
    layered: str | None = None
    """The name of the card, if the layers explain the answer."""


def measures(start: Table) -> Iterator[Measure]:
    """The most interesting first. They are about players, and cards that a name is enough to point to."""
    board = Board(start)
    cards = [card for card in board.cards.values() if card.zone in ("battlefield", "stack")]
    whose = Counter(repr(card.label) for card in cards)
    labels: dict[int, Value] = {
        card.key: card.label
        if whose[repr(card.label)] == 1
        else say("name.whose", card=card.label, player=card.controller)
        for card in cards
    }
    alike = Counter(map(repr, labels.values()))
    named = [card for card in cards if alike[repr(labels[card.key])] == 1]
    creatures = [card for card in cards if card.zone == "battlefield" and card.power is not None]
    if len(creatures) > 1:
        dead = partial(_dead, creatures, labels)
        spares: tuple[Value, ...] = (*((labels[card.key],) for card in creatures), say("quiz.no_creature"))
        yield Measure(say("quiz.dead"), dead, tuple(card.name for card in creatures), spares)
    for card in named:
        yield Measure(
            say("quiz.size", card=labels[card.key]), partial(_size, card), (card.name,), layered=card.name
        )
    for place, player in enumerate(start.players):
        yield Measure(say("quiz.life", player=player.name), partial(_life, place), (player.name,))
    for card in named:
        if "Planeswalker" in card.types:
            yield Measure(say("quiz.loyalty", card=labels[card.key]), partial(_loyalty, card), (card.name,))
        if not card.token and not {"Instant", "Sorcery"} & {*card.types}:
            zones = tuple(say("quiz.zone", zone=zone) for zone in ("battlefield", "graveyard", "exile"))
            yield Measure(say("quiz.where", card=labels[card.key]), partial(_zone, card), (card.name,), zones)
    for place, player in enumerate(start.players):
        for what, count in (("poison", _poison), ("creatures", _creatures), ("hand", _hand)):
            yield Measure(say(f"quiz.{what}", player=player.name), partial(count, place), (player.name,))


def _later(card: CardView, table: Table) -> CardView | None:
    zones = (zone for player in table.players for zone in player.zones.values())
    return next((each for zone in zones for each in zone if each.key == card.key), None)


def _dead(creatures: list[CardView], labels: dict[int, Value], table: Table) -> Value | None:
    """A table cannot tell whether a token that is gone has died."""
    later = [_later(card, table) for card in creatures]
    if not all(later):
        return None
    dead = tuple(labels[card.key] for card in later if card and card.zone == "graveyard")
    return dead or say("quiz.no_creature")


def _size(card: CardView, table: Table) -> Value | None:
    now = _later(card, table)
    return f"{now.power}/{now.toughness}" if now and now.zone == "battlefield" and now.toughness else None


def _loyalty(card: CardView, table: Table) -> Value | None:
    now = _later(card, table)
    return now.counters.get("loyalty") if now and now.zone == "battlefield" else None


def _zone(card: CardView, table: Table) -> Value | None:
    now = _later(card, table)
    return say("quiz.zone", zone=now.zone) if now and now.zone not in ("stack", "phased_out") else None


def _life(seat: int, table: Table) -> int:
    return table.players[seat].life


def _poison(seat: int, table: Table) -> int:
    return table.players[seat].poison


def _hand(seat: int, table: Table) -> int:
    return len(table.players[seat].zones["hand"])


def _creatures(seat: int, table: Table) -> int:
    return sum(card.power is not None for card in table.players[seat].zones["battlefield"])
