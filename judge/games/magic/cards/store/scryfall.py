"""Scryfall's objects: cards, with their faces inside them, and rulings."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from msgspec import Struct

from judge.games.magic.cards.store.rows import (
    NOT_CARDS,
    TOKEN_LAYOUTS,
    Details,
    FrenchText,
    LooseRuling,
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


class _Face(Struct, kw_only=True, gc=False):
    name: str
    printed_name: str | None = None
    printed_type_line: str | None = None
    printed_text: str | None = None
    oracle_id: str | None = None
    type_line: str = ""
    mana_cost: str = ""
    colors: tuple[str, ...] | None = None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    oracle_text: str = ""


class _Card(_Face, kw_only=True, tag_field="object", tag="card"):
    layout: str
    lang: str = "en"
    set_type: str = ""
    keywords: tuple[str, ...] = ()
    legalities: dict[str, str] = {}
    edhrec_rank: Rank | None = None
    card_faces: tuple[_Face, ...] = ()


class _Ruling(Struct, tag_field="object", tag="ruling", gc=False):
    oracle_id: str
    source: str
    published_at: str
    comment: str


Object: TypeAlias = _Card | _Ruling


def rows(objects: Iterable[Object]) -> Iterator[Row | LooseRuling]:
    for each in objects:
        if isinstance(each, _Ruling):
            if each.source == "wotc":  # the others are Scryfall's own notes
                yield LooseRuling(each.oracle_id, Ruling(each.published_at, each.comment))
        elif each.layout not in NOT_CARDS:
            yield from _card_rows(each)


def _card_rows(card: _Card) -> list[Row]:
    sides = card.card_faces or (card,)
    faces = [_face(side, card) for side in sides]
    if card.layout in TOKEN_LAYOUTS or "Token" in faces[0].types:
        return token_rows(faces)
    printed = printed_card(faces, "aftermath" if "Aftermath" in card.keywords else card.layout)
    if printed is None:
        return []
    vintage = card.legalities.get("vintage")
    if vintage == "not_legal":
        vintage = ""
    novelty = card.set_type in ("funny", "memorabilia", "minigame") and not vintage
    in_french = sides[: len(printed.faces)] if card.lang == "fr" else ()
    french = tuple(side.printed_name for side in in_french)
    texts = [FrenchText(side.printed_type_line or "", side.printed_text or "") for side in in_french]
    details = Details(card.edhrec_rank, legalities=card.legalities, french=french_texts(texts))
    standing = Standing.NOVELTY if novelty else Standing.REAL
    return [Row(printed, standing, vintage, card.oracle_id or sides[0].oracle_id, french, details=details)]


def _face(side: _Face, card: _Card) -> PrintedFace:
    types, subtypes = split_type_line(side.type_line)
    return PrintedFace(
        name=side.name,
        cost=side.mana_cost or None,
        types=types,
        subtypes=subtypes,
        colors=_colors(side, card),
        power=side.power,
        toughness=side.toughness,
        loyalty=side.loyalty,
        defense=side.defense,
        text=side.oracle_text,
    )


def _colors(side: _Face, card: _Card) -> tuple[str, ...]:
    """Faces that share one side of the card have no colours listed: each has those of its cost."""
    if side.colors is None and card.layout != "flip":
        return colors_of(side.mana_cost)
    return colors_of((card.colors or ()) if side.colors is None else side.colors)
