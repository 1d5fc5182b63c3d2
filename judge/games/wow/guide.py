"""What this game's cards tell about plain talk."""

from __future__ import annotations

from typing import Any

from judge.games.wow.cards import BUNDLED
from judge.kernel import guide


class Guide(guide.Guide):
    bundled = tuple(card.name for card in BUNDLED)

    def stand_in(self, power: str, toughness: str) -> dict[str, Any]:
        return {"type": "ally", "atk": power, "health": toughness}

    def empty_seat(self, place: int) -> dict[str, Any]:
        heroes = [card.name for card in BUNDLED if card.type == "hero"]
        return {"hero": heroes[place % len(heroes)]}
