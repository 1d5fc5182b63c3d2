"""Incubate (rule 701.53)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.predefined_tokens import artifact_token
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.card import Card, token
from judge.games.magic.model.effects import PayMana, Transform
from judge.games.magic.model.flow import Repeat
from judge.games.magic.model.refs import ACTOR, THIS
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count
from judge.games.magic.rules.keyword_actions import begin

MECHANIC = Mechanic({"action.incubate": ("701.53a", None)})


class Incubate(Effect, frozen=True):
    count: Amount
    by: Ref = ACTOR


def incubator() -> Card:
    front = artifact_token("Incubator", (PayMana("{2}"),), Transform(THIS))
    return Card((front, token("Artifact Creature — Phyrexian", pt=(0, 0))), "transform")


@MECHANIC.effect(Incubate)
def _incubate(effect: Incubate, ctx: Context) -> None:
    game = ctx.game
    for player in actors(effect.by, ctx):
        begin("incubate", player, ctx)
        moves = zones.token_moves(game, incubator(), player, 1)
        for move in moves:
            move.counters = (("+1/+1", count(effect.count, ctx)),)
        zones.enter_as_tokens(game, moves)


MECHANIC.rule("action", "incubate[s] <count> [<how_often>]")(
    lambda count, times: Repeat(times, Incubate(count)) if times else Incubate(count)
)
