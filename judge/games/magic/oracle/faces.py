"""Reads a whole face: its paragraphs, and what its numbers and its frame require of them."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.magic.model.abilities import BATTLEFIELD, EVERYWHERE, Static, Unread
from judge.games.magic.model.base import Ability, walk
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.continuous import SetPT, sizes_itself
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.oracle import lines
from judge.games.magic.oracle.sections import Line, read_sections
from judge.games.magic.oracle.tokens import paragraphs, without_name
from judge.games.magic.oracle.unread import sentence_at, unread, unread_spell

LAYOUTS = {"normal", "token", "transform", "modal_dfc", "split", "planar"}
"""The frames that the engine knows how to play. A module of rules adds the frame that it reads."""
FINISHERS: list[Callable[[Face, PrintedFace], Face]] = []
"""Each gives a face as it is once its abilities are taken together, or adds an `Unread` to it."""
UNMODELLED_TYPES = frozenset(
    {
        "Battle",
        "Conspiracy",
        "Dungeon",
        "Phenomenon",
        "Scheme",
        "Vanguard",
        "Stickers",
        "Attraction",
        "Contraption",
        "Room",
    }
)


def read_card(card: PrintedCard) -> Card:
    first = card.faces[0]
    meld_half = card.layout == "meld" and (first.cost or "Land" in first.types)
    frame = (
        () if card.layout in LAYOUTS or meld_half else (Unread(f"({card.layout})", ("battlefield", "stack")),)
    )
    return Card(tuple(read_face(face, frame) for face in card.faces), card.layout)


def read_face(face: PrintedFace, more: tuple[Ability, ...] = ()) -> Face:
    abilities = tuple(ability for _, found in read_lines(face) for ability in found) + more
    power, toughness, loyalty = map(_number, (face.power, face.toughness, face.loyalty))
    defined = [
        part
        for ability in abilities
        if isinstance(ability, Static) and (ability.zones == EVERYWHERE or sizes_itself(ability))
        for part in walk(ability)
        if isinstance(part, SetPT)
    ]
    for stat, printed, number in (("power", face.power, power), ("toughness", face.toughness, toughness)):
        if printed and number is None and all(getattr(part, stat) is None for part in defined):
            abilities += (Unread(f"{face.power}/{face.toughness}"),)
            break
    if face.loyalty and loyalty is None:
        abilities += (Unread(f"({face.loyalty})", BATTLEFIELD),)
    for word in sorted(UNMODELLED_TYPES.intersection(face.types + face.subtypes)):
        abilities += (Unread(word, ("battlefield", "stack", "command")),)
    read = Face(
        face.name, face.cost, face.types, face.subtypes, face.colors, power, toughness, loyalty, abilities
    )
    for finisher in FINISHERS:
        read = finisher(read, face)
    return read


def read_lines(face: PrintedFace) -> list[Line]:
    """Each paragraph with what it was read as. An instant's or sorcery's instructions count as one."""
    x_in_cost = "X" in (face.cost or "")
    if not _is_spell(face):

        def read(text: str, symbol: str) -> tuple[Ability, ...]:
            closed = text + "." if text.endswith(".'\"") else text  # The stop is inside both quotes.
            return _line(text, lines.read(without_name(closed, face), symbol, x_in_cost), face)[1]

        return list(read_sections(face, paragraphs(face), read))
    found: list[Line] = []
    instructions: list[str] = []
    place = 0
    for paragraph in paragraphs(face):
        outcome = lines.read(without_name(paragraph, face), "line", x_in_cost)
        abilities = outcome.abilities
        if abilities is None or any(getattr(a, "zones", None) == BATTLEFIELD for a in abilities):
            place = place if instructions else len(found)
            instructions.append(paragraph)
        else:
            found.append(_line(paragraph, outcome, face))
    if instructions:
        text = "\n".join(instructions)
        found.insert(place, _line(text, lines.read(without_name(text, face), "spell", x_in_cost), face))
    return found


def _line(text: str, outcome: lines.Outcome, face: PrintedFace) -> Line:
    if outcome.abilities is not None:
        return text, outcome.abilities
    giving_up = unread_spell if _is_spell(face) else unread
    return text, (giving_up(sentence_at(text, outcome.progress), without_name(text, face)),)


def _is_spell(face: PrintedFace) -> bool:
    return "Instant" in face.types or "Sorcery" in face.types


def _number(printed: str | None) -> int | None:
    return int(printed) if printed and printed.isascii() and printed.removeprefix("-").isdigit() else None
