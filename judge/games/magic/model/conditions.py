"""What "if", "as long as" and "only" can ask."""

from __future__ import annotations

from judge.games.magic.model.amounts import Count, TimesPaid, TimesThisTurn
from judge.games.magic.model.base import Amount, Condition, Filter, Ref
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import Comparison
from judge.games.magic.model.refs import Each


class Compare(Condition, frozen=True):
    left: Amount
    comparison: Comparison
    right: Amount


class Fits(Condition, frozen=True):
    """At least one of the things fits the description."""

    ref: Ref
    filter: Filter


class Untrue(Condition, frozen=True):
    condition: Condition


class AllTrue(Condition, frozen=True):
    conditions: tuple[Condition, ...]


class AnyTrue(Condition, frozen=True):
    conditions: tuple[Condition, ...]


class During(Condition, frozen=True):
    """It is one of these steps (any, if none is given) of that player's turn (anyone's, if None)."""

    steps: tuple[str, ...] = ()
    player: Ref | None = None


class SorceryTiming(Condition, frozen=True):
    """Your main phase, with an empty stack."""


class Done(Condition, frozen=True):
    """ "If you do": the last instruction was carried out."""


def any_in(things: Ref) -> Condition:
    return Compare(Count(things), ">=", 1)


def there_is(filter: Filter) -> Condition:
    return any_in(Each(filter))


def was_paid(name: str) -> Condition:
    return Compare(TimesPaid(name), ">=", 1)


def happened(on: On, threshold: tuple[Comparison, int] = (">=", 1), summed: bool = False) -> Condition:
    """This turn."""
    return Compare(TimesThisTurn(on, summed), *threshold)


def in_draw_step(player: Ref, drawn: int) -> Condition:
    """It is the player's draw step, and they have drawn so many cards in it."""
    draws = TimesThisTurn(On(Kind.DRAW, player=player), this_step=True)
    return AllTrue((During(("draw",), player), Compare(draws, "=", drawn)))


_BLOCKS_WERE_DECLARED = Compare(TimesThisTurn(beginning_of("declare_blockers")), ">=", 1)
AFTER_BLOCKS = AnyTrue(
    (
        During(("declare_blockers", "first_strike_damage", "combat_damage")),
        AllTrue((During(("end_of_combat",)), _BLOCKS_WERE_DECLARED)),
    )
)
"""With no attackers the declare blockers step is skipped, and no time is after it (rule 506.7f)."""
