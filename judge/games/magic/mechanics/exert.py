"""Exert (rule 701.43)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.combat import optional_attack_cost
from judge.games.magic.model.continuous import Cant
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import Pinned, These
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"action.exert": ("701.43a", None)})
EXERT = MECHANIC.event("exert", cause="exert.cause")


class Exert(Effect, frozen=True):
    what: Ref


@MECHANIC.effect(Exert)
def _exert(effect: Exert, ctx: Context) -> None:
    exerted = permanents(effect.what, ctx)
    ctx.require(exerted, "cost.gone", card=ctx.source)
    for obj in exerted:
        ctx.game.log("effect", "exert.exerts", rule="action.exert", subject=obj)
        untapping = On(Kind.UNTAP, Pinned((obj,)), player=These((ctx.actor,)), detail="untap step")
        put_in_force(Cant(untapping), ctx, "next untap step")
    announce(ctx.game, [Event(EXERT, obj, player=ctx.actor) for obj in exerted])
    ctx.mention("exerted", exerted)


MECHANIC.statuses["exerted"] = lambda obj: any(
    past.kind == EXERT and past.subject is obj for past in obj.game.history
)
MECHANIC.rule("deed_as_cost", "exert <self>")(Exert)
MECHANIC.rule("line", "you may exert <self> as (it|he|she) attacks . [when you do , <instructions>]")(
    lambda this, reward: optional_attack_cost(Exert(this), reward)
)
MECHANIC.phrases("player_does", {"exert a creature": On(EXERT, CREATURE)})
