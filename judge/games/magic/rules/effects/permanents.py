"""Instructions about permanents: damage, tapping, attachments, combat."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.model import effects as e
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import ForEach, Together
from judge.games.magic.model.piles import is_whole
from judge.games.magic.model.refs import THIS, Role, Target, That
from judge.games.magic.rules.actions import damage
from judge.games.magic.rules.actions import permanents as act
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.making import create_together
from judge.games.magic.rules.effects.scope import tally
from judge.games.magic.rules.evaluate import count, inspect, permanents, recall, select
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import waived
from judge.games.magic.rules.layers.timestamps import stamp_together
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal

RULES = Rules()


def share_of(amount: Amount, divided: bool, ref: Ref, thing: Thing, ctx: Context) -> int:
    if divided and isinstance(ref, Target):
        return ctx.shares[ref.slot, thing]
    return count(amount, ctx if ctx.mentioned.get("each") else ctx.fork(each=thing))


@RULES.effect(e.Damage)
def _damage(effect: e.Damage, ctx: Context) -> None:
    _deal([(effect, ctx)], ctx)


@RULES.effect(Together)
def _together(effect: Together, ctx: Context) -> None:
    parts = [part for each in effect.effects for part in _unrolled(each, ctx)]
    if creates := [(each, own) for each, own in parts if isinstance(each, e.Create)]:
        create_together(creates, ctx)
    else:
        _deal(parts, ctx)


def _unrolled(effect: Effect, ctx: Context) -> list[tuple[Effect, Context]]:
    if not isinstance(effect, ForEach):
        return [(effect, ctx)]
    things = (select if isinstance(effect.effect, e.Damage) else recall)(effect.ref, ctx)
    return [(effect.effect, ctx.fork(each=each)) for each in things]


def _deal(parts: Sequence[tuple[Effect, Context]], ctx: Context) -> None:
    hits = [hit for part in parts for hit in _hits(*part)]
    room = {hit.subject: _lethal(hit) for hit in hits}
    dealt = damage.deal(ctx.game, hits)
    for thing, lethal in room.items():  # 120.10
        taken = sum(each.amount for each in dealt if each.subject is thing)
        tally("excess damage", 0 if lethal is None else max(0, taken - lethal), ctx)
    ctx.mention("damaged", (each.subject for each in dealt if each.subject))
    tally("damage dealt", sum(each.amount for each in dealt), ctx)
    ctx.done = True  # Even if it was prevented (rule 118.12).


def _hits(effect: Effect, ctx: Context) -> list[Event]:
    assert isinstance(effect, e.Damage)
    sources = [thing for thing in inspect(effect.source, ctx) if isinstance(thing, Obj)]
    recipients = select(effect.to, ctx)
    hits = [
        damage.hit(source, thing, share_of(effect.amount, effect.divided, effect.to, thing, ctx))
        for source in sources
        for thing in recipients
    ]
    return [part for hit in hits for part in _spilled(hit)] if effect.spills else hits


def _lethal(hit: Event) -> int | None:
    """How much damage the recipient has room for before any is excess."""
    obj = hit.subject
    if not isinstance(obj, Obj):
        return None
    limits = [obj.counters.get("loyalty", 0)] if obj.is_a("Planeswalker") else []
    limits += [obj.counters.get("defense", 0)] if obj.is_a("Battle") else []
    if obj.is_a("Creature"):
        left = max(0, (obj.traits.toughness or 0) - obj.damage)
        limits.append(min(left, 1) if hit.source.has("deathtouch") else left)
    return min(limits, default=None)


def _spilled(hit: Event) -> list[Event]:
    lethal = _lethal(hit)
    if lethal is None or hit.amount <= lethal:
        return [hit]
    return [replace(hit, amount=lethal), replace(hit, subject=hit.player, amount=hit.amount - lethal)]


@RULES.effect(e.Fight)
def _fight(effect: e.Fight, ctx: Context) -> None:
    pair = permanents(effect.first, ctx)
    if effect.second:
        sides = (pair, permanents(effect.second, ctx))
        pair = [obj for side in sides for obj in ctx.only_one("instruction.which_fights", side)]
    ctx.done = len(pair) == 2 and all(obj.is_a("Creature") for obj in pair)  # 701.14b
    if not ctx.done:
        ctx.game.log("rule", "not_done.no_fight", rule="fight")
    else:
        hits = [damage.hit(one, other, one.traits.power or 0) for one, other in (pair, pair[::-1])]
        damage.deal(ctx.game, hits)


@RULES.effect(e.Tap, e.Untap)
def _tap(effect: e.Tap | e.Untap, ctx: Context) -> None:
    tapping = isinstance(effect, e.Tap)
    ctx.notes.verb = "tap" if tapping else "untap"
    chosen = permanents(effect.what, ctx)
    ctx.notes.verb = "choose"
    ctx.require(chosen or not isinstance(effect.what, That | Role), "cost.gone", card=ctx.source)
    already = [obj for obj in chosen if obj.tapped == tapping]
    if already and not isinstance(effect.what, Target) and not is_whole(effect.what):
        ctx.require(False, "cost.already_tapped" if tapping else "cost.not_tapped", card=already[0])
    elif already and tapping:
        ctx.game.log("effect", "effect.already_tapped", cards=already)
    ctx.mention("tapped", act.set_tapped(ctx.game, chosen, tapping, by=ctx.actor))


@RULES.effect(e.TapSymbol)
def _tap_symbol(effect: e.TapSymbol, ctx: Context) -> None:
    obj = ctx.source
    if obj.tapped != effect.untap:
        rules = ("cost.untap" if effect.untap else "cost.tap", "cost.resources")
        raise Illegal(rules, "cost.not_tapped" if effect.untap else "cost.already_tapped", card=obj)
    sick = obj.summoning_sick and obj.is_a("Creature") and not obj.has("haste")
    if sick and not waived(ctx.game, Event(Kind.ACTIVATE, obj, player=ctx.controller), "summoning sickness"):
        rules = ("summoning_sick", "activate.sick")
        raise Illegal(rules, "cost.summoning_sick", card=obj, player=obj.controller)
    if ctx.notes.mana_option is None:
        ctx.game.log("cost", "cost.untaps" if effect.untap else "cost.taps", card=obj)
    act.set_tapped(ctx.game, [obj], not effect.untap, "quietly")


@RULES.effect(e.Attach)
def _attach(effect: e.Attach, ctx: Context) -> None:
    hosts, worn = ctx.only_one("instruction.which_host", select(effect.to, ctx)), permanents(effect.what, ctx)
    attached = [obj for obj in worn for host in hosts if act.attach(ctx.game, obj, host)]
    stamp_together(ctx.game, attached)  # 613.7m
    ctx.mention("attached", attached)


@RULES.effect(e.Transform)
def _transform(effect: e.Transform, ctx: Context) -> None:
    chosen = permanents(effect.what, ctx)
    since = ctx.item and ctx.source.transformed_at > (ctx.notes.set_up_at or ctx.item.key)
    if effect.what == THIS and since and ctx.game.edition != "2014":
        ctx.game.log("rule", "not_done.transformed_already", rule="transform.already", card=ctx.source)
        chosen = []
    turned = [obj for obj in chosen if act.transform(ctx.game, obj)]
    stamp_together(ctx.game, turned)  # 613.7m
    ctx.mention("transformed", turned)


@RULES.effect(e.RemoveFromCombat)
def _remove_from_combat(effect: e.RemoveFromCombat, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        act.remove_from_combat(obj)
        ctx.game.log("effect", "combat.removed", rule="combat.removed", card=obj)


@RULES.effect(e.BecomeBlocked)
def _become_blocked(effect: e.BecomeBlocked, ctx: Context) -> None:
    attackers = [obj for obj in permanents(effect.what, ctx) if obj.attacking and not obj.blocked]
    for obj in attackers:
        obj.blocked = True
        ctx.game.log("effect", "combat.becomes_blocked", rule="block.blocked", card=obj)
    announce(ctx.game, [Event(Kind.BLOCKED, obj, player=obj.controller) for obj in attackers])


@RULES.effect(e.Heal)
def _heal(effect: e.Heal, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if obj.damage:
            ctx.game.log("effect", "instruction.healed", card=obj)
        obj.damage, obj.deathtouched = 0, False
