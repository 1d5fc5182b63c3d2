"""Plot (rule 702.170)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import castable_from_exile
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword, Triggered
from judge.games.magic.model.base import Ability, Condition, Effect, Ref
from judge.games.magic.model.casting import SetAside
from judge.games.magic.model.conditions import AllTrue, SorceryTiming
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.casting import timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import objects
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.special_actions import one_instance, require_in_hand, set_aside
from judge.games.magic.rules.triggers import announce
from judge.record import say

MECHANIC = Mechanic({"plotted": ("702.170d", None)})
PLOT = MECHANIC.event("plot", cause="plot.cause")


class BecomePlotted(Effect, frozen=True):
    what: Ref


class AfterTurn(Condition, frozen=True):
    turn: int


MECHANIC.condition(AfterTurn)(lambda condition, ctx: ctx.game.turn > condition.turn)
MECHANIC.rule("statement", "<pronoun> becomes plotted")(BecomePlotted)
MECHANIC.rule("line", "when <self> becomes plotted , <whole_effect>")(
    lambda _, effect: Triggered((On(PLOT, ITSELF),), effect, zones=("exile",))
)


@MECHANIC.effect(BecomePlotted)
def _become_plotted(effect: BecomePlotted, ctx: Context) -> None:  # 702.170c
    game = ctx.game
    cards = [
        obj for obj in objects(effect.what, ctx) if obj.zone == "exile" and not (obj.token or obj.is_copy)
    ]
    later = AllTrue((AfterTurn(game.turn), SorceryTiming()))
    castable_from_exile(cards, AlternativeCost("plot", (), later, "exile"), ctx)
    for card in cards:
        game.log("effect", "plot.plotted", rule="plotted", card=card)
    announce(game, [Event(PLOT, card, player=ctx.actor) for card in cards])


@MECHANIC.keyword_with_cost("plot")
def _plot(_: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("plot", (), AllTrue((SetAside("plot"), SorceryTiming())), "exile")


def plot(player: Player, card: Obj, request: Request, face: int | None) -> None:
    require_in_hand(player, card, "plot", "special.plot")
    timing.require_sorcery_timing(card.game, player, ("special.plot",), say("plot.timing", player=player))
    card.game.log("special", "plot.plots", player, rule="special.plot", card=card)
    set_aside(player, card, PLOT, one_instance(player, card, "plot").cost, request)


MECHANIC.special_actions["plot"] = plot
