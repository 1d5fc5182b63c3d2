"""A card as it is printed: what the reader reads."""

from __future__ import annotations

from msgspec import Struct


class PrintedFace(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    cost: str | None = None
    types: tuple[str, ...] = ()
    """Supertypes and card types."""
    subtypes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    text: str = ""


class PrintedCard(Struct, frozen=True, kw_only=True, omit_defaults=True):
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"

    @property
    def name(self) -> str:
        return " // ".join(face.name for face in self.faces)
