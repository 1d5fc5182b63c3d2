"""Checks the facts of an `expect` or a `claim` against a snapshot of the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from judge.kernel.errors import Undecided
from judge.names import fold
from judge.record import CardName, CardView, Message, PlayerView, StackView, Table, Value, say
from judge.scenario.model import Fact


def untrue(facts: Sequence[Fact], table: Table) -> list[Message]:
    """What is really so, for each fact that does not hold."""
    cards: dict[str, list[Fact]] = {}
    found = []
    for fact in facts:
        if fact.path[0] == "cards":
            cards.setdefault(fact.path[1], []).append(fact)
        elif (truth := _truth(fact, table)) is not None:
            found.append(describe(truth))
    for reference, about in cards.items():
        found += _untrue_of_card(reference, about, table)
    return found


def describe(fact: Fact) -> Message:
    kind, value = fact.path[0], fact.value
    if kind == "cards":
        return _describe_card(CardName(fact.path[1]), fact.path[2], value)
    if kind == "zones":
        _, player, zone = fact.path
        if isinstance(value, int):
            return say("fact.zone_size", player=player, zone=zone, count=value)
        if isinstance(value, dict):
            value = [say("word.several", count=count, thing=CardName(name)) for name, count in value.items()]
        return say("fact.zone", player=player, zone=zone, cards=value)
    if kind in ("life", "poison"):
        return say(f"fact.{kind}", player=fact.path[1], value=value)
    if not value:
        return say(f"fact.no_{kind}")
    return say(f"fact.{kind}", value=value)


def _describe_card(card: CardName, attribute: str, value: Any) -> Message:
    if attribute in ("types", "subtypes"):
        return say(f"type_line.{'' if value else 'no_'}{attribute}", card=card, value=value)
    if isinstance(value, dict):
        value = [say("fact.counter", count=count, kind=kind) for kind, count in value.items()]
    if isinstance(value, bool) or value is None or value in ((), []):
        return say(f"fact.card_{'is' if value else 'not'}_{attribute}", card=card)
    return say(f"fact.card_{attribute}", card=card, value=value)


def _truth(fact: Fact, table: Table) -> Fact | None:
    """The true fact in its place, or None if it holds."""
    kind, wanted = fact.path[0], fact.value
    actual: Any
    if kind == "stack":
        actual = tuple(item.label for item in table.stack)
        holds = len(wanted) == len(table.stack) and all(map(_is, wanted, table.stack))
    elif kind == "lost":
        actual = tuple(player.name for player in table.players if player.lost)
        holds = set(actual) == set(wanted)
    elif kind == "zones":
        actual, holds = _zone(_player(table, fact.path[1]).zones.get(fact.path[2], ()), wanted)
    else:
        actual = getattr(_player(table, fact.path[1]) if kind in ("life", "poison") else table, kind)
        holds = actual == wanted
    return None if holds else Fact(fact.path, actual)


def _player(table: Table, name: str) -> PlayerView:
    return next(player for player in table.players if name in (player.name, player.team))


def _is(reference: str, thing: CardView | StackView) -> bool:
    return fold(reference) in thing.references


def _zone(cards: Sequence[CardView], wanted: Any) -> tuple[Any, bool]:
    if isinstance(wanted, int):
        return len(cards), len(cards) == wanted
    if isinstance(wanted, dict):
        counts = {name: sum(_is(name, card) for card in cards) for name in wanted}
        return counts, counts == wanted
    matches = {name: [place for place, card in enumerate(cards) if _is(name, card)] for name in set(wanted)}
    rest = set(range(len(cards)))
    # The narrowest references go first, so that a name does not take the card that an id needs.
    for name, count in sorted(Counter(wanted).items(), key=lambda each: len(matches[each[0]])):
        rest -= set([place for place in matches[name] if place in rest][:count])
    return tuple(card.label for card in cards), not rest and len(cards) == len(wanted)


def _untrue_of_card(reference: str, facts: Sequence[Fact], table: Table) -> list[Message]:
    """Facts about a name hold if they all hold of one card with that name."""
    everything = [card for player in table.players for zone in player.zones.values() for card in zone]
    owner, _, name = reference.partition("'s ")
    matches = [card for card in everything if _is(reference, card)]
    matches = matches or [card for card in everything if card.owner == owner and _is(name, card)]
    if not any(fact.path[2] == "zone" for fact in facts):
        matches = [card for card in matches if card.zone == "battlefield"] or matches
    if not matches:
        return [say("fact.nowhere", card=CardName(reference))]
    failures = [
        [
            _describe_card(CardName(reference), fact.path[2], actual)
            for fact in facts
            for actual, holds in [_attribute(card, fact.path[2], fact.value, everything)]
            if not holds
        ]
        for card in matches
    ]
    return min(failures, key=len)


def _attribute(
    card: CardView, attribute: str, wanted: Any, everything: Sequence[CardView]
) -> tuple[Any, bool]:
    if attribute == "has":
        return card.keywords, all(_has(card, keyword) for keyword in wanted)
    actual = getattr(card, attribute)
    if attribute == "counters":
        counts = {kind: actual.get(kind, 0) for kind in wanted} if wanted else actual
        return counts, counts == wanted
    if attribute in ("types", "subtypes"):
        optional = set(map(fold, card.supertypes if attribute == "types" else ()))
        return actual, set(fold(" ".join(actual)).split()) == set(map(fold, wanted)) - optional
    if attribute == "colors":
        return actual, set(actual) == set(wanted) - {"colorless"}
    if attribute in ("attacking", "blocking"):
        if isinstance(wanted, bool):
            return bool(actual), bool(actual) == wanted
        labels: list[Value] = [wanted, *(other.label for other in everything if _is(wanted, other))]
        others = actual if isinstance(actual, tuple) else (actual,)
        return actual, any(other in labels for other in others)
    return actual, actual == wanted


def _has(card: CardView, wanted: str) -> bool:
    """A snapshot lists most keywords without their number, cost or quality, so it cannot vouch for those."""
    known, name = {fold(keyword) for keyword in card.keywords}, fold(wanted)
    if {name, name.removesuffix("s")} & (known | {keyword.split(" from ")[0] for keyword in known}):
        return True
    if any(name.startswith(f"{keyword} ") for keyword in known):
        raise Undecided("doubt.keyword_detail", card=card.label, what=wanted)
    return False
