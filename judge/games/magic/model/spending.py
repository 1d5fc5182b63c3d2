"""Limits on which mana pays a cost, and on which costs mana pays (rule 106.6)."""

from __future__ import annotations

from judge.games.magic.model.base import Continuous, Effect, Filter, Quantity, Ref


class ForCost(Filter, frozen=True):
    """In what mana may be spent on: a cost with that `symbol`, or that of the special `action`."""

    symbol: str | None = None
    action: str | None = None


class OnlyOnX(Effect, frozen=True):
    """The X in the cost of this is paid only with mana that has one of these letters."""

    letters: str


class OnlyManaFrom(Continuous, frozen=True):
    """This spell is paid for only with mana from such sources."""

    sources: Filter


class SpentFrom(Quantity, frozen=True):
    """How much mana from such sources was spent to cast the spell; with None, to activate this ability."""

    sources: Filter
    spell: Ref | None = None
