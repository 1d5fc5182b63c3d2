"""Cleave (rule 702.148)."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword, Spell
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Face
from judge.games.magic.model.conditions import was_paid
from judge.games.magic.model.flow import If
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.oracle.phrasebook import Phrasebook

MECHANIC = Mechanic()


@MECHANIC.finishers.append
def _cleaved(face: Face, printed: PrintedFace, book: Phrasebook) -> Face:
    """The instructions are read twice: with the words in square brackets, and without (rule 702.148a)."""
    if not any(isinstance(each, Keyword) and each.name == "cleave" for each in face.abilities):
        return face
    from judge.games.magic.oracle.faces import read_lines  # Loaded only where text is read.

    texts = (re.sub(r" ?\[[^\]]*\]", "", printed.text), re.sub(r"[\[\]]", "", printed.text))
    short, full = (
        [ability for _, found in read_lines(book, replace(printed, text=text)) for ability in found]
        for text in texts
    )
    if len(short) != len(full):
        return face
    merged: list[Ability] = []
    for one, other in zip(short, full, strict=True):
        if isinstance(one, Spell) and isinstance(other, Spell):
            merged.append(Spell(If(was_paid("cleave"), one.effect, other.effect)))
        elif one == other:
            merged.append(one)
        else:
            return face
    return replace(face, abilities=tuple(merged))


@MECHANIC.keyword_with_cost("cleave")
def _cleave(cleave: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("cleave", cleave.cost)
