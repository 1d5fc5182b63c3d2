"""Keyword actions (rule 701), and the steps of keyword abilities, that no other parts add up to."""

from __future__ import annotations

from judge.cards.model.abilities import Static, static
from judge.cards.model.base import Amount, Effect, Filter, Quantity, Ref
from judge.cards.model.continuous import AsItEnters, Replace
from judge.cards.model.effects import PutCounters
from judge.cards.model.events import enters
from judge.cards.model.refs import ACTOR, ITSELF, THIS


class Investigate(Effect, frozen=True):
    times: Amount = 1
    by: Ref = ACTOR


class Proliferate(Effect, frozen=True):
    by: Ref = ACTOR


class Explore(Effect, frozen=True):
    what: Ref


class Connive(Effect, frozen=True):
    what: Ref
    count: Amount = 1


class Endure(Effect, frozen=True):
    what: Ref
    count: Amount


class Amass(Effect, frozen=True):
    """The Army becomes `That("amassed")`."""

    subtype: str
    count: Amount
    by: Ref = ACTOR


class Incubate(Effect, frozen=True):
    count: Amount
    by: Ref = ACTOR


class Learn(Effect, frozen=True):
    pass


class Clash(Effect, frozen=True):
    """With an opponent. It counts as `Done` for the player who wins."""


class Exert(Effect, frozen=True):
    what: Ref


class Heal(Effect, frozen=True):
    """Removes all damage."""

    what: Ref


class TapForPower(Effect, frozen=True):
    """The cost of crew and saddle: other creatures with this much power together."""

    power: Amount
    purpose: str


class Cycled(Effect, frozen=True):
    """Ends a cycling cost: the card that was just discarded has been cycled."""


class TakeItsPlace(Effect, frozen=True):
    """This card enters tapped, and attacks what the creature returned for the cost was attacking."""


class Exploiting(Filter, frozen=True):
    """The exploit ability of such a creature."""

    creature: Filter


class ExtraBlockers(Quantity, frozen=True):
    """How many creatures block this one beyond the first."""


class OpponentsAttacked(Quantity, frozen=True):
    """How many opponents you attacked with a creature this combat."""


def plus_counters(count: Amount, on: Ref = THIS) -> Effect:
    return PutCounters("+1/+1", count, on)


def entering(effect: Effect) -> Static:
    """ "As this enters" or "this enters with"."""
    return static(Replace(enters(ITSELF), AsItEnters(effect)))
