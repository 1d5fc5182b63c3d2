"""Exchanges of life totals and of control (rule 701.12)."""

from __future__ import annotations

from judge.games.magic.model.continuous import Control, Modify, SetPT
from judge.games.magic.model.effects import ExchangeControl, ExchangeLife, ExchangeLifeWithStat
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions import life
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, permanents, players
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.registry import Rules

RULES = Rules()


@RULES.effect(ExchangeLife)
def _exchange_life(effect: ExchangeLife, ctx: Context) -> None:
    pair = players(effect.players, ctx)
    changes = {one: other.team.life - one.team.life for one, other in zip(pair, pair[::-1], strict=True)}
    held = any(_life_is_held(player, change, ctx) for player, change in changes.items())
    if _takes_place(len(pair) == 2 and not held, ctx):
        life.change_together(ctx.game, changes)


def _takes_place(whole: bool, ctx: Context) -> bool:
    """An exchange is made in full or not at all (rule 701.12a)."""
    if not whole:
        ctx.game.log("rule", "instruction.no_exchange", rule="exchange")
    ctx.done = whole
    return whole


def _life_is_held(player: Player, change: int, ctx: Context) -> bool:
    """Rules 119.7 and 119.8."""
    kind = Kind.GAIN_LIFE if change > 0 else Kind.LOSE_LIFE
    return change != 0 and life.forbidding_team(ctx.game, Event(kind, player=player)) is not None


@RULES.effect(ExchangeControl)
def _exchange_control(effect: ExchangeControl, ctx: Context) -> None:
    pair = permanents(effect.what, ctx)
    given = Apply(Modify(That("given"), (Control(That("taker")),)), "forever")
    if _takes_place(len(pair) == 2 and pair[0].controller is not pair[1].controller, ctx):
        for obj, taker in zip(pair, [obj.controller for obj in pair[::-1]], strict=True):
            execute(given, ctx.fork(given=obj, taker=taker))


@RULES.effect(ExchangeLifeWithStat)
def _exchange_life_with_stat(effect: ExchangeLifeWithStat, ctx: Context) -> None:  # 701.12g
    creatures = [obj for obj in permanents(effect.creature, ctx) if obj.is_a("Creature")]
    for player, creature in zip(players(effect.player, ctx), creatures, strict=False):
        total = player.team.life
        change = stat_of(effect.stat, creature) - total
        if not _life_is_held(player, change, ctx):
            size = SetPT(total, None) if effect.stat == "power" else SetPT(None, total)
            life.gain_or_lose(ctx.game, player, change)
            execute(Apply(Modify(effect.creature, (size,)), "forever"), ctx)
            return
    _takes_place(False, ctx)
