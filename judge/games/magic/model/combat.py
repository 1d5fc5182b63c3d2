"""Lasting effects that bend the rules of combat in ways that `Cant` and `Must` do not cover."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.abilities import Static, Triggered, static
from judge.games.magic.model.base import Amount, Continuous, Effect, Filter, Ref
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.continuous import OnEvent
from judge.games.magic.model.flow import If, May, Reflexive, seq


class BlockedBy(Continuous, frozen=True):
    """Such an attacker, if it is blocked at all, is blocked by so many creatures."""

    attacker: Filter
    least: int = 1
    most: int | None = None


class BlocksMore(Continuous, frozen=True):
    blocker: Filter
    additional: int | None = 1
    """None: any number."""


class Alone(OnEvent, frozen=True):
    """Such an `attack` or `block` has to be the only one declared; or, if not `required`, cannot be."""

    required: bool


class AtMost(OnEvent, frozen=True):
    """No more than so many creatures make such an `attack` or `block` in one combat."""

    most: int


class Despite(OnEvent, frozen=True):
    """A keyword, or `summoning sickness`, does not stand in the way of the event."""

    obstacle: str
    quality: Filter | None = None
    """Which landwalk."""


class Toll(OnEvent, frozen=True):
    """Each such `attack` or `block` costs the creature's controller `mana`, `times` over."""

    mana: str
    times: Amount = 1


class Assigns(Continuous, frozen=True):
    """How such a creature assigns combat damage; `unblocked` is its controller's option."""

    creature: Filter
    how: Literal["toughness", "nothing", "unblocked"]


class AsItAttacks(Continuous, frozen=True):
    """An optional cost of attacking with this creature (rule 508.1g)."""

    effect: Effect


def optional_attack_cost(cost: Effect, reward: Effect | None) -> Static:
    when_you_do = [If(Done(), Reflexive(Triggered((), reward)))] if reward else []
    return static(AsItAttacks(seq(May(cost), *when_you_do)))


class Fighting(Filter, frozen=True):
    """A creature's relation in combat to one that fits `other`: `attacking`, `blocking` or `blocked by`."""

    relation: Literal["attacking", "blocking", "blocked by"]
    other: Filter


class AttackedBy(Ref, frozen=True):
    """The player or permanent that it is attacking."""

    attacker: Ref
