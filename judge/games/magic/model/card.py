"""A card and its faces."""

from __future__ import annotations

from judge.games.magic.model.base import Ability, Node
from judge.games.magic.model.mana import colors_of


class Face(Node, frozen=True):
    name: str
    cost: str | None = None
    types: tuple[str, ...] = ()
    """Supertypes and card types."""
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    abilities: tuple[Ability, ...] = ()


class Card(Node, frozen=True):
    faces: tuple[Face, ...]
    layout: str = "normal"
    """MTGJSON's word: `normal`, `transform`, `modal_dfc`, `split`, `adventure`..."""

    @property
    def name(self) -> str:
        return self.faces[0].name if self.layout != "split" else " // ".join(f.name for f in self.faces)


def face(
    name: str,
    cost: str | None,
    type_line: str,
    *abilities: Ability,
    pt: tuple[int, int] | None = None,
    loyalty: int | None = None,
    colors: tuple[str, ...] | None = None,
) -> Face:
    types, _, subtypes = type_line.partition("—")
    power, toughness = pt or (None, None)
    return Face(
        name,
        cost,
        tuple(types.split()),
        tuple(subtypes.split()),
        colors_of(cost or "") if colors is None else colors,
        power,
        toughness,
        loyalty,
        abilities,
    )


def token(
    type_line: str, *abilities: Ability, pt: tuple[int, int] | None = None, colors: tuple[str, ...] = ()
) -> Face:
    """A token without a name of its own is named for its subtypes (rule 111.4)."""
    name = " ".join([*type_line.partition("—")[2].split(), "Token"])
    return face(name, None, type_line, *abilities, pt=pt, colors=colors)


UNKNOWN = Card((Face("unknown"),))
"""A card whose identity the scenario does not give."""
