"""What lasting rules about players need of the engine."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.continuous import FirstDrawIsDue, Unenchantable
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.evaluate.core import CONDITIONS, recall
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import DOOMS


@CONDITIONS.case(FirstDrawIsDue)
def _first_draw_is_due(condition: FirstDrawIsDue, ctx: Context) -> bool:
    game = ctx.game
    if game.step != "draw" or game.active not in recall(condition.player, ctx):
        return False
    for past in reversed(game.history):
        if past.kind == "step":
            break
        if past.kind == "draw" and past.player is game.active:
            return False
    return True


@DOOMS.append
def _auras_on_the_protected(game: State) -> Iterator[Obj]:
    for each in active(game, Unenchantable):
        for player in recall(each.effect.player, each.context):
            for aura in game.attachments(player):
                if not fits(each.effect.auras, aura, each.context):
                    continue
                game.log("state", "limit.aura_falls_off", rule="state.aura", card=aura, protected=player)
                yield aura
