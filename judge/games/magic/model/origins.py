"""Parts that ask where something came from: an ability's source, or what brought a permanent."""

from __future__ import annotations

from judge.games.magic.model.base import Filter, Quantity, Ref


class SourceOf(Ref, frozen=True):
    abilities: Ref


class BroughtByThis(Filter, frozen=True):
    """A permanent that an ability of this one put onto the battlefield."""


class Championing(Filter, frozen=True):
    """The champion ability of this permanent, as it exiles something (rule 702.72c)."""


class LifeForMana(Quantity, frozen=True):
    """While this is entering: the life that was paid for its Phyrexian mana symbols."""
