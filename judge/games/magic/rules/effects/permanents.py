"""Instructions about permanents: damage, tapping, counters, tokens, attachments, combat."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.model import effects as e
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.combat import Despite
from judge.games.magic.model.flow import ForEach
from judge.games.magic.model.piles import is_whole
from judge.games.magic.model.refs import THIS, Role, Target, That
from judge.games.magic.model.scope import Together
from judge.games.magic.rules.actions import damage
from judge.games.magic.rules.actions import permanents as act
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.making import create_together
from judge.games.magic.rules.effects.scope import tally
from judge.games.magic.rules.evaluate import EFFECTS, count, inspect, matches, permanents, select
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import active, forbidding
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.replacement import no_effect
from judge.games.magic.rules.triggers import announce
from judge.kernel.errors import Illegal


def _share(amount: Amount, divided: bool, ref: Ref, thing: Thing, ctx: Context) -> int:
    if divided and isinstance(ref, Target):
        return ctx.shares[ref.slot, thing]
    return count(amount, ctx if ctx.mentioned.get("each") else ctx.fork(each=thing))


@EFFECTS.case(e.Damage)
def _damage(effect: e.Damage, ctx: Context) -> None:
    _deal([effect], ctx)


@EFFECTS.case(Together)
def _together(effect: Together, ctx: Context) -> None:
    if creates := [each for each in effect.effects if isinstance(each, e.Create)]:
        create_together(creates, ctx)
    else:
        _deal(effect.effects, ctx)


def _deal(effects: Sequence[Effect], ctx: Context) -> None:
    hits = [hit for effect in effects for hit in _hits(effect, ctx)]
    room = {hit.subject: _lethal(hit) for hit in hits}
    dealt = damage.deal(ctx.game, hits)
    for thing, lethal in room.items():  # 120.10
        taken = sum(each.amount for each in dealt if each.subject is thing)
        tally("excess damage", 0 if lethal is None else max(0, taken - lethal), ctx)
    ctx.mention("damaged", (each.subject for each in dealt if each.subject))
    tally("damage dealt", sum(each.amount for each in dealt), ctx)
    ctx.done = True  # Even if it was prevented (rule 118.12).


def _hits(effect: Effect, ctx: Context) -> list[Happening]:
    if isinstance(effect, ForEach):
        return [hit for each in select(effect.ref, ctx) for hit in _hits(effect.effect, ctx.fork(each=each))]
    assert isinstance(effect, e.Damage)
    sources = [thing for thing in inspect(effect.source, ctx) if isinstance(thing, Obj)]
    recipients = select(effect.to, ctx)
    hits = [
        damage.hit(source, thing, _share(effect.amount, effect.divided, effect.to, thing, ctx))
        for source in sources
        for thing in recipients
    ]
    return [part for hit in hits for part in _spilled(hit)] if effect.spills else hits


def _lethal(hit: Happening) -> int | None:
    """How much damage the recipient has room for before any is excess."""
    obj, source = hit.subject, hit.other
    if not isinstance(obj, Obj) or not isinstance(source, Obj):
        return None
    limits = [obj.counters.get("loyalty", 0)] if obj.is_a("Planeswalker") else []
    if obj.is_a("Creature"):
        left = max(0, (obj.traits.toughness or 0) - obj.damage)
        limits.append(min(left, 1) if source.has("deathtouch") else left)
    return min(limits, default=None)


def _spilled(hit: Happening) -> list[Happening]:
    lethal = _lethal(hit)
    if lethal is None or hit.amount <= lethal:
        return [hit]
    return [replace(hit, amount=lethal), replace(hit, subject=hit.player, amount=hit.amount - lethal)]


@EFFECTS.case(e.Fight)
def _fight(effect: e.Fight, ctx: Context) -> None:
    pair = [*permanents(effect.first, ctx)[:1], *permanents(effect.second, ctx)[:1]]
    ctx.done = len(pair) == 2 and all(obj.is_a("Creature") for obj in pair)  # 701.14b
    if ctx.done:
        damage.deal(
            ctx.game, [damage.hit(one, other, one.traits.power or 0) for one, other in (pair, pair[::-1])]
        )


@EFFECTS.case(e.Tap, e.Untap)
def _tap(effect: e.Tap | e.Untap, ctx: Context) -> None:
    tapping = isinstance(effect, e.Tap)
    ctx.notes["verb"] = "tap" if tapping else "untap"
    chosen = permanents(effect.what, ctx)
    del ctx.notes["verb"]
    ctx.require(chosen or not isinstance(effect.what, That | Role), "cost.gone", card=ctx.source)
    already = [obj for obj in chosen if obj.tapped == tapping]
    if already and not isinstance(effect.what, Target) and not is_whole(effect.what):
        ctx.require(False, "cost.already_tapped" if tapping else "cost.not_tapped", card=already[0])
    elif already and tapping:
        ctx.game.log("effect", "effect.already_tapped", cards=already)
    ctx.mention("tapped", act.set_tapped(ctx.game, chosen, tapping))


@EFFECTS.case(e.TapSymbol)
def _tap_symbol(effect: e.TapSymbol, ctx: Context) -> None:
    obj = ctx.source
    if obj.tapped != effect.untap:
        raise Illegal(
            ("cost.untap" if effect.untap else "cost.tap", "cost.resources"),
            "cost.not_tapped" if effect.untap else "cost.already_tapped",
            card=obj,
        )
    if obj.summoning_sick and obj.is_a("Creature") and not obj.has("haste") and not _let_off(obj, ctx):
        raise Illegal(
            ("summoning_sick", "activate.sick"), "cost.summoning_sick", card=obj, player=obj.controller
        )
    if "option" not in ctx.notes:
        ctx.game.log("cost", "cost.untaps" if effect.untap else "cost.taps", card=obj)
    act.set_tapped(ctx.game, [obj], not effect.untap, "quietly")


def _let_off(obj: Obj, ctx: Context) -> bool:
    activation = Happening("activate", obj, player=ctx.controller)
    return any(matches(each.effect.on, activation, each.context) for each in active(ctx.game, Despite))


@EFFECTS.case(e.PutCounters)
def _put_counters(effect: e.PutCounters, ctx: Context) -> None:
    things = [
        thing
        for thing in select(effect.on, ctx)
        if not isinstance(thing, Obj) or thing.zone in _COUNTER_ZONES
    ]
    ctx.require(things, "cost.gone", card=ctx.source)
    numbers = [_share(effect.count, effect.divided, effect.on, thing, ctx) for thing in things]
    for thing in things if ctx.paying else ():  # 614.17b
        if barred := forbidding(ctx.game, Happening("counters", thing, player=ctx.actor, detail=effect.kind)):
            ctx.require(False, "effect.cant", source=barred.source, what="counters")
    with no_effect(ctx.game, ctx.paying):
        put = [
            act.put_counters(ctx.game, thing, effect.kind, n, _who_puts(thing, ctx))
            for thing, n in zip(things, numbers, strict=True)
        ]
    ctx.mention("countered on", (thing for thing, number in zip(things, put, strict=True) if number))
    ctx.result = sum(put)


def _who_puts(thing: Thing, ctx: Context) -> Player:
    """A player who "gets" counters does not put them: the effect's controller does."""
    return ctx.controller if thing is ctx.actor and not ctx.paying else ctx.actor


