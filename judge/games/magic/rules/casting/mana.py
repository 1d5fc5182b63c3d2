"""Pays a mana cost for a player, or says why it cannot be paid."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from judge.games.magic.model.casting import AnyManaWillDo
from judge.games.magic.model.effects import PayLife
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.casting import convoke, sources, strings
from judge.games.magic.rules.casting.convoke import NO_HELP, Help
from judge.games.magic.rules.casting.payment import Payment, can_spend
from judge.games.magic.rules.casting.price import Bill, Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, matches
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import deprived, refused
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.things import distinct
from judge.record import Message, say


def written(letters: Iterable[str]) -> str:
    return "".join(f"{{{letter}}}" for letter in letters)


def empty_pool(game: State, player: Player, key: str) -> None:
    if player.pool:
        game.log("mana", key, player, rule="mana.empties", mana=written(mana.color for mana in player.pool))
        player.pool = ()


def pay(ctx: Context, price: Price, life: int | None = None, help: Help = NO_HELP) -> None:
    """`life` is how much of it is paid with life, if the player has said."""
    game, player = ctx.game, ctx.actor
    bills = [bill for bill in price.bills() if life in (None, bill.life)]
    if not bills:
        raise Illegal("cost.phyrexian", "cost.phyrexian", life=life, cost=price.written)
    colors = [each.colors for each in help.named]
    bills = [_as_spent(rest, ctx) for bill in bills for rest in bill.after(colors)]
    if not bills:
        cards, rule = [each.card for each in help.named], f"keyword.{help.named[0].how}"
        raise Illegal(("cast.pay", rule), "paying.too_much_help", cards=cards, cost=price.written)
    convoke.use(help.named, ctx)
    game.note(Event(Kind.PAY, ctx.source, player=player, detail=price.written, amount=bills[0].size))
    assumed = game.mana_assumed and (not player.mana_tracked or "mana" in game.waived)
    if assumed:
        strings.spend(ctx, bills[0])
    if assumed or bills[0] == Bill((), 0):
        _pay_life(bills[0], ctx)
        return
    doubts: list[Undecided] = []
    for bill in bills:
        if bill.life and bill.life > player.team.life:
            continue
        for spare in [(), help.spare] if help.spare else [()]:
            if Payment(ctx, bill, price, spare, doubts).make():
                if bill.life and life is None:
                    game.log("assumption", "cost.life_assumed", player, amount=bill.life, card=ctx.source)
                _pay_life(bill, ctx)
                return
    raise doubts[0] if doubts else _shortfall(ctx, price, help, max(bill.life for bill in bills))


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


def _why_not_its_mana(obj: Obj) -> list[Message]:
    """What has taken away one of its mana abilities, or keeps one from being activated."""
    game = obj.game
    abilities = [each for each in obj.base_kit.activated if sources.is_mana_ability(each, game)]
    if lost := [each for each in abilities if each not in obj.kit.activated]:
        return deprived(obj, lost[:1], "target.other_mana")
    reasons = []
    for ability in filter(sources.is_single_use, abilities):
        with game.trial(), suppress(Undecided):
            try:
                sources.use(obj, ability, 0)
            except Illegal as refusal:
                reasons.append(say("paying.source_fails", card=obj, reason=refusal.reason))
    return reasons[:1]


def _shortfall(ctx: Context, price: Price, help: Help, life: int) -> Illegal | Undecided:
    player = ctx.actor
    if ctx.notes.mana_option is None and (source := sources.unexplored(ctx)):
        return Undecided("paying.unexplored", player=player, cost=price.written, card=source)
    everything = sources.ways(ctx)
    filters = (obj for obj, _, _ in sources.options(ctx, single_use=False))
    available = dict.fromkeys((*(ways[0].source for ways in everything), *filters))
    key = "cost.mana_with_pool" if player.pool else "cost.mana" if available else "cost.no_mana"
    pool = written(mana.color for mana in player.pool)
    parts = [say(key, player=player, cost=price.written, sources=available, pool=pool)]
    rules = ["cast.pay", "cost.resources"] if ctx.notes.purpose else ["cost.resources"]
    every_mana = (*player.pool, *(mana for ways in everything for way in ways for mana in way.mana))
    if barred := dict.fromkeys(mana.source for mana in every_mana if not can_spend(mana, ctx)):
        parts.append(say("paying.restricted", sources=barred))
        rules.append("mana.restricted")
    usable = (obj for obj in ctx.game.permanents(player) if not obj.tapped)
    for obj in distinct(list(usable)):
        parts += _why_not_its_mana(obj) if ctx.notes.mana_option is None else []
        if any(sources.is_slowed_by_library(each, ctx.game) for each in obj.kit.activated):
            parts.append(say("paying.no_mana_ability", card=obj))
            rules.append("mana.ability")
    if life > player.team.life:
        parts.append(say("cost.life", player=player, amount=life, life=player.team.life))
        rules.append("cost.life")
    if helpers := help.named or help.spare:
        parts.append(say("paying.help_not_enough", cards=[each.card for each in helpers], how=helpers[0].how))
        rules.append(f"keyword.{helpers[0].how}")
    return refused(tuple(dict.fromkeys(rules)), *parts)
