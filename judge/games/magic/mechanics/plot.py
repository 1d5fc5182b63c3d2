"""Plot (rule 702.170)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.model.casting import SetAside
from judge.games.magic.model.conditions import AllTrue, SorceryTiming
from judge.games.magic.rules.casting import timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.special_actions import keyword_in_hand, set_aside
from judge.record import say

MECHANIC = Mechanic()
PLOT = MECHANIC.event("plot", cause="plot.cause")


@MECHANIC.keyword_with_cost("plot")
def _plot(_: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("plot", (), AllTrue((SetAside("plot"), SorceryTiming())), "exile")


def plot(player: Player, card: Obj, request: Request, face: int | None) -> None:
    keyword = keyword_in_hand(player, card, "plot", "special.plot")
    timing.require_sorcery_timing(card.game, player, ("special.plot",), say("plot.timing", player=player))
    card.game.log("special", "plot.plots", player, rule="special.plot", card=card)
    set_aside(player, card, PLOT, keyword.cost, request)


MECHANIC.special_actions["plot"] = plot
