"""Airbend (rule 701.65)."""

from __future__ import annotations

from judge.games.magic.mechanics.definitions import castable_from_exile
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.effects import Move, PayMana
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import objects, perform
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"action.airbend": ("701.65a", None)})
AIRBEND = MECHANIC.event("airbend", cause="airbend.cause")
_FOR_TWO = AlternativeCost("airbend", (PayMana("{2}"),), zone="exile")


class Airbend(Effect, frozen=True):
    what: Ref


MECHANIC.rule("action", "airbend <objects>")(Airbend)
MECHANIC.phrases("player_does", {"airbend": On(AIRBEND)})


@MECHANIC.effect(Airbend)
def _airbend(effect: Airbend, ctx: Context) -> None:
    perform(Move(effect.what, "exile"), ctx)
    exiled = objects(That("result"), ctx)
    if cards := [obj for obj in exiled if not (obj.token or obj.is_copy)]:
        castable_from_exile(cards, _FOR_TWO, ctx)
        ctx.game.log("effect", "airbend.waits", rule="action.airbend", cards=cards)
    if exiled:
        announce(ctx.game, [Event(AIRBEND, player=ctx.actor)])
