"""What a provider's file is turned into, whoever the provider is."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from judge.games.magic.model.printed import PrintedCard, PrintedFace

NOT_CARDS = frozenset({"art_series", "emblem", "front_card"})
TOKEN_LAYOUTS = frozenset({"token", "double_faced_token"})
NOT_LEGAL = "not_legal"
OTHER_FORMATS = "*"
"""Among a card's legalities, stands for each format that is not named."""
Rank: TypeAlias = Annotated[int, Meta(ge=0, lt=2**31)]
_TOKEN_TYPES = frozenset({"Artifact", "Creature", "Enchantment", "Land", "Planeswalker"})


class Standing(IntEnum):
    """Of two cards that answer to one name, the one with the lower standing is meant."""

    REAL = 0
    NOVELTY = 1
    TOKEN = 2


class Ruling(Struct, frozen=True):
    date: str
    text: str


class LooseRuling(Struct, frozen=True):
    """A ruling that comes apart from its card."""

    oracle_id: str
    ruling: Ruling


class FrenchText(Struct, frozen=True, array_like=True, gc=False):
    """A face as it is printed in French, which is not its Oracle wording. Either part may be empty."""

    type_line: str = ""
    text: str = ""


class Details(Struct, frozen=True, gc=False):
    """What a file may say of a card besides its text. Each default means that it does not say."""

    rank: int | None = None
    printings: int = 0
    legalities: Mapping[str, str] = {}
    french: tuple[FrenchText, ...] = ()
    """By face."""

    def over(self, earlier: Details) -> Details:
        """These details, and the earlier ones wherever these say nothing."""
        french = self.french or earlier.french
        if len(self.french) == len(earlier.french):
            french = tuple(
                FrenchText(new.type_line or old.type_line, new.text or old.text)
                for new, old in zip(self.french, earlier.french, strict=True)
            )
        return Details(
            earlier.rank if self.rank is None else self.rank,
            self.printings or earlier.printings,
            self.legalities
            if OTHER_FORMATS in self.legalities
            else {**earlier.legalities, **self.legalities},
            french,
        )


class Row(Struct, frozen=True):
    card: PrintedCard
    standing: Standing
    vintage: str | None = None
    """`legal`, `restricted` or `banned`; empty if the card is not listed; None if the file does not say."""
    oracle_id: str | None = None
    french: tuple[str | None, ...] = ()
    """By face."""
    rulings: Sequence[Ruling] = ()
    details: Details = Details()


def french_texts(faces: Sequence[FrenchText]) -> tuple[FrenchText, ...]:
    """Nothing, unless some face has some text."""
    return tuple(faces) if any(face.text or face.type_line for face in faces) else ()


@lru_cache(maxsize=8192)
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
