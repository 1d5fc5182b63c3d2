"""Adds to a refusal the lines of the cards that decide it, from the text that the user has imported."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import Node, walk_all
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.rules.refusals import Line, lines_of, refused
from judge.games.magic.ruleset import RULESET, common_grammar, grammar
from judge.kernel.errors import Illegal, Invalid
from judge.names import fold
from judge.record import CardName, Message, Translated, say

MOST_LINES = 3


class Paragraph(NamedTuple):
    text: str
    parts: tuple[Node, ...]

    @property
    def is_read(self) -> bool:
        return not any(isinstance(part, Unread) for part in self.parts)


def with_lines(catalog: Catalog, refusal: Illegal) -> Illegal:
    try:
        found = [quote for line in lines_of(refusal) for quote in _quoted(catalog, line)]
    except Invalid:  # A damaged store stops only a scenario that needs it.
        return refusal
    quotes = [each for place, each in enumerate(found) if each not in found[:place]]
    fuller = refused(refusal.rules, refusal.reason, *quotes[:MOST_LINES])
    fuller.hopeless = refusal.hopeless
    return fuller


def _quoted(catalog: Catalog, line: Line) -> Iterator[Message]:
    name = line.card.name
    for face, french in _printings(catalog, name):
        everything = _paragraphs(face)
        exact = [each for each in everything if line.part in each.parts]
        fitting = exact or [each for each in everything if any(map(line.kind, each.parts))]
        if not fitting and not line.card.kit.unread:  # A bundled card has what the grammar cannot read.
            fitting = [each for each in everything if not each.is_read]
        if len(fitting) == 1:
            texts = {"en": fitting[0].text} | _in_french(face, french, fitting[0].text)
            one_line = {language: " ".join(text.split()) for language, text in texts.items()}
            key = "why.says" if "fr" in texts else "why.says_in_english"
            yield say(key, card=CardName(name), text=Translated(one_line))


def _printings(catalog: Catalog, name: str) -> Iterator[tuple[PrintedFace, str]]:
    """The face of that name with its French text, if it is known and there is only one."""
    if own := catalog.own.get(fold(name)):
        yield from ((face, "") for face in catalog.printed_faces(own))
    elif len(matches := catalog.matches(name)) == 1 and catalog.store:
        key, place = matches[0].key, matches[0].face
        french = catalog.store.french_text(key)
        yield catalog.store.printed(key).faces[place], french[place].text if french else ""


@lru_cache(maxsize=256)
def _paragraphs(face: PrintedFace) -> list[Paragraph]:
    from judge.games.magic.oracle.faces import read_lines

    for book in (grammar,) if RULESET.is_whole else (common_grammar, grammar):
        read = [Paragraph(text, tuple(walk_all(abilities))) for text, abilities in read_lines(book(), face)]
        if all(each.is_read for each in read):
            break
    return read


def _in_french(face: PrintedFace, french: str, text: str) -> dict[str, str]:
    """A French text is as it was printed, so its lines are trusted only if they are as many as today's."""
    from judge.games.magic.oracle.tokens import paragraphs

    english, translated = paragraphs(face), paragraphs(PrintedFace(name="", text=french))
    if len(english) != len(translated):
        return {}
    return {"fr": " ".join(other for own, other in zip(english, translated, strict=True) if own in text)}
