"""Instructions that set, swap or carry over life totals, control and counters."""

from __future__ import annotations

from judge.games.magic.model import exchanges as x
from judge.games.magic.model.continuous import Control, Modify, SetPT
from judge.games.magic.model.effects import Fight
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions import life
from judge.games.magic.rules.actions.permanents import counters_on, put_counters, remove_counters
from judge.games.magic.rules.citations import RULES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.scope import tally
from judge.games.magic.rules.evaluate import (
    EFFECTS,
    actors,
    count,
    execute,
    inspect,
    permanents,
    players,
    select,
    value,
)
from judge.games.magic.rules.evaluate.amounts import stat_of
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.objects import Player
from judge.kernel.things import Word

RULES["exchange"] = ("701.12a", "701.8a")


@EFFECTS.case(x.SetLife)
def _set_life(effect: x.SetLife, ctx: Context) -> None:
    for player, total in [(player, value(effect.amount, ctx)) for player in actors(effect.by, ctx)]:
        life.gain_or_lose(ctx.game, player, total - player.team.life)  # 119.5


@EFFECTS.case(x.ExchangeLife)
def _exchange_life(effect: x.ExchangeLife, ctx: Context) -> None:
    pair = players(effect.players, ctx)
    changes = {one: other.team.life - one.team.life for one, other in zip(pair, pair[::-1], strict=True)}
    ctx.done = len(pair) == 2 and not any(
        _life_is_held(player, change, ctx) for player, change in changes.items()
    )
    if not ctx.done:
        ctx.game.log("rule", "instruction.no_exchange", rule="exchange")
        return
    for player, change in changes.items():
        life.gain_or_lose(ctx.game, player, change)


def _life_is_held(player: Player, change: int, ctx: Context) -> bool:
    """Rules 119.7 and 119.8."""
    kind = "gain_life" if change > 0 else "lose_life"
    return change != 0 and forbidding(ctx.game, Happening(kind, player=player)) is not None


@EFFECTS.case(x.ExchangeControl)
def _exchange_control(effect: x.ExchangeControl, ctx: Context) -> None:
    pair = permanents(effect.what, ctx)
    ctx.done = len(pair) == 2 and pair[0].controller is not pair[1].controller
    if not ctx.done:
        ctx.game.log("rule", "instruction.no_exchange", rule="exchange")
        return
    given = Apply(Modify(That("given"), (Control(That("taker")),)), "forever")
    for obj, taker in zip(pair, [obj.controller for obj in pair[::-1]], strict=True):
        execute(given, ctx.fork(given=obj, taker=taker))


@EFFECTS.case(x.ClearCounters)
def _clear(effect: x.ClearCounters, ctx: Context) -> None:
    removed = sum(
        remove_counters(ctx.game, thing, kind, number)
        for thing in select(effect.on, ctx)
        for kind, number in thing.counters.items()
        if effect.kind in (None, kind)
    )
    tally("counters removed", removed, ctx)
    ctx.done = removed > 0


@EFFECTS.case(x.DoubleCounters)
def _double(effect: x.DoubleCounters, ctx: Context) -> None:
    for obj in permanents(effect.on, ctx):
        for kind, number in obj.counters.items():
            if effect.kind in (None, kind):
                put_counters(ctx.game, obj, kind, number, ctx.actor)


@EFFECTS.case(x.MoveCounters)
def _move(effect: x.MoveCounters, ctx: Context) -> None:
    """Nothing moves unless it can be both taken off and put on (rule 122.5)."""
    game = ctx.game
    ctx.done = False
    for origin, to in zip(permanents(effect.origin, ctx), permanents(effect.to, ctx), strict=False):
        kinds = [
            Word(kind)
            for kind in origin.counters
            if effect.kind in (None, kind)
            and origin is not to
            and not forbidding(game, Happening("counters", to, player=ctx.actor, detail=kind))
        ]
        if effect.count is not None:
            kinds = game.chooser.pick(ctx.question("instruction.which_counter"), kinds)
        for kind in (each.word for each in kinds):
            number = counters_on(origin, kind) if effect.count is None else count(effect.count, ctx)
            if effect.up_to:
                number = game.chooser.number(ctx.question("instruction.how_many_of", kind=kind), 0, number)
            moved = remove_counters(game, origin, kind, number)
            put_counters(game, to, kind, moved, ctx.actor)
            ctx.done = ctx.done or moved > 0


@EFFECTS.case(x.CopyCounters)
def _copy(effect: x.CopyCounters, ctx: Context) -> None:
    for origin in inspect(effect.origin, ctx):
        for obj in permanents(effect.to, ctx):
            for kind, number in origin.counters.items():
                put_counters(ctx.game, obj, kind, number, ctx.actor)


@EFFECTS.case(x.RemoveAnyCounters)
def _remove_any(effect: x.RemoveAnyCounters, ctx: Context) -> None:
    game, removed = ctx.game, 0
    for thing in select(effect.on, ctx):
        wanted, there = count(effect.count, ctx), sum(thing.counters.values())
        ctx.require(effect.up_to or there >= wanted, "instruction.too_few_counters", on=thing)
        wanted = min(wanted, there)
        if effect.up_to:
            wanted = game.chooser.number(ctx.question("instruction.how_many_counters"), 0, wanted)
        kinds = dict(thing.counters)
        for kind, number in kinds.items():
            there -= number
            question = ctx.question("instruction.how_many_of", kind=kind)
            taken = game.chooser.number(question, max(0, wanted - there), min(wanted, number))
            removed += remove_counters(game, thing, kind, taken)
            wanted -= taken
    tally("counters removed", removed, ctx)
    ctx.done = removed > 0


@EFFECTS.case(x.ExchangeLifeWithStat)
def _exchange_life_with_stat(effect: x.ExchangeLifeWithStat, ctx: Context) -> None:  # 701.12g
    creatures = [obj for obj in permanents(effect.creature, ctx) if obj.is_a("Creature")]
    for player, creature in zip(players(effect.player, ctx), creatures, strict=False):
        total = player.team.life
        change = stat_of(effect.stat, creature) - total
        if not _life_is_held(player, change, ctx):
            size = SetPT(total, None) if effect.stat == "power" else SetPT(None, total)
            life.gain_or_lose(ctx.game, player, change)
            execute(Apply(Modify(effect.creature, (size,)), "forever"), ctx)
            return
    ctx.game.log("rule", "instruction.no_exchange", rule="exchange")
    ctx.done = False


@EFFECTS.case(x.FightEachOther)
def _fight_each_other(effect: x.FightEachOther, ctx: Context) -> None:
    pair = permanents(effect.creatures, ctx)
    ctx.done = len(pair) == 2
    if ctx.done:
        execute(Fight(That("one"), That("another")), ctx.fork(one=pair[0], another=pair[1]))
