"""The cards that the lessons use: a table of their frames, and their texts in the ability model."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Card, Face, face
from judge.names import fold

_BACK = "// "


@cache
def cards() -> dict[str, Card]:
    """By the folded name of the card and of each face."""
    from judge.games.magic.cards.bundled import creatures, permanents, spells

    texts = creatures.TEXTS | permanents.TEXTS | spells.TEXTS
    everything: list[Card] = []
    for written, cost, type_line, size, _ in _frames():
        name = written.removeprefix(_BACK)
        side = _face(name, cost, type_line, size, texts.get(name, ()))
        everything += [
            Card((side,)) if name == written else Card((*everything.pop().faces, side), "transform")
        ]
    names = ((card, [each.name for each in card.faces]) for card in everything)
    return {fold(name): card for card, faces in names for name in (*faces, " // ".join(faces))}


@cache
def french_names() -> dict[str, str]:
    """By English name, for the faces that were printed in French."""
    return {name.removeprefix(_BACK): french for name, *_, french in _frames() if french}


def _frames() -> list[list[str]]:
    lines = Path(__file__).with_name("frames.txt").read_text(encoding="utf-8").splitlines()
    return [[cell.strip() for cell in line.split("|")] for line in lines if not line.startswith("#")]


def _face(name: str, cost: str, type_line: str, size: str, text: Ability | tuple[Ability, ...]) -> Face:
    power, _, toughness = size.partition("/")
    return face(
        name,
        cost if "{" in cost else None,
        type_line,
        *(text if isinstance(text, tuple) else (text,)),
        pt=(int(power), int(toughness)) if toughness else None,
        loyalty=int(size) if size.isdigit() else None,
        colors=None if "{" in cost else tuple(cost.split()),
    )
