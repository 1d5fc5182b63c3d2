"""Keyword actions (rule 701), and the steps of keyword abilities, that no other parts add up to."""

from __future__ import annotations

from judge.games.magic.model.abilities import Static, Triggered, static
from judge.games.magic.model.base import Amount, Continuous, Effect, Filter, Quantity, Ref
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.continuous import AsItEnters, Change, Replace
from judge.games.magic.model.effects import PutCounters
from judge.games.magic.model.events import enters
from judge.games.magic.model.flow import If, May, Reflexive, seq
from judge.games.magic.model.refs import ACTOR, ITSELF, THIS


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


class Manifest(Effect, frozen=True):
    """The permanents become `That("manifested")`."""

    what: Ref
    cloak: bool = False
    by: Ref = ACTOR


class ManifestDread(Effect, frozen=True):
    by: Ref = ACTOR


class Myriad(Effect, frozen=True):
    pass


class KeptMana(Effect, frozen=True):
    """The mana that the effect adds is not lost as steps end, until the end of the `combat` or `turn`."""

    effect: Effect
    until: str


class KeepsMana(Continuous, frozen=True):
    """The players do not lose unspent mana of that letter, or of any, as steps end."""

    players: Ref
    letter: str | None = None


class Flip(Effect, frozen=True):
    what: Ref


class ComeOff(Effect, frozen=True):
    """This becomes unattached."""


class NoManaCost(Change, frozen=True):
    """An exception to a copy effect."""


class AsItAttacks(Continuous, frozen=True):
    """An optional cost of attacking with this creature (rule 508.1g)."""

    effect: Effect


class CrewsBetter(Continuous, frozen=True):
    """This creature counts as having more power for crew, or for saddle as well."""

    bonus: int
    purposes: tuple[str, ...]


def optional_attack_cost(cost: Effect, reward: Effect | None) -> Static:
    when_you_do = [If(Done(), Reflexive(Triggered((), reward)))] if reward else []
    return static(AsItAttacks(seq(May(cost), *when_you_do)))


class Encode(Effect, frozen=True):
    """Cipher: exiles this card, encoded on the creature (rule 702.99)."""

    creature: Ref
