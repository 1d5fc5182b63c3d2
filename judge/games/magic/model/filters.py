"""Descriptions of objects and players.

A filter says where to look, too: among the players if it has `Is("player")` or `Is("opponent")`, on the
stack for `Is("spell")` or `Is("ability")`, in the zone of an `In`, and otherwise on the battlefield.
"""

from __future__ import annotations

from typing import Literal, TypeAlias

from judge.games.magic.model.base import Amount, Condition, Filter, Ref

Comparison: TypeAlias = Literal["<", "<=", "=", ">=", ">"]


class Is(Filter, frozen=True):
    """A capitalised word is from the type line; any other is a colour or a status such as `tapped`."""

    word: str


class Not(Filter, frozen=True):
    filter: Filter


class AllOf(Filter, frozen=True):
    filters: tuple[Filter, ...]


class AnyOf(Filter, frozen=True):
    filters: tuple[Filter, ...]


class In(Filter, frozen=True):
    zone: str


class Among(Filter, frozen=True):
    ref: Ref


class ControlledBy(Filter, frozen=True):
    player: Ref


class OwnedBy(Filter, frozen=True):
    player: Ref


class Named(Filter, frozen=True):
    name: str


class Has(Filter, frozen=True):
    keyword: str


class HasCounter(Filter, frozen=True):
    kind: str | None = None


class With(Filter, frozen=True):
    """`stat` is one of `Stat`'s."""

    stat: str
    comparison: Comparison
    amount: Amount


class AttachedTo(Filter, frozen=True):
    host: Filter


class Targeting(Filter, frozen=True):
    """A spell or ability with such a target; with `single`, as its only one."""

    target: Filter
    single: bool = False
    only: bool = False
    """It is the one thing that is targeted, however many times (rule 115.9c)."""


class Shares(Filter, frozen=True):
    aspect: Literal["color", "card type", "creature type", "name"]
    ref: Ref


class OfChosen(Filter, frozen=True):
    """Of the colour, type or `card name` that was chosen."""

    aspect: str
    just_now: bool = False
    """ "That color", "that name": the same ability chose it."""


class Such(Filter, frozen=True):
    """The condition holds with the thing as `That("each")`."""

    condition: Condition


class Leads(Filter, frozen=True):
    """A player for whom, as `That("each")`, the amount is greatest; with `alone`, not tied."""

    amount: Amount
    alone: bool = False


def all_of(*parts: Filter | str) -> Filter:
    """A flat conjunction, in which a word stands for `Is(word)`."""
    flat = [each for part in map(_filter, parts) for each in conjuncts(part)]
    return flat[0] if len(flat) == 1 else AllOf(tuple(flat))


def any_of(*parts: Filter | str) -> Filter:
    flat = [
        each for part in map(_filter, parts) for each in (part.filters if isinstance(part, AnyOf) else [part])
    ]
    return flat[0] if len(flat) == 1 else AnyOf(tuple(flat))


def conjuncts(filter: Filter) -> tuple[Filter, ...]:
    return filter.filters if isinstance(filter, AllOf) else (filter,)


def _filter(part: Filter | str) -> Filter:
    return Is(part) if isinstance(part, str) else part


CREATURE = Is("Creature")
LAND = Is("Land")
PERMANENT = Is("permanent")
PLAYER = Is("player")
OPPONENT = Is("opponent")
SPELL = Is("spell")
ANY_TARGET = Is("any target")


class Became(Filter, frozen=True):
    """That object, or the one that it was just before its last move."""

    ref: Ref


class ExiledWith(Filter, frozen=True):
    source: Ref


class Costing(Filter, frozen=True):
    """With exactly that mana cost."""

    mana: str


class BroughtByThis(Filter, frozen=True):
    """A permanent that an ability of this one put onto the battlefield."""


class KindOfCreature(Filter, frozen=True):
    """A base for descriptions that serve as a noun, which "that creature" can then mean."""


class FromSource(Filter, frozen=True):
    """An ability whose source fits the description, or a spell that does."""

    source: Filter


class SpellMadeOf(Filter, frozen=True):
    """The spell that one of the cards became (rule 400.7h)."""

    cards: Ref


class OpponentOf(Filter, frozen=True):
    player: Ref
