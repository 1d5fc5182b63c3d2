"""Cards that are set apart: revealed from a library one by one, shuffled in, or exiled for a while."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.model.piles import PILE, Dig, Exiled, ExileUntil, Rest, ShuffleIn
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import carry_out, gathered, set_pile
from judge.games.magic.rules.effects.scope import in_turn, keep_share
from judge.games.magic.rules.evaluate import count, fits, permanents, players, recall
from judge.games.magic.rules.evaluate.refs import exiled_with, top_of
from judge.games.magic.rules.links import link_exiled
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.registry import Rules

RULES = Rules()


@RULES.ref(Rest)
def _rest(ref: Rest, ctx: Context) -> Sequence[Thing]:
    taken = set(ctx.mentioned.get("singled out", ()))
    cards = (card for card in recall(PILE, ctx) if isinstance(card, Obj))
    return [card for card in cards if not card.gone and card not in taken]


@RULES.ref(Exiled)
def _exiled(ref: Exiled, ctx: Context) -> Sequence[Thing]:
    return ctx.mentioned["exiled"] if "exiled" in ctx.mentioned else exiled_with(ctx)


@RULES.effect(Dig)
def _dig(effect: Dig, ctx: Context) -> None:
    game = ctx.game
    turned: list[Obj] = []
    found: list[Obj] = []
    for player in in_turn(effect.by, ctx):
        wanted = len(found) + count(effect.count, ctx)
        own: list[Obj] = []
        for card in player.library:
            if len(found) >= wanted:
                break
            own.append(card)
            if fits(effect.filter, card, ctx):
                found.append(card)
        top_of(game, player, len(own))
        keep_share(own, ctx)
        turned += own
        if own and not effect.exiling:
            game.log("effect", "move.revealed", player, cards=own)
    if effect.exiling:  # One at a time.
        moves = [zones.going(card, "exile", card.owner, cause=ctx.item) for card in turned]
        turned = [new for move in moves for new in carry_out([move], "exiled", ctx, "exile")]
        link_exiled(turned, ctx)
    else:
        ctx.mention("revealed", turned)
        ctx.mentioned["last revealed"] = tuple(turned)
    set_pile(turned, ctx)
    ctx.mentioned["found"] = ()
    ctx.mention("found", found)


@RULES.effect(ShuffleIn)
def _shuffle_in(effect: ShuffleIn, ctx: Context) -> None:
    game = ctx.game
    chosen = gathered(effect.what, effect.by, "library", ctx)
    moves = [
        zones.going(obj, "library", by, cause=ctx.item) for obj, by in chosen.items() if obj.zone != "library"
    ]
    carry_out(moves, "moved", ctx, "library", quietly=True)
    shuffling = {obj.owner for obj in chosen} | set(players(effect.by, ctx) if effect.own else ())
    for player in game.in_order():
        if cards := [obj for obj in ctx.mentioned["result"] if isinstance(obj, Obj) and obj.owner is player]:
            game.log("move", "instruction.shuffled_in", player, cards=cards)
        if player in shuffling:
            zones.shuffle(game, player)
    ctx.done = bool(chosen)


@RULES.effect(ExileUntil)
def _exile_until(effect: ExileUntil, ctx: Context) -> None:
    jailers = permanents(effect.jailer, ctx)
    if not jailers:  # 610.3a, 610.3b
        ctx.game.log("rule", "instruction.jailer_gone", rule="exile.until", card=ctx.source)
        ctx.mention("exiled", ())
        return
    chosen = gathered(effect.what, effect.by, "exile", ctx)
    moves = [zones.going(obj, "exile", by, cause=ctx.item) for obj, by in chosen.items()]
    link_exiled(carry_out(moves, "exiled", ctx, "exile"), ctx)
    held = tuple((obj.became, obj.zone) for obj in chosen if obj.became and obj.became.zone == "exile")
    held += tuple((other, zone) for card, zone in held for other in card.came_with)  # 730.3c
    jailer = jailers[0]
    jailer.holds = (*(jailer.holds or ()), *held)
    if jailer.gone:
        zones.release(ctx.game, [jailer])
