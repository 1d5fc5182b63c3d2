"""What this game's cards tell about plain talk."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.games.wow.cards import BUNDLED, FRENCH_NAMES
from judge.kernel import guide
from judge.kernel.game import AnyGame
from judge.kernel.setup import Action
from judge.kernel.things import Seat


class Guide(guide.Guide):
    bundled = (*(card.name for card in BUNDLED), *FRENCH_NAMES.values())

    def stand_in(self, power: str, toughness: str) -> dict[str, Any]:
        return {"type": "ally", "atk": power, "health": toughness}

    def empty_seat(self, place: int) -> dict[str, Any]:
        heroes = [card.name for card in BUNDLED if card.type == "hero"]
        return {"hero": heroes[place % len(heroes)]}

    def candidates(self, game: AnyGame, seat: Seat) -> Iterator[Action]:
        yield from super().candidates(game, seat)
        zones = game.player_view(seat).zones
        for name in dict.fromkeys(card.name for card in zones["hand"]):
            yield Action(player=seat.name, verb="resource", subject=name)
        others = (game.player_view(other).zones["battlefield"] for other in game.in_order(seat)[1:])
        defenders = dict.fromkeys(card.name for cards in others for card in cards)
        for name in dict.fromkeys(card.name for card in zones["battlefield"]):
            yield from (Action(player=seat.name, verb="attack", pairs=((name, each),)) for each in defenders)
            yield Action(player=seat.name, verb="strike", subject=name)
            if game.due == "protect":
                yield Action(player=seat.name, verb="protect", subject=name)
