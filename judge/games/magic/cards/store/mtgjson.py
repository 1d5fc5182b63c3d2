"""MTGJSON's files. Each of its card objects is one face."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from msgspec import Struct

from judge.games.magic.cards.store.rows import (
    NOT_CARDS,
    NOT_LEGAL,
    OTHER_FORMATS,
    TOKEN_LAYOUTS,
    Details,
    FrenchText,
    Rank,
    Row,
    Ruling,
    Standing,
    french_texts,
    printed_card,
    split_type_line,
    token_rows,
)
from judge.games.magic.model.mana import colors_of
from judge.games.magic.model.printed import PrintedFace


class _Foreign(Struct, rename="camel", gc=False):
    language: str
    name: str = ""
    face_name: str | None = None
    type: str | None = None
    text: str | None = None


class _Identifiers(Struct, rename="camel", gc=False):
    scryfall_oracle_id: str | None = None


class Side(Struct, rename="camel", gc=False):
    name: str
    type: str
    layout: str
    face_name: str | None = None
    side: str | None = None
    mana_cost: str | None = None
    colors: tuple[str, ...] = ()
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    text: str = ""
    is_funny: bool = False
    legalities: dict[str, str] = {}
    edhrec_rank: Rank | None = None
    printings: tuple[str, ...] | None = None
    identifiers: _Identifiers | None = None
    foreign_data: tuple[_Foreign, ...] = ()
    rulings: tuple[Ruling, ...] = ()

    @property
    def oracle_id(self) -> str | None:
        return self.identifiers.scryfall_oracle_id if self.identifiers else None


class Set(Struct):
    cards: list[Side]
    tokens: list[Side] = []


def set_rows(contents: Set) -> Iterator[Row]:
    yield from rows(contents.cards)
    yield from token_rows([_face(side) for side in contents.tokens if side.layout not in NOT_CARDS])


def rows(sides: Iterable[Side]) -> Iterator[Row]:
    cards: dict[tuple[str, str | None, bool], dict[str, Side]] = {}
    for side in sides:
        if side.layout in TOKEN_LAYOUTS:
            yield from token_rows([_face(side)])
        elif side.layout not in NOT_CARDS:
            found = cards.setdefault((side.name, side.oracle_id, side.is_funny), {})
            letter = side.side or "a"
            if letter not in found or _in_french(side) > _in_french(found[letter]):
                found[letter] = side
    for found in cards.values():
        if row := _row([found[letter] for letter in sorted(found)]):
            yield row


def _row(sides: list[Side]) -> Row | None:
    front = sides[0]
    if front.layout == "meld":
        sides = [front]  # what it melds into is listed as a card of its own
    elif front.face_name and len(sides) < len(front.name.split(" // ")):
        return None  # with a face missing, a ruling on it could be wrong
    card = printed_card([_face(side) for side in sides], front.layout)
    if card is None:
        return None
    vintage = front.legalities.get("vintage", "").lower() if front.legalities else None
    kept = sides[: len(card.faces)]
    return Row(
        card,
        Standing.NOVELTY if front.is_funny and not vintage else Standing.REAL,
        vintage,
        front.oracle_id,
        tuple(map(_french, kept)),
        list(dict.fromkeys(ruling for side in sides for ruling in side.rulings)),
        Details(
            front.edhrec_rank,
            len(front.printings or ()),
            _legalities(tuple(front.legalities.items())),
            french_texts([_french_text(side) for side in kept]),
        ),
    )


@lru_cache(maxsize=1024)
def _legalities(listed: tuple[tuple[str, str], ...]) -> Mapping[str, str]:
    """MTGJSON leaves out the formats where a card is not legal. An empty list proves nothing."""
    named = {format: legality.lower().replace(" ", "_") for format, legality in listed}
    return named | {OTHER_FORMATS: NOT_LEGAL} if named else {}


def _face(side: Side) -> PrintedFace:
    types, subtypes = split_type_line(side.type)
    # MTGJSON gives the Adventure of a land the land's colours, which are none.
    from_cost = "Adventure" in subtypes and not side.colors
    return PrintedFace(
        name=side.face_name or side.name,
        cost=side.mana_cost or None,
        types=types,
        subtypes=subtypes,
        colors=colors_of((side.mana_cost or "") if from_cost else side.colors),
        power=side.power,
        toughness=side.toughness,
        loyalty=side.loyalty,
        defense=side.defense,
        text=side.text,
    )


def _foreign(side: Side) -> _Foreign | None:
    return next((each for each in side.foreign_data if each.language == "French"), None)


def _in_french(side: Side) -> tuple[bool, bool]:
    """Greater for the printing that has more in French."""
    return bool(_french(side)), bool(_french_text(side).text)


def _french_text(side: Side) -> FrenchText:
    foreign = _foreign(side)
    return FrenchText(foreign.type or "", foreign.text or "") if foreign else FrenchText()


def _french(side: Side) -> str | None:
    foreign = _foreign(side)
    if foreign is None:
        return None
    if foreign.face_name:
        return foreign.face_name
    halves = dict(zip("abcde", foreign.name.split(" // "), strict=False))
    return halves.get(side.side or "a") if len(halves) > 1 else foreign.name
