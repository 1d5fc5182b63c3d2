"""The planar die and the planar deck (rule 901). All players share one deck."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Effect
from judge.games.magic.model.effects import PayMana
from judge.games.magic.rules.casting import costs, timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import explained
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce, trigger
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import Word
from judge.record import say

MECHANIC = Mechanic({"planar.die": ("901.9", "901.9")})
CHAOS = MECHANIC.event("chaos", cause="planechase.cause_chaos")
PLANESWALK = MECHANIC.event("planeswalk", cause="planechase.cause_planeswalk")


class Planeswalk(Effect, frozen=True):
    """What the planeswalking ability does (rule 901.8)."""


class RollPlanarDie(Effect, frozen=True):
    pass


class ChaosEnsues(Effect, frozen=True):
    pass


MECHANIC.phrases("statement", {"planeswalk": Planeswalk(), "chaos ensues": ChaosEnsues()})
MECHANIC.effect(ChaosEnsues)(lambda _, ctx: announce(ctx.game, [Event(CHAOS, player=ctx.controller)]))

FACES = ("blank", "chaos", "planeswalk")


def current_plane(game: State) -> Obj | None:
    return next((obj for obj in game.objects("command") if obj.is_a("Plane")), None)


@MECHANIC.effect(RollPlanarDie)
def _roll_die(effect: RollPlanarDie, ctx: Context) -> None:
    game, player = ctx.game, ctx.actor
    plane = current_plane(game)
    if plane is None:
        game.log("effect", "planechase.rolls_without_plane", player)
        return
    result = ctx.notes.die_result
    if result not in FACES:
        result = game.chooser.pick(ctx.question("choice.die"), [Word(face) for face in FACES])[0].word
    game.log("effect", f"special.rolls_{result}", player, rule="planar.die")
    if result == "chaos":
        announce(game, [Event(CHAOS, player=player)])
    elif result == "planeswalk":
        trigger(Triggered((), Planeswalk()), Context(game, plane, player), say("planechase.cause_planar_die"))


@MECHANIC.effect(Planeswalk)
def _planeswalk(effect: Planeswalk, ctx: Context) -> None:
    game = ctx.game
    old = current_plane(game)
    if not old:  # 701.31a
        game.log("effect", "planechase.no_plane")
        return
    if not game.planes:
        raise Undecided("planechase.no_planar_deck")
    game.remove([old])
    new = game.new_object(game.planes[0], game.active, "command")
    game.planes = (*game.planes[1:], old.card)
    game.add([new])
    game.log("effect", "planechase.planeswalks", ctx.controller, plane=new)
    announce(game, [Event(PLANESWALK, new, player=ctx.controller)])


def roll(game: State, player: Player, request: Request) -> None:
    plane = current_plane(game)
    if plane is None:
        raise Illegal("special.roll", "planechase.not_planechase")
    timing.require_sorcery_timing(
        game, player, ("special.roll", "planar.die"), say("planechase.roll_timing", player=player)
    )
    ctx = Context(game, plane, player)
    ctx.notes.die_result = request.get("result")
    earlier = game.times_used((player, "roll"))
    game.log("special", "planechase.rolls", player, rule="special.roll", count=earlier)
    try:
        costs.pay(ctx, (PayMana("{1}", earlier),), request)
    except Illegal as refusal:
        raise explained(refusal, say("planechase.dearer", number=earlier + 1), "planar.die") from None
    game.use((player, "roll"))
    _roll_die(RollPlanarDie(), ctx)
