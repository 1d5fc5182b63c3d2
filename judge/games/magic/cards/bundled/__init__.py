"""The cards that the lessons use, written in the ability model."""

from __future__ import annotations

from functools import cache
from pathlib import Path

from judge import plain_toml
from judge.games.magic.model.card import Card
from judge.names import fold


@cache
def cards() -> dict[str, Card]:
    """By the folded name of the card and of each face."""
    from judge.games.magic.cards.bundled import creatures, permanents, spells

    everything = [Card((face,)) for module in (creatures, permanents, spells) for face in module.FACES]
    everything += creatures.TWO_FACED
    names = ((card, [face.name for face in card.faces]) for card in everything)
    return {fold(name): card for card, faces in names for name in (*faces, " // ".join(faces))}


@cache
def french_names() -> dict[str, str]:
    """By English name, for the faces that were printed in French."""
    return plain_toml.load(Path(__file__).with_name("french.toml"))
