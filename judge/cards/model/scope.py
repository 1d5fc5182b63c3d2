"""Parts that say who is acting, and that name things for the rest of an ability."""

from __future__ import annotations

from judge.cards.model.base import Amount, Effect, Ref


class Do(Effect, frozen=True):
    """Each of the players carries out the effect, in turn order, as its actor."""

    by: Ref
    effect: Effect


class Remembered(Ref, frozen=True):
    """The things, which are `That(name)` from here on."""

    ref: Ref
    name: str


class SetX(Effect, frozen=True):
    """ "Where X is...": worked out once, for all that follows."""

    amount: Amount
