"""The initiative (rule 726)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.dungeon import Venture
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import CREATURE, Among
from judge.games.magic.model.refs import ACTOR, YOU, ControllerOf, Role, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import grant, held
from judge.games.magic.rules.evaluate import actors
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"initiative": ("726.2", None)})
TAKEN = MECHANIC.event("initiative", cause="initiative.cause")


class TakeInitiative(Effect, frozen=True):
    by: Ref = ACTOR


HOLDER = Role("player with the initiative")
_HIT = On(Kind.DAMAGE, Among(YOU), CREATURE, detail="combat", batch=True)
_INITIATIVE = MECHANIC.marker(
    "The Initiative",
    when(beginning_of("upkeep", YOU), Venture(undercity=True)),
    when(_HIT, TakeInitiative(ControllerOf(That("other")))),
    when(On(TAKEN, player=YOU), Venture(undercity=True)),
)
MECHANIC.roles[HOLDER.name] = lambda ctx: [each for each in ctx.game.in_order() if held(each, _INITIATIVE)]

MECHANIC.phrases("action", {"take[s] the initiative": TakeInitiative()})
MECHANIC.phrases("condition", {"you have the initiative": Fits(HOLDER, Among(YOU))})
MECHANIC.phrases("under_attack", {"the player who has the initiative": Among(HOLDER)})


def _take(game: State, player: Player) -> None:
    """Whoever has it already takes it again (rule 726.5)."""
    game.remove([had for seat in game.seats if seat is not player and (had := held(seat, _INITIATIVE))])
    grant(game, player, _INITIATIVE)
    game.log("effect", "initiative.takes", player, rule="initiative")
    announce(game, [Event(TAKEN, player=player)])


@MECHANIC.effect(TakeInitiative)
def _take_initiative(effect: TakeInitiative, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        _take(ctx.game, player)


@MECHANIC.after(Kind.LOSE)
def _hand_on(game: State, losses: Sequence[Event]) -> None:  # 726.4
    if any(each.player and held(each.player, _INITIATIVE) for each in losses):
        _take(game, game.in_order()[0])
