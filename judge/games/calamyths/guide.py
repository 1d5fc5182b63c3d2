"""What a player of this game might do."""

from __future__ import annotations

from collections.abc import Iterator

from judge.kernel import guide
from judge.kernel.game import AnyGame
from judge.kernel.setup import Action
from judge.kernel.things import Seat


class Guide(guide.Guide):
    def candidates(self, game: AnyGame, seat: Seat) -> Iterator[Action]:
        yield from super().candidates(game, seat)
        attackers = game.player_view(game.active).zones["battlefield"]
        for name in dict.fromkeys(card.name for card in game.player_view(seat).zones["battlefield"]):
            yield Action(player=seat.name, verb="activate", subject=name)
            if game.due == "attack":
                yield Action(player=seat.name, verb="attack", pairs=((name, None),))
            if game.due == "block":
                for attacker in dict.fromkeys(card.name for card in attackers if card.attacking):
                    yield Action(player=seat.name, verb="block", pairs=((name, attacker),))
