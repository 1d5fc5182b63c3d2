"""What Magic's cards tell about plain talk: whether "plays" casts, and where a card would be."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.cards import bundled
from judge.cards.catalog import Catalog
from judge.cards.model.card import UNKNOWN, Face
from judge.games.magic.traits import kit_of
from judge.kernel import guide
from judge.kernel.setup import Action, Setup
from judge.names import fold

if TYPE_CHECKING:
    from judge.kernel.game import AnyGame
    from judge.kernel.things import Seat
    from judge.record import Message

_FROM_GRAVEYARD = ("flashback", "retrace", "jump-start", "escape", "disturb")


class Guide(guide.Guide):
    supplies = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.catalog = Catalog(setup.cards)

    def card(self, written: str) -> str | None:
        name = self.catalog.canonical(written)
        known = self.catalog.own.get(fold(written)) or bundled.cards().get(fold(written))
        spellings = (known.name, *(face.name for face in known.faces)) if known else ()
        return next((each for each in spellings if fold(each) == fold(written)), name)

    def names(self, start: str) -> list[str]:
        cards = (*self.catalog.own.values(), *bundled.cards().values())
        found = [
            face.name for card in cards for face in card.faces if fold(face.name).startswith(fold(start))
        ]
        store = self.catalog.store
        return sorted({*found, *(store.starting(start) if store else ())})

    def suggestion(self, written: str) -> Message | None:
        return self.catalog.suggestion(written)

    def verb(self, said: str, card: str, in_play: bool) -> str:
        face = self._face(card)
        kit = kit_of(face.abilities)
        spell = bool({"Instant", "Sorcery"} & set(face.types)) or "flash" in kit.keywords
        if said == "use" and (in_play or (kit.activated and not spell)):
            return "activate"
        return "play" if "Land" in face.types else "cast"

    def zone(self, card: str, action: Action | None = None) -> str:
        face = self._face(card)
        if action is None:
            return "hand" if {"Instant", "Sorcery"} & set(face.types) else "battlefield"
        if action.verb in ("cast", "play", "suspend"):
            return "graveyard" if action.details.get("using") in _FROM_GRAVEYARD else "hand"
        zones = {zone for ability in kit_of(face.abilities).activated for zone in ability.zones}
        return min(zones) if action.verb == "activate" and zones else self.zone(card)

    def candidates(self, game: AnyGame, seat: Seat) -> Iterator[Action]:
        from judge.games.magic.candidates import candidates
        from judge.games.magic.state import State

        assert isinstance(game, State)
        return candidates(game, game.seat(seat.name))

    def _face(self, name: str) -> Face:
        card, face = self.catalog.find(name) or (UNKNOWN, None)
        return card.faces[face or 0]
