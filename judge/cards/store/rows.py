"""What a provider's file is turned into, whoever the provider is."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from judge.cards.printed import PrintedCard, PrintedFace

NOT_CARDS = frozenset({"art_series", "emblem", "front_card"})
TOKEN_LAYOUTS = frozenset({"token", "double_faced_token"})
_TOKEN_TYPES = frozenset({"Artifact", "Creature", "Enchantment", "Land", "Planeswalker"})


class Standing(IntEnum):
    """Of two cards that answer to one name, the one with the lower standing is meant."""

    REAL = 0
    NOVELTY = 1
    TOKEN = 2


class Ruling(Struct, frozen=True):
    date: str
    text: str


class LooseRuling(NamedTuple):
    """A ruling that comes apart from its card."""

    oracle_id: str
    ruling: Ruling


class Row(NamedTuple):
    card: PrintedCard
    standing: Standing
    vintage: str | None = None
    """`legal`, `restricted` or `banned`; empty if the card is not listed; None if the file does not say."""
    oracle_id: str | None = None
    french: tuple[str | None, ...] = ()
    """By face."""
    rulings: Sequence[Ruling] = ()


def split_type_line(line: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    before, _, after = line.partition("—")
    types = tuple(before.split())
    if "Plane" in types and after:
        return types, (after.strip(),)  # 205.3b: all the words are one planar type
    return types, tuple(re.findall(r"Time Lord|\S+", after))


def printed_card(faces: Sequence[PrintedFace], layout: str) -> PrintedCard | None:
    if layout != "reversible_card":
        return PrintedCard(faces=tuple(faces), layout=layout)
    # The same card on both sides. If it has several faces, only its ordinary printing tells their layout.
    return PrintedCard(faces=(faces[0],)) if len({face.name for face in faces}) == 1 else None


def token_rows(faces: Sequence[PrintedFace]) -> list[Row]:
    """Each side that is a token, and not a checklist or an advertisement, as "Treasure Token"."""
    tokens = (
        replace(face, name=f"{face.name} Token", types=tuple(each for each in face.types if each != "Token"))
        for face in faces
        if _TOKEN_TYPES.intersection(face.types)
    )
    return [Row(PrintedCard(faces=(token,)), Standing.TOKEN) for token in tokens]
