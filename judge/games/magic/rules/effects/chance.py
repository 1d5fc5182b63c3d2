"""Coin flips (rule 705) and dice (rule 706). How they come up is asked, like a choice."""

from __future__ import annotations

from judge.games.magic.model.chance import ROLLED, FlipCoin, RollDie, WonFlip
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors
from judge.games.magic.rules.registry import Rules
from judge.kernel.things import Word
from judge.record import say

RULES = Rules()


@RULES.effect(FlipCoin)
def _flip(effect: FlipCoin, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        outcomes = [
            Word("win", say("instruction.win"), ["won"]),
            Word("lose", say("instruction.lose"), ["lost"]),
        ]
        outcome = ctx.game.chooser.pick(ctx.question("instruction.flip"), outcomes)[0].word
        ctx.notes.won_flip = outcome == "win"
        ctx.game.log("effect", f"instruction.flip_{outcome}", player)


@RULES.condition(WonFlip)
def _won(condition: WonFlip, ctx: Context) -> bool:
    return ctx.notes.won_flip == (not condition.lost)


@RULES.effect(RollDie)
def _roll(effect: RollDie, ctx: Context) -> None:
    written, ctx.notes.die_result = ctx.notes.die_result or "", None
    if written in map(str, range(1, effect.sides + 1)):
        result = int(written)
    else:
        result = ctx.game.chooser.number(
            ctx.question("instruction.roll", sides=effect.sides), 1, effect.sides
        )
    ctx.note_tally(ROLLED.name, result)
    ctx.game.log("effect", "instruction.rolled", ctx.actor, sides=effect.sides, result=result)
