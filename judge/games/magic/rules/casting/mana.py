"""Pays a mana cost for a player, or says why it cannot be paid."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from judge.games.magic.model.casting import AnyManaWillDo
from judge.games.magic.model.effects import PayLife
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.casting import bulk, convoke, strings
from judge.games.magic.rules.casting.convoke import NO_HELP, Help
from judge.games.magic.rules.casting.payment import Payment
from judge.games.magic.rules.casting.price import Bill, Price
from judge.games.magic.rules.casting.price import written as written
from judge.games.magic.rules.casting.shortfall import shortfall
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, matches
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import lines_of, refused
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.record import say


def empty_pool(game: State, player: Player, key: str, rule: str = "") -> None:
    if player.pool:
        game.log("mana", key, player, rule=rule, mana=bulk.written(player.pool))
        player.pool = ()


def pay(
    ctx: Context, price: Price, life: int | None = None, help: Help = NO_HELP, spared: Sequence[Obj] = ()
) -> None:
    """`life` is how much of it is paid with life, if the player has said. The `spared` make no mana."""
    game, player = ctx.game, ctx.actor
    bills = [bill for bill in price.bills() if life in (None, bill.life)]
    if not bills:
        raise Illegal("cost.phyrexian", "cost.phyrexian", life=life, cost=price.written)
    colors = [each.colors for each in help.named]
    bills = [_as_spent(rest, ctx) for bill in bills for rest in bill.after(colors)]
    if not bills:
        cards, rule = [each.card for each in help.named], f"keyword.{help.named[0].how}"
        key = "paying.too_many_helpers" if len(cards) > price.size else "paying.too_much_help"
        raise Illegal(("cast.pay", rule), key, cards=cards, cost=price.written, count=price.size)
    convoke.use(help.named, ctx)
    game.note(Event(Kind.PAY, ctx.source, player=player, detail=price.written, amount=bills[0].size))
    assumed = game.mana_assumed and (not player.mana_tracked or "mana" in game.waived)
    if assumed:
        strings.spend(ctx, bills[0])
    if assumed or bills[0] == Bill((), 0):
        _pay_life(bills[0], ctx)
        return
    if life and life > player.team.life:
        facts = {"player": player, "amount": life, "life": player.team.life}
        raise Illegal(("cast.pay", "cost.resources", "cost.life"), "cost.life", **facts)
    doubts: list[Undecided] = []
    present = [obj for obj in spared if not obj.gone]
    for bill in bills:
        if bill.life and bill.life > player.team.life:
            continue
        for spare in [(), help.spare] if help.spare else [()]:
            payment = partial(Payment, ctx, price=price, spare=spare, doubts=doubts, spared=spared)
            if bulk.pay(ctx, bill, payment):
                if any(obj.gone for obj in present):  # The judge chose it for another source's sacrifice.
                    raise Undecided("doubt.mana_too_involved", player=player, cost=price.written)
                if bill.life and life is None:
                    game.log("assumption", "cost.life_assumed", player, amount=bill.life, card=ctx.source)
                _pay_life(bill, ctx)
                return
    if doubts or life != 0 or "/P" not in price.written:
        raise doubts[0] if doubts else shortfall(ctx, price, bills, help, spared)
    refusal = shortfall(ctx, Price.of(price.written.replace("/P", "")), bills, help, spared)
    if isinstance(refusal, Undecided):
        raise refusal
    declined = say("paying.life_declined", player=player, cost=price.written)
    raise refused(refusal.rules, declined, refusal.reason, *lines_of(refusal), "mana.phyrexian")


def _pay_life(bill: Bill, ctx: Context) -> None:
    ctx.notes.life_for_mana = bill.life
    execute(PayLife(bill.life), ctx)


def _as_spent(bill: Bill, ctx: Context) -> Bill:
    purpose = ctx.notes.purpose
    for each in active(ctx.game, AnyManaWillDo):
        on, theirs = each.effect.on, each.effect.everyone or each.context.controller is ctx.actor
        if (purpose and matches(on, purpose, each.context)) if on else theirs:
            bill = bill.loosened(each.effect.any_type)
    return bill
