"""Instructions about players: life, mana, choices, winning and losing."""

from __future__ import annotations

from judge.games.magic.model import effects as e
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import Target
from judge.games.magic.rules.actions import life
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import set_pile, single_out
from judge.games.magic.rules.effects.scope import in_turn, keep_share, tally
from judge.games.magic.rules.evaluate import actors, count, select, value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding, require_payable_with
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.refusals import because, refused
from judge.games.magic.rules.registry import Rules
from judge.record import say

RULES = Rules()


@RULES.effect(e.GainLife, e.LoseLife)
def _change_life(effect: e.GainLife | e.LoseLife, ctx: Context) -> None:
    sign = 1 if isinstance(effect, e.GainLife) else -1
    amounts = [(player, count(effect.amount, ctx)) for player in actors(effect.by, ctx)]
    for player, _ in amounts if ctx.notes.purpose and sign > 0 else ():  # As a cost (rule 119.7).
        if barred := forbidding(ctx.game, Event(Kind.GAIN_LIFE, player=player)):
            ctx.require(False, "effect.cant", source=barred.source, what="gain_life")
    ctx.result = life.change_together(ctx.game, {player: sign * amount for player, amount in amounts})
    if sign < 0:
        tally("life lost", ctx.result, ctx)


@RULES.effect(e.PayLife)
def _pay_life(effect: e.PayLife, ctx: Context) -> None:
    player, amount = ctx.actor, count(effect.amount, ctx)
    barred = forbidding(ctx.game, Event(Kind.LOSE_LIFE, player=player))
    if barred and amount and ctx.paying:
        rules = ("cost.resources", "cast.pay", "cost.life_barred")
        said = say("cost.life_barred", player=player, amount=amount, source=barred.source)
        raise refused(rules, said, *because(barred))
    able = player.team.life >= amount and not barred
    ctx.require(able or not amount, "cost.life", amount=amount, life=player.team.life)  # 119.4
    if amount:
        require_payable_with(None, ctx)
    ctx.done = able or not amount
    ctx.result = life.gain_or_lose(ctx.game, player, -amount, "effect.pay_life") if ctx.done else 0
    if not ctx.paying:
        tally("life lost", ctx.result, ctx)


@RULES.effect(e.LoseGame, e.WinGame)
def _end_game(effect: e.LoseGame | e.WinGame, ctx: Context) -> None:
    game, kind = ctx.game, Kind.WIN if isinstance(effect, e.WinGame) else Kind.LOSE
    named = actors(effect.by, ctx)
    affected = [player for player in named if life.propose_for_team(game, Event(kind, player=player))]
    if affected:
        game.log("game", f"state.{kind}_by_effect", players=affected, source=ctx.source)
        life.lose_game(game, affected if kind == Kind.LOSE else game.opponents(affected[0]))


@RULES.effect(e.Choose)
def _choose(effect: e.Choose, ctx: Context) -> None:
    chosen: list[Thing] = []
    for player in in_turn(effect.by, ctx):
        own = select(effect.what, ctx)
        keep_share(own, ctx)
        if isinstance(effect.what, Target) and effect.what.count != 1:
            set_pile((thing for thing in own if isinstance(thing, Obj)), ctx)
        else:
            single_out(own, ctx)
        if own and not isinstance(effect.what, Target):
            ctx.game.log("choice", "effect.chooses", player, what=own)
        chosen += own
    ctx.mentioned["chosen"] = ()
    ctx.mention("chosen", chosen)


@RULES.effect(e.SetLife)
def _set_life(effect: e.SetLife, ctx: Context) -> None:
    for player, total in [(player, value(effect.amount, ctx)) for player in actors(effect.by, ctx)]:
        life.gain_or_lose(ctx.game, player, total - player.team.life)  # 119.5
