"""The tool `card`."""

from __future__ import annotations

from judge.card_wording.parts import word
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.coverage import unread
from judge.games.magic.model import card as model
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.ruleset import meaning
from judge.mcp.results import Card, Face
from judge.names import fold, plain
from judge.record import say
from judge.wording import words_in

MOST_RULINGS = 8
MOST_SUGGESTIONS = 8


def card(name: str) -> Card:
    catalog = Catalog()
    found = catalog.find(name)
    if found is None or found[0] is model.UNKNOWN:
        return _missing(catalog, name)
    played, store = found[0], catalog.store
    matches = catalog.matches(" // ".join(face.name for face in played.faces)) or catalog.matches(played.name)
    key = matches[0].key if len(matches) == 1 else None
    printed = {fold(face.name): face for face in store.printed(key).faces} if store and key else {}
    rulings = store.rulings(key) if store and key else []
    return Card(
        found=True,
        message="" if printed else "The text is the engine's own wording; no official text is imported.",
        faces=tuple(_face(printed.get(fold(face.name), face)) for face in played.faces),
        unread=tuple(dict.fromkeys(unread(played, meaning))),
        rulings=tuple(each.text for each in rulings[:MOST_RULINGS]),
        more_rulings=len(rulings[MOST_RULINGS:]),
    )


def _face(face: PrintedFace | model.Face) -> Face:
    if isinstance(face, PrintedFace):
        text = face.text
    else:
        words = words_in("en")
        text = "\n".join(words.sentence(say("card.reading", words=word(each))) for each in face.abilities)
    return Face(
        name=face.name,
        type=" — ".join(filter(None, (" ".join(face.types), " ".join(face.subtypes)))),
        cost=face.cost,
        size="" if face.power is None else f"{face.power}/{face.toughness}",
        loyalty="" if face.loyalty is None else str(face.loyalty),
        text=text,
    )


def _missing(catalog: Catalog, name: str) -> Card:
    if suggestions := _names_containing(catalog, name):
        return Card(found=False, message="No single card has this full name.", suggestions=suggestions)
    cause = say("card.no_such_card", name=name)
    fix = catalog.suggestion(name) or say("card.check_spelling" if catalog.store else "card.get_cards")
    return Card(found=False, message=" ".join(map(words_in("en").sentence, (cause, fix))))


def _names_containing(catalog: Catalog, part: str) -> tuple[str, ...]:
    """The names that have all of these words, the most played first: `Thalia`, `bolt`."""
    words = plain(part).split()
    if not (catalog.store and words):
        return ()
    having = catalog.store.names_with(max(words, key=len))
    names = dict.fromkeys(each.english for each in having if set(words) <= set(each.plain.split()))
    return tuple(names)[:MOST_SUGGESTIONS]
