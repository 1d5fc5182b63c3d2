"""Lasting effects that bend the rules of combat in ways that `Cant` and `Must` do not cover."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Amount, Continuous, Filter
from judge.games.magic.model.events import On


class BlockedBy(Continuous, frozen=True):
    """Such an attacker, if it is blocked at all, is blocked by so many creatures."""

    attacker: Filter
    least: int = 1
    most: int | None = None


class BlocksMore(Continuous, frozen=True):
    blocker: Filter
    additional: int | None = 1
    """None: any number."""


class NotAlone(Continuous, frozen=True):
    """An `attack` or `block` needs another creature to do the same."""

    on: On


class AtMost(Continuous, frozen=True):
    """No more than so many creatures make such an `attack` or `block` in one combat."""

    on: On
    most: int


class Despite(Continuous, frozen=True):
    """A keyword, or `summoning sickness`, does not stand in the way of an `attack` or `block`."""

    on: On
    obstacle: str
    quality: Filter | None = None
    """Which landwalk."""


class Toll(Continuous, frozen=True):
    """Each such `attack` or `block` costs the creature's controller `mana`, `times` over."""

    on: On
    mana: str
    times: Amount = 1


class Assigns(Continuous, frozen=True):
    """How such a creature assigns combat damage; `unblocked` is its controller's option."""

    creature: Filter
    how: Literal["toughness", "nothing", "unblocked"]
