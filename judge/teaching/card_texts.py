"""What the cards of a lesson are and do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from judge import games
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.card import Face
from judge.games.magic.model.types import SUPERTYPES
from judge.kernel.errors import Invalid
from judge.names import fold
from judge.record import CardView, Message, say
from judge.render.board import card_name
from judge.render.handout import cards_in
from judge.render.lesson import CardText, Moment
from judge.scenario.model import Scenario
from judge.teaching import own_cards

_IN_THE_FRAME = ("type", "cost", "attack", "atk", "health", "lineage", "keywords", "text")
"""The other keys of an author's card, in a game that reads no text, say what it does."""


def card_texts(scenario: Scenario, film: Sequence[Moment]) -> dict[str, CardText]:
    """By name, with every face of each card."""
    zones = (zone for moment in film for player in moment.table.players for zone in player.zones.values())
    seen: dict[str, CardView | None] = {}
    for card in (card for zone in zones for card in zone):
        seen.setdefault(card_name(card), card)
    for ruling in (event.ruling for moment in film for event in moment.events if event.ruling):
        # A card that a player was only assumed to hold is on no table if they could not play it.
        seen = dict.fromkeys(cards_in(ruling.attempt) if ruling.refused else ()) | seen
    own = {fold(card.name): card.details for card in scenario.setup.cards}
    catalog = Catalog(scenario.setup.cards) if scenario.game == "magic" else None
    found = {}
    for name, view in seen.items():
        if name in ("", "unknown") or (view and view.face_down and name == view.name):
            continue
        faces = _faces(name, catalog) if catalog else ()
        for face in faces:
            assert catalog
            others = tuple(each.name for each in faces if each is not face)
            text = replace(_of_face(face), other_faces=others)
            text = text if fold(face.name) in own else _as_imported(face.name, text, catalog)
            found[face.name] = _worded(face.name, text, scenario.game, own)
            if not (found[face.name].printed or found[face.name].plain or found[face.name].reading):
                found[face.name] = replace(found[face.name], reading=tuple(_reading(face)))
        if view and name not in found:
            text = replace(_of_view(view), other_faces=tuple(face.name for face in faces))
            found[name] = _worded(name, text, scenario.game, own)
        if view and view.token and view.cost == "{0}" and "cost" not in own.get(fold(name), ("cost",)):
            found[name] = replace(found[name], cost="")  # 202.1b
    return found


def _faces(name: str, catalog: Catalog) -> tuple[Face, ...]:
    try:
        found = catalog.find(name)
    except Invalid:  # a token's name is looked up in the store, which may be damaged
        return ()
    return found[0].faces if found else ()


def _of_face(face: Face) -> CardText:
    return CardText(
        cost=face.cost or "",
        supertypes=tuple(word for word in face.types if word in SUPERTYPES),
        types=tuple(word for word in face.types if word not in SUPERTYPES),
        subtypes=face.subtypes,
        colors=face.colors,
        size="" if face.power is None or face.toughness is None else f"{face.power}/{face.toughness}",
        loyalty=face.loyalty,
    )


def _of_view(card: CardView) -> CardText:
    """For a card that no catalogue has: as it is first seen."""
    return CardText(
        cost=card.cost,
        supertypes=card.supertypes,
        types=card.types,
        subtypes=card.subtypes,
        colors=card.colors,
        size="" if card.power is None else f"{card.power}/{card.toughness}",
        reading=tuple(say("replay.keyword", name=each) for each in card.keywords),
    )


def _worded(name: str, text: CardText, game: str, own: dict[str, dict[str, Any]]) -> CardText:
    if (details := own.get(fold(name))) is not None:
        keywords = ", ".join(details.get("keywords", ()))
        printed = _paragraphs(f"{keywords}\n{details.get('text', '')}")
        effects = tuple(
            say(
                "definition.flag" if value is True else "definition.entry",
                key=key,
                value=own_cards.value(value),
            )
            for key, value in details.items()
            if game != "magic" and key not in _IN_THE_FRAME and value is not False
        )
        if keywords and not effects and not details.get("text"):
            return replace(text, reading=(own_cards.keywords(details["keywords"]),))
        if effects:
            return replace(text, reading=(*printed, *effects))
        return replace(text, printed=printed)
    plain = games.plain_text(game, name)
    texts = plain.texts.items() if plain else ()
    return replace(text, plain={language: _paragraphs(each) for language, each in texts if each})


def _as_imported(name: str, text: CardText, catalog: Catalog) -> CardText:
    try:
        matches = catalog.matches(name)
        if not catalog.store or len(matches) != 1:
            return text
        faces, french = catalog.store.printed(matches[0].key).faces, catalog.store.french_text(matches[0].key)
    except Invalid:
        return text
    for place, face in enumerate(faces):
        if fold(face.name) == fold(name):
            size = f"{face.power}/{face.toughness}" if face.power else ""
            text = replace(text, printed=_paragraphs(face.text), size=size)
            for each in french[place : place + 1]:
                text = replace(text, french=_paragraphs(each.text), french_type_line=each.type_line)
    return text


def _reading(face: Face) -> Iterator[Message]:
    for each in face.abilities:
        from judge.card_wording.parts import word

        unread = isinstance(each, Unread) and say("card.unread", clause=each.clause)
        yield unread or say("card.reading", words=word(each))


def _paragraphs(text: str) -> tuple[str, ...]:
    return tuple(filter(None, text.splitlines()))
