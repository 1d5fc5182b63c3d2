"""Reads a whole face: its paragraphs, and what its numbers and its frame require of them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy

from judge.games.magic.model.abilities import BATTLEFIELD, EVERYWHERE, Static, Unread, conditional
from judge.games.magic.model.base import Ability, Condition, every
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.continuous import SetPT, sizes_itself
from judge.games.magic.model.printed import PrintedCard, PrintedFace
from judge.games.magic.oracle import lines
from judge.games.magic.oracle.aside import about, without_mana_terms
from judge.games.magic.oracle.one_offs import OneOff
from judge.games.magic.oracle.phrasebook import Paragraph, Phrasebook
from judge.games.magic.oracle.rereading import reread
from judge.games.magic.oracle.tokens import paragraphs, without_name
from judge.games.magic.oracle.unread import sentence_at, unread, unread_spell

Line = tuple[str, tuple[Ability, ...]]
_LAYOUTS = {"normal", "token", "transform", "modal_dfc", "split", "planar", "adventure", "aftermath"}
"""The frames that the general rules know how to play. A mechanic adds its own."""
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


def read_card(book: Phrasebook, card: PrintedCard) -> Card:
    first = card.faces[0]
    meld_half = card.layout == "meld" and (first.cost or "Land" in first.types)
    frame = (
        ()
        if card.layout in (*_LAYOUTS, *book.layouts) or meld_half
        else (Unread(f"({card.layout})", ("battlefield", "stack")),)
    )
    return Card(tuple(read_face(book, face, frame) for face in card.faces), card.layout)


def read_face(book: Phrasebook, face: PrintedFace, more: tuple[Ability, ...] = ()) -> Face:
    abilities = tuple(ability for _, found in read_lines(book, face) for ability in found) + more
    power, toughness, loyalty = _size(face.power), _size(face.toughness), _number(face.loyalty)
    defined = [
        part
        for ability in abilities
        if isinstance(ability, Static) and (ability.zones == EVERYWHERE or sizes_itself(ability))
        for part in every(ability, SetPT)
    ]
    for stat, printed in (("power", face.power), ("toughness", face.toughness)):
        if printed and _number(printed) is None and all(getattr(part, stat) is None for part in defined):
            abilities += (Unread(f"{face.power}/{face.toughness}"),)
            break
    if face.loyalty and loyalty is None:
        abilities += (Unread(f"({face.loyalty})", BATTLEFIELD),)
    for word in sorted(UNMODELLED_TYPES.intersection(face.types + face.subtypes) - set(book.layouts)):
        abilities += (Unread(word, ("battlefield", "stack", "command")),)
    read = Face(
        face.name, face.cost, face.types, face.subtypes, face.colors, power, toughness, loyalty, abilities
    )
    for finisher in book.finishers:
        read = finisher(read, face, book)
    return read


def read_lines(book: Phrasebook, face: PrintedFace) -> list[Line]:
    """Each paragraph with what it was read as. An instant's or sorcery's instructions count as one."""
    x_in_cost = "X" in (face.cost or "")
    if not _is_spell(face):

        def read(text: str, symbol: str) -> tuple[Ability, ...]:
            closed = text + "." if text.endswith(".'\"") else text  # The stop is inside both quotes.
            outcome = lines.read(book, without_name(closed, face), symbol, x_in_cost)
            return _line(book, text, outcome, face, symbol)[1]

        return list(_read_sections(book, face, read))
    found: list[Line] = []
    instructions: list[str] = []
    place = 0
    for paragraph in paragraphs(face):
        outcome = lines.read(book, without_name(paragraph, face), "line", x_in_cost)
        abilities = outcome.abilities
        if abilities is None or any(getattr(a, "zones", None) == BATTLEFIELD for a in abilities):
            place = place if instructions else len(found)
            instructions.append(paragraph)
        else:
            found.append(_line(book, paragraph, outcome, face, "line"))
    if instructions:
        text = "\n".join(instructions)
        outcome = lines.read(book, without_name(text, face), "spell", x_in_cost)
        found.insert(place, _line(book, text, outcome, face, "spell"))
    return found


def one_offs_of(book: Phrasebook, face: PrintedFace) -> list[str]:
    """The texts of a face that are read from the one-off readings, and not by the grammar."""
    found: list[str] = []

    def noting(text: str) -> OneOff | None:
        one_off = book.one_off(text)
        found.extend([text] if one_off else ())
        return one_off

    watched = copy(book)
    watched.one_off = noting
    read_lines(watched, face)
    return found


def _read_sections(
    book: Phrasebook, face: PrintedFace, read: Callable[[str, str], tuple[Ability, ...]]
) -> Iterator[Line]:
    """Some paragraphs take their meaning from the frame, and may set a condition on those that follow."""
    condition: Condition | None = None
    for text in paragraphs(face):
        paragraph = Paragraph(text, face, condition, read)
        if section := next(filter(None, (each(paragraph) for each in book.sections)), None):
            condition = section.condition or condition
            yield text, section.abilities
        else:
            abilities = read(text, "line")
            yield text, conditional(abilities, condition) if condition else abilities


def _line(book: Phrasebook, text: str, outcome: lines.Outcome, face: PrintedFace, symbol: str) -> Line:
    if outcome.abilities is not None:
        return text, outcome.abilities
    paragraph = without_name(text, face)
    x_in_cost = "X" in (face.cost or "")
    one_off = book.one_off(paragraph)
    if one_off and (abilities := reread(book, one_off, paragraph, symbol, x_in_cost)):
        return text, abilities
    if abilities := without_mana_terms(
        paragraph, lambda rest: lines.read(book, rest, symbol, x_in_cost).abilities
    ):
        return text, abilities
    clause = sentence_at(text, outcome.progress)
    if _is_spell(face):
        return text, (unread_spell(book, clause, paragraph),)
    given_up = unread(book, clause, paragraph)
    return text, (about(given_up, paragraph) if symbol == "line" else given_up,)


def _is_spell(face: PrintedFace) -> bool:
    return "Instant" in face.types or "Sorcery" in face.types


def _size(printed: str | None) -> int | None:
    """Without the ability that defines it, the * of 1+* is 0 (rule 208.2a)."""
    return _number(printed and printed.removeprefix("*+").removesuffix("+*").removesuffix("-*"))


def _number(printed: str | None) -> int | None:
    return int(printed) if printed and printed.isascii() and printed.removeprefix("-").isdigit() else None