_COUNTER_ZONES = ("battlefield", "exile")


@EFFECTS.case(e.RemoveCounters)
def _remove_counters(effect: e.RemoveCounters, ctx: Context) -> None:
    number, things = count(effect.count, ctx), select(effect.on, ctx)
    ctx.require(things, "cost.gone", card=ctx.source)
    for thing in things:
        has = act.counters_on(thing, effect.kind)
        ctx.require(has >= number, "cost.counters", on=thing, kind=effect.kind, needed=number, count=has)
    ctx.done = bool(things) and all(act.counters_on(thing, effect.kind) >= number for thing in things)
    if ctx.done or effect.kind != "energy":  # A payment is made in full or not at all (rule 118.3).
        removed = sum(act.remove_counters(ctx.game, thing, effect.kind, number) for thing in things)
        tally("counters removed", removed, ctx)


@EFFECTS.case(e.Attach)
def _attach(effect: e.Attach, ctx: Context) -> None:
    hosts = select(effect.to, ctx)[:1]
    ctx.mention(
        "attached",
        [obj for obj in permanents(effect.what, ctx) for host in hosts if act.attach(ctx.game, obj, host)],
    )


@EFFECTS.case(e.Transform)
def _transform(effect: e.Transform, ctx: Context) -> None:
    chosen = permanents(effect.what, ctx)
    last = ctx.source.memory.get("transformed", 0)
    since = ctx.item and isinstance(last, int) and last > ctx.item.key
    if effect.what == THIS and since and ctx.game.edition != "2014":  # 701.27f
        chosen = []
    ctx.mention("transformed", [obj for obj in chosen if act.transform(ctx.game, obj)])


@EFFECTS.case(e.RemoveFromCombat)
def _remove_from_combat(effect: e.RemoveFromCombat, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        act.remove_from_combat(obj)
        ctx.game.log("effect", "combat.removed", rule="combat.removed", card=obj)


@EFFECTS.case(e.BecomeBlocked)
def _become_blocked(effect: e.BecomeBlocked, ctx: Context) -> None:
    attackers = [obj for obj in permanents(effect.what, ctx) if obj.attacking and not obj.blocked]
    for obj in attackers:
        obj.blocked = True
        ctx.game.log("effect", "combat.becomes_blocked", rule="block.blocked", card=obj)
    announce(ctx.game, [Happening("blocked", obj, player=obj.controller) for obj in attackers])
