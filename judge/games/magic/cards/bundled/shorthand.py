"""Phrases that several bundled cards share."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability, Amount, Cost, Effect, Filter, Ref
from judge.games.magic.model.effects import Move, PayMana, Search, Shuffle
from judge.games.magic.model.filters import LAND, ControlledBy, In, Named, OwnedBy, all_of
from judge.games.magic.model.flow import seq
from judge.games.magic.model.refs import ACTOR, Chosen, That

Texts = dict[str, Ability | tuple[Ability, ...]]
"""The abilities of each face that has any, by its name."""

FOUND = That("found")
FLYING = Keyword("flying")
BASIC_LAND = all_of("Basic", LAND)


def mana(cost: str) -> Cost:
    return (PayMana(cost),)


def cards_in(zone: str, owner: Ref, *qualities: Filter | str) -> Filter:
    return all_of(*qualities, "card", In(zone), OwnedBy(owner))


def one_of_theirs(kind: Filter) -> Ref:
    """What the actor picks among their own permanents, to sacrifice."""
    return Chosen(all_of(kind, ControlledBy(ACTOR)))


def fetch(kind: Filter, count: Amount | None = 1, tapped: bool = False, found: Ref = FOUND) -> Effect:
    """From the actor's library to the battlefield."""
    cards = all_of("card", kind) if isinstance(kind, Named) else all_of(kind, "card")
    return seq(Search(cards, count), Move(found, "battlefield", tapped=tapped), Shuffle())


A_CARD_IN_HAND = Chosen(cards_in("hand", ACTOR))
