"""Exert (rule 701.43). The untap step passes over what was exerted."""

from __future__ import annotations

from judge.games.magic.model.effects import Exert
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.triggers import announce

RULES = Rules()


@RULES.effect(Exert)
def _exert(effect: Exert, ctx: Context) -> None:
    exerted = permanents(effect.what, ctx)
    ctx.require(exerted, "cost.gone", card=ctx.source)
    for obj in exerted:
        ctx.game.log("effect", "instruction.exert", rule="action.exert", subject=obj)
        obj.exerted_by |= {ctx.actor}
    announce(ctx.game, [Event(Kind.EXERT, obj, player=ctx.actor) for obj in exerted])
    ctx.mention("exerted", exerted)


RULES.statuses["exerted"] = lambda obj: any(
    past.kind == Kind.EXERT and past.subject is obj for past in obj.game.history
)
