"""Characteristics (rule 109.3): as printed, before the layers work on them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from judge.games.magic.model.abilities import (
    BATTLEFIELD,
    Activated,
    Keyword,
    Static,
    Triggered,
    Unknowable,
    Unread,
    UnreadTrigger,
)
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.continuous import Modify
from judge.games.magic.model.effects import TAP, AddMana
from judge.games.magic.model.flow import Seq
from judge.games.magic.model.mana import mana_value
from judge.games.magic.model.types import BASIC_LAND_TYPES

if TYPE_CHECKING:
    from judge.games.magic.rules.objects import Player

A = TypeVar("A", bound=Ability)


class Traits(Struct, frozen=True, cache_hash=True):
    name: str
    cost: str | None = None
    mana_value: int = 0
    types: frozenset[str] = frozenset()
    """Supertypes and card types."""
    subtypes: frozenset[str] = frozenset()
    colors: frozenset[str] = frozenset()
    abilities: tuple[Ability, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    controller: Player | None = None
    """Only where an effect has changed it."""
    base_size: tuple[int | None, int | None] | None = None
    """Only where power and toughness have been modified or switched: what they were (rule 208.4b)."""

    def resized(self, power: int | None, toughness: int | None) -> Traits:
        base_size = self.base_size or (self.power, self.toughness)
        return replace(self, power=power, toughness=toughness, base_size=base_size)


FACE_DOWN = Traits("", types=frozenset({"Creature"}), power=2, toughness=2)  # 708.2a
NO_TRAITS = Traits("")


@cache
def printed(card: Card, face: int | None = None) -> Traits:
    if face is None and card.layout in ("split", "aftermath"):  # 709.4
        first, second = (_of_face(half) for half in card.faces[:2])
        return Traits(
            f"{first.name} // {second.name}",
            (first.cost or "") + (second.cost or ""),
            first.mana_value + second.mana_value,
            first.types | second.types,
            first.subtypes | second.subtypes,
            first.colors | second.colors,
            first.abilities + second.abilities,
        )
    traits = _of_face(card.faces[face or 0])
    if face and card.layout == "flip":  # 710.1c
        top = _of_face(card.faces[0])
        return replace(traits, cost=top.cost, mana_value=top.mana_value, colors=top.colors)
    if face and card.layout == "transform":  # 712.8e
        return replace(traits, mana_value=mana_value(card.faces[0].cost or ""))
    return traits


def _of_face(face: Face) -> Traits:
    return Traits(
        face.name,
        face.cost,
        mana_value(face.cost or ""),
        frozenset(face.types),
        frozenset(face.subtypes),
        frozenset(face.colors),
        land_abilities(face.subtypes) + face.abilities,
        face.power,
        face.toughness,
        face.loyalty,
    )


def land_abilities(subtypes: Iterable[str]) -> tuple[Ability, ...]:
    """The mana ability that each basic land type brings (rule 305.6)."""
    return tuple(
        Activated((TAP,), AddMana((BASIC_LAND_TYPES[word],))) for word in subtypes if word in BASIC_LAND_TYPES
    )


class Kit:
    """Some abilities with their keywords spelled out, sorted by kind."""

    def __init__(
        self, abilities: tuple[Ability, ...], meaning: Callable[[Keyword], Iterable[Ability]]
    ) -> None:
        self._meaning = meaning
        self.all = tuple(self._spelled_out(abilities))
        self.keywords = frozenset(keyword.name for keyword in self.of(Keyword))
        self.activated = self.of(Activated)
        self.triggered = self.of(Triggered)
        self.static = self.of(Static)
        self.unread = self.of(Unread)
        self.modifying = tuple(
            (ability, effect)
            for ability in self.static
            for effect in ability.effects
            if isinstance(effect, Modify)
        )
        watching: tuple[Static | Triggered | Unread, ...] = (*self.static, *self.triggered, *self.unread)
        self.works_elsewhere = any(ability.zones != BATTLEFIELD for ability in watching)

    def of(self, kind: type[A]) -> tuple[A, ...]:
        return tuple(ability for ability in self.all if isinstance(ability, kind))

    def keyword(self, name: str) -> list[Keyword]:
        return [each for each in self.of(Keyword) if each.name == name] if name in self.keywords else []

    def keyword_behind(self, ability: Ability) -> str | None:
        """The keyword that stands for that ability, if one does."""
        keywords = self.of(Keyword)
        return next(
            (each.name for each in keywords if ability in self._spelled_out(self._meaning(each))), None
        )

    def _spelled_out(self, abilities: Iterable[Ability]) -> Iterator[Ability]:
        for ability in abilities:
            yield ability
            if isinstance(ability, Keyword):
                yield from self._spelled_out(self._meaning(ability))
            elif isinstance(ability, UnreadTrigger) and ability.on:
                yield Triggered(ability.on, Seq(()), Unknowable(ability.clause), ability.listens_in)
