"""Mana whose kind depends on the game, and mana with strings attached."""

from __future__ import annotations

from judge.games.magic.model.base import Continuous, Effect, Filter, Node, Quantity, Ref
from judge.games.magic.model.effects import AddMana
from judge.games.magic.model.events import On


class Palette(Node, frozen=True):
    """Some kinds of mana."""


class CouldProduce(Palette, frozen=True):
    ref: Ref


class ColorsAmong(Palette, frozen=True):
    ref: Ref


class ChosenColor(Palette, frozen=True):
    also: str = ""
    """A letter that may be taken in its place."""


class JustProduced(Palette, frozen=True):
    """What the permanent that was tapped for mana made."""


class DevotionToChosen(Quantity, frozen=True):
    """Your devotion to the chosen colour."""


class Produce(AddMana, frozen=True):
    """Adds mana of those `options` that the palette has."""

    palette: Palette | None = None
    mixed: bool = False
    """Each mana is chosen on its own."""
    one_of_each: bool = False


class Strings(Filter, frozen=True):
    """What mana may be spent on, and what spending it on a spell, `That("paid for")`, brings about."""

    allowed: Filter | None
    when: Filter | None
    then: Effect


class MoreMana(Continuous, frozen=True):
    """A permanent that is tapped for mana makes `times` as much (rule 106.12b)."""

    on: On
    times: int


class KeptMana(Effect, frozen=True):
    """The mana that the effect adds is not lost as steps end, until the end of the `combat` or `turn`."""

    effect: Effect
    until: str


class KeepsMana(Continuous, frozen=True):
    """The players do not lose unspent mana of that letter, or of any, as steps end."""

    players: Ref
    letter: str | None = None
