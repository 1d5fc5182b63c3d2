"""What `judge card` and `judge cards coverage` print."""

from __future__ import annotations

from collections.abc import Sequence

from rich.console import Console

from judge.card_wording.parts import word
from judge.cli import language
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.cards.coverage import Coverage, unread
from judge.games.magic.cards.store.lookup import Store
from judge.games.magic.cards.store.rows import FrenchText
from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.printed import PrintedFace
from judge.games.magic.model.types import SUPERTYPES
from judge.games.magic.ruleset import meaning
from judge.names import fold
from judge.record import Value, say
from judge.render.page import Page
from judge.render.position import type_line

_LISTED = 10
_LEGALITIES = ("legal", "restricted", "banned", "not_legal")


class CardPage:
    def __init__(self) -> None:
        self.page = Page(Console())
        self.words = language.words()

    def card(self, catalog: Catalog, card: Card) -> None:
        store = catalog.store
        matches = catalog.matches(" // ".join(face.name for face in card.faces))
        key = matches[0].key if len(matches) == 1 else None
        printed = {fold(face.name): face for face in store.printed(key).faces} if store and key else {}
        in_french = store.french_text(key) if store and key and self.words.language == "fr" else ()
        french = dict(zip(printed, in_french, strict=False))
        for face in card.faces:
            self._face(face, printed.get(fold(face.name)), french.get(fold(face.name)), catalog)
        self.page.gap()
        for notice in catalog.notices.get(card.name, ()):
            self._write(notice, "yellow")
        if clauses := list(dict.fromkeys(unread(card, meaning))):
            self._write(say("card.not_understood"), "bold yellow")
            for clause in clauses:
                self._write(clause, indent=2, lead="? ")
        else:
            self._write(say("card.understood"), "bold green")
        self.page.gap()
        if store and key:
            self._official(store, key)
        else:
            self._write(say("card.not_imported"), "dim")
        self.page.flush()

    def coverage(self, coverage: Coverage) -> None:
        share = f"{100 * coverage.understood / coverage.total:.1f}"
        self._write(say("card.coverage", understood=coverage.understood, total=coverage.total, share=share))
        if missing := coverage.missing:
            self._write(say("card.missing", count=len(missing), names=missing[:_LISTED]))
        for name, error in list(coverage.faults.items())[:_LISTED]:
            self._write(say("card.fault", name=name, error=error), "red")
        if coverage.blockers:
            self.page.gap()
            self._write(say("card.blockers"), "bold")
        for each in coverage.blockers:
            line = say("card.blocker", clause=each.clause, example=each.example)
            self._write(line, lead=f"{each.cards:>6} {each.alone:>6}  ")
        self.page.flush()

    def _face(
        self, face: Face, printed: PrintedFace | None, translated: FrenchText | None, catalog: Catalog
    ) -> None:
        self.page.gap()
        shown = printed or face
        self._write("  ".join(filter(None, (face.name, shown.cost))), "bold")
        supertypes = [word for word in shown.types if word in SUPERTYPES]
        types = [word for word in shown.types if word not in SUPERTYPES]
        self._write(type_line(self.words, supertypes, types, shown.subtypes))
        if shown.power is not None and shown.toughness is not None:
            self._write(say("card.size", power=shown.power, toughness=shown.toughness))
        if shown.loyalty is not None:
            self._write(say("card.loyalty", loyalty=shown.loyalty))
        if printed and printed.defense:
            self._write(say("card.defense", defense=printed.defense))
        if (french := catalog.french(face.name)) != face.name:
            self._write(say("card.french", name=french), "dim")
        if printed and printed.text:
            self.page.gap()
            self._write(printed.text, indent=2)
        if translated and (translated.type_line or translated.text):
            self.page.gap()
            self._write(say("card.french_text"), "bold")
            self._write("\n".join(filter(None, (translated.type_line, translated.text))), indent=2)
        if face.abilities:
            self.page.gap()
            self._write(say("card.how_read"), "bold")
        for text, abilities in _paragraphs(face, printed):
            if text:
                self._write(text, "dim", indent=2)
            for ability in abilities:
                if isinstance(ability, Unread):
                    self._write(say("card.unread", clause=ability.clause), "yellow", 4, "? ")
                else:
                    reading = self.words.sentence(say("card.reading", words=word(ability)))
                    self._write(reading, "cyan", 4, "→ ")
        for text in _one_offs(printed) if printed else ():
            self._write(say("card.one_off", text=text), "dim", indent=2)

    def _official(self, store: Store, key: str) -> None:
        self._legalities(store, key)
        self.page.gap()
        rulings = store.rulings(key)
        self._write(say("card.rulings" if rulings else "card.no_rulings"), "bold" if rulings else "dim")
        for ruling in rulings:
            self._write(ruling.text, indent=2, lead=self.words.text(ruling.date) + "  ")

    def _legalities(self, store: Store, key: str) -> None:
        legalities = store.legalities(key)
        if vintage := store.vintage(key):
            self._write(say("card.vintage", legality=vintage))
            legalities.pop("vintage", None)
        for legality in dict.fromkeys((*_LEGALITIES, *legalities.values())):
            if formats := [format for format, each in legalities.items() if each == legality]:
                self._write(say("card.legality", legality=legality, formats=formats))
        if store.card_outdated(key):
            self._write(say("card.outdated"), "dim")
        elif not legalities and not vintage:
            self._write(say("card.no_legalities"), "dim")

    def _write(self, value: Value, style: str = "", indent: int = 0, lead: str = "") -> None:
        self.page.write(self.words.text(value), style, indent, lead, lead_style=style or "dim")


def _paragraphs(face: Face, printed: PrintedFace | None) -> list[tuple[str, Sequence[Ability]]]:
    """The abilities that the engine plays, each under its paragraph if there are several to tell apart."""
    if printed is None:
        return [("", face.abilities)]
    from judge.games.magic.oracle.faces import read_lines
    from judge.games.magic.ruleset import grammar

    lines = read_lines(grammar(), printed)
    read = tuple(ability for _, abilities in lines for ability in abilities)
    if len(lines) < 2 or face.abilities[: len(read)] != read:
        return [("", face.abilities)]
    return [*lines, ("", face.abilities[len(read) :])]


def _one_offs(printed: PrintedFace) -> list[str]:
    from judge.games.magic.oracle.faces import one_offs_of
    from judge.games.magic.ruleset import grammar

    return [text.replace("~", printed.name) for text in one_offs_of(grammar(), printed)]
