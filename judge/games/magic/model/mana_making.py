"""Mana whose kind depends on the game, and mana with strings attached."""

from __future__ import annotations

from judge.games.magic.model.base import Continuous, Effect, Filter, Palette, Ref
from judge.games.magic.model.continuous import OnEvent


class CouldProduce(Palette, frozen=True):
    ref: Ref


class ColorsAmong(Palette, frozen=True):
    ref: Ref


class ChosenColor(Palette, frozen=True):
    also: str = ""
    """A letter that may be taken in its place."""


class JustProduced(Palette, frozen=True):
    """What the permanent that was tapped for mana made."""


class Strings(Filter, frozen=True):
    """What mana may be spent on, and what spending it on a spell, `That("paid for")`, brings about."""

    allowed: Filter | None
    when: Filter | None
    then: Effect


class MoreMana(OnEvent, frozen=True):
    """A permanent that is tapped for mana makes `times` as much (rule 106.12b)."""

    times: int


class KeptMana(Effect, frozen=True):
    """The mana that the effect adds is not lost as steps end, until the end of the `combat` or `turn`."""

    effect: Effect
    until: str


class KeepsMana(Continuous, frozen=True):
    """The players do not lose unspent mana of that letter, or of any, as steps end."""

    players: Ref
    letter: str | None = None
