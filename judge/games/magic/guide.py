"""What Magic's cards tell about plain talk: whether "plays" casts, and where a card would be."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from judge.games.magic.cards import bundled
from judge.games.magic.cards.catalog import Catalog
from judge.games.magic.mechanics import commander
from judge.games.magic.model.base import walk, walk_all
from judge.games.magic.model.card import UNKNOWN, Face
from judge.games.magic.model.continuous import Boost, Cant, Control, Gain, Prevent
from judge.games.magic.model.effects import (
    Damage,
    Destroy,
    Discard,
    PayMana,
    PutCounters,
    Regenerate,
    Sacrifice,
)
from judge.games.magic.model.filters import ANY_TARGET, OPPONENT, PLAYER, In
from judge.games.magic.model.refs import THIS, Target
from judge.games.magic.ruleset import RULESET
from judge.kernel import guide
from judge.kernel.setup import Action, Setup
from judge.names import fold

if TYPE_CHECKING:
    from judge.kernel.game import AnyGame
    from judge.kernel.profile import Profile
    from judge.kernel.things import Seat
    from judge.record import Message

_FROM_GRAVEYARD = ("flashback", "retrace", "jump-start", "escape", "disturb")
_NICKNAMES = {
    "bears": "Grizzly Bears",
    "birds": "Birds of Paradise",
    "bolt": "Lightning Bolt",
    "coco": "Collected Company",
    "goyf": "Tarmogoyf",
    "helix": "Lightning Helix",
    "path": "Path to Exile",
    "push": "Fatal Push",
    "swords": "Swords to Plowshares",
    "wrath": "Wrath of God",
}


class Guide(guide.Guide):
    supplies = True

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.catalog = Catalog(setup.cards, setup.options.get("readings"), setup.lines.get("readings"))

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

    def profile(self, card: str) -> Profile:
        from judge.games.magic.profiles import profile

        whole, face = self.catalog.find(card) or (UNKNOWN, None)
        return profile(whole, face or 0)

    def verb(self, said: str, card: str, in_play: bool) -> str:
        face = self._face(card)
        kit = RULESET.kit(face.abilities)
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
        zones = {zone for ability in RULESET.kit(face.abilities).activated for zone in ability.zones}
        return min(zones) if action.verb == "activate" and zones else self.zone(card)

    def nickname(self, written: str) -> str | None:
        name = _NICKNAMES.get(fold(written))
        return name and self.card(name)

    def helps(self, card: str) -> bool:
        return not self.hinders(card) and any(
            isinstance(part, Boost | Gain | Prevent | Regenerate)
            or (isinstance(part, PutCounters) and part.kind == "+1/+1")
            for part in walk_all(self._face(card).abilities)
        )

    def hinders(self, card: str) -> bool:
        face = self._face(card)
        parts = [] if "Equipment" in face.subtypes else list(walk_all(face.abilities))
        sizes = [each for part in parts if isinstance(part, Boost) for each in (part.power, part.toughness)]
        shrinks = any(isinstance(each, int) and each < 0 for each in sizes)
        return shrinks or any(isinstance(part, Control | Damage | Destroy | Cant) for part in parts)

    def attaches(self, card: str) -> bool:
        return bool({"Aura", "Equipment"} & set(self._face(card).subtypes))

    def sacrifices_itself(self, card: str) -> bool:
        return any(part.what == THIS for part in self._costs(card) if isinstance(part, Sacrifice))

    def takes_payment(self, card: str) -> bool:
        return any(isinstance(part, Sacrifice | Discard) for part in self._costs(card))

    def loyalty_costs(self, card: str) -> list[int]:
        abilities = RULESET.kit(self._face(card).abilities).activated
        return [each.loyalty for each in abilities if isinstance(each.loyalty, int)]

    def targets_players(self, card: str) -> bool:
        wanted = [part.filter for part in walk_all(self._face(card).abilities) if isinstance(part, Target)]
        return not wanted or not {PLAYER, OPPONENT, ANY_TARGET}.isdisjoint(walk(tuple(wanted)))

    def aims_later(self, card: str) -> str | None:
        face = self._face(card)
        wanted = [
            part
            for part in walk_all(tuple(RULESET.kit(face.abilities).triggered))
            if isinstance(part, Target)
        ]
        if not wanted or "Aura" in face.subtypes or self.zone(card) != "battlefield":
            return None
        return "graveyard" if In("graveyard") in walk(tuple(wanted)) else "battlefield"

    def has_x(self, card: str) -> bool:
        face = self._face(card)
        costs = (
            face.cost or "",
            *(part.mana for part in walk_all(face.abilities) if isinstance(part, PayMana)),
        )
        return face is UNKNOWN.faces[0] or any("X" in cost for cost in costs)

    def from_graveyard(self, card: str) -> str:
        keywords = RULESET.kit(self._face(card).abilities).keywords
        return next((way for way in _FROM_GRAVEYARD if way in keywords), "flashback")

    def starting_life(self) -> int:
        return commander.LIFE if self.setup.options.get("format") == "commander" else 20

    def _costs(self, card: str) -> Iterator[object]:
        return walk_all(tuple(getattr(ability, "cost", ()) for ability in self._face(card).abilities))

    def candidates(self, game: AnyGame, seat: Seat) -> Iterator[Action]:
        from judge.games.magic.candidates import candidates
        from judge.games.magic.rules.state import State

        assert isinstance(game, State)
        return candidates(game, game.seat(seat.name))

    def _face(self, name: str) -> Face:
        card, face = self.catalog.find(name) or (UNKNOWN, None)
        return card.faces[face or 0]
