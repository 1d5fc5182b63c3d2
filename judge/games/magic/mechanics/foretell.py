"""Foretell (rule 702.143)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.model.casting import SetAside
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import On
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.special_actions import require_in_hand, set_aside
from judge.kernel.errors import Illegal

MECHANIC = Mechanic()
FORETELL = MECHANIC.event("foretell", cause="foretell.cause")


@MECHANIC.keyword_with_cost("foretell")
def _foretell(foretell: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("foretell", foretell.cost, SetAside("foretell"), "exile")


def foretell(player: Player, card: Obj, request: Request, face: int | None) -> None:
    require_in_hand(player, card, "foretell", "special.foretell")
    if card.game.active is not player:
        raise Illegal("special.foretell", "foretell.timing", player=player, active=card.game.active)
    card.game.log("special", "foretell.foretells", player, rule="special.foretell", card=card)
    set_aside(player, card, FORETELL, (PayMana("{2}"),), request)


MECHANIC.phrases("player_does", {"foretell a card": On(FORETELL)})
MECHANIC.special_actions["foretell"] = foretell
