"""Lasting rules that begin with a player's next turn."""

from __future__ import annotations

from judge.games.magic.model.continuous import InNextTurn
from judge.games.magic.rules.evaluate import execute, recall
from judge.games.magic.rules.state import State
from judge.games.magic.rules.turn import TURN_ACTIONS


def _begin(game: State) -> None:
    for waiting in game.effects:
        rule, ctx = waiting.effect, waiting.context
        if (
            isinstance(rule, InNextTurn)
            and waiting.created_in < game.turn
            and game.active in recall(rule.player, ctx)
        ):
            game.effects = tuple(each for each in game.effects if each is not waiting)
            execute(rule.effect, ctx.fork())


for _step in ("untap", "upkeep", "draw", "precombat_main"):  # Whichever is not skipped.
    TURN_ACTIONS[_step].append(_begin)
