"""Investigate (rule 701.16)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.predefined_tokens import predefined
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.card import Card
from judge.games.magic.model.events import On
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.keyword_actions import begin
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"action.investigate": ("701.16a", None)})
INVESTIGATE = MECHANIC.event("investigate", cause="investigate.cause")


class Investigate(Effect, frozen=True):
    times: Amount = 1
    by: Ref = ACTOR


@MECHANIC.effect(Investigate)
def _investigate(effect: Investigate, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        for _ in range(count(effect.times, ctx)):
            begin(INVESTIGATE, player, ctx)
            zones.create_tokens(ctx.game, Card((predefined("Clue"),)), player, 1)
            announce(ctx.game, [Event(INVESTIGATE, player=player)])


MECHANIC.rule("action", "investigate[s] [<how_often>]")(lambda times: Investigate(times or 1))
MECHANIC.rule("action", "investigate[s] [once] <for_each>")(Investigate)


MECHANIC.phrases("player_does", {"investigate": On(INVESTIGATE)})
