"""Reads printed text into the ability model."""

from __future__ import annotations

from judge.cards.model.abilities import Keyword, Unread
from judge.cards.model.base import Ability
from judge.cards.model.card import Card, Face
from judge.cards.model.effects import PayMana
from judge.cards.model.filters import Is
from judge.cards.printed import PrintedCard, PrintedFace


def read_card(card: PrintedCard) -> Card:
    return Card(tuple(map(read_face, card.faces)), card.layout)


def read_face(face: PrintedFace) -> Face:
    power, toughness, loyalty = (
        int(each) if each else None for each in (face.power, face.toughness, face.loyalty)
    )
    abilities = tuple(map(_keyword, face.text.splitlines()))
    return Face(
        face.name, face.cost, face.types, face.subtypes, face.colors, power, toughness, loyalty, abilities
    )


def _keyword(line: str) -> Ability:
    words = line.lower()
    if words.startswith("protection from "):
        return Keyword("protection", quality=Is(words.split()[-1]))
    if words.startswith("suspend "):
        count, cost = line.split()[1].split("—")
        return Keyword("suspend", (PayMana(cost),), int(count))
    return Keyword(words) if words.replace(" ", "").isalpha() else Unread(line)
