"""Activating an ability (rule 602), mana abilities (605) and loyalty abilities (606) included."""

from __future__ import annotations

from math import prod

from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import walk
from judge.games.magic.model.continuous import AsThoughFlash
from judge.games.magic.model.effects import TAP, RemoveCounters
from judge.games.magic.model.events import Kind
from judge.games.magic.model.mana_making import MoreMana
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules import targeting
from judge.games.magic.rules.actions.permanents import put_counters
from judge.games.magic.rules.casting import announce as choices
from judge.games.magic.rules.casting import costs, timing
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.sources import is_mana_ability, is_slowed_by_library, tapped_for_mana
from judge.games.magic.rules.context import Context, Notes
from judge.games.magic.rules.evaluate import execute, value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import applying
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj, Part, Player
from judge.games.magic.rules.refusals import (
    Line,
    explained,
    how_control_changed,
    refused,
)
from judge.games.magic.rules.replacement import no_effect, replacements
from judge.games.magic.rules.triggers import ability_object, announce
from judge.kernel.errors import Illegal
from judge.record import say

_USED_UP: Memory[tuple[Activated, ...]] = Memory(())
"""Those that can be activated only once, and have been."""


def activate(
    player: Player, source: Obj, ability: Activated, request: Request, notes: Notes | None = None
) -> None:
    """`notes` are given when a payment activates a mana ability; that is not narrated."""
    game = source.game
    ctx = Context(game, source, player)
    ctx.notes = notes or ctx.notes
    if "result" in request:
        ctx.notes.die_result = str(request["result"]).lower()
    ctx.notes.mana_named = request.get("mana", "")
    item = ability_object(ability, ctx)
    for_mana = is_mana_ability(ability, game)
    kind = "mana" if for_mana else "other" if ability.loyalty is None else "loyalty"
    event = Event(Kind.ACTIVATE, source, item, player, kind)
    slowed = [say("cast.no_mana_ability", card=source)] if is_slowed_by_library(ability, game) else []
    try:
        _require_allowed(ability, ctx, event)
    except Illegal as refusal:
        matters = {"keyword.split second", "activate.prohibited"} & set(refusal.rules)
        raise explained(refusal, *slowed, "mana.ability") if slowed and matters else refusal from None
    if not for_mana:
        game.add([item])
    loyalty_x = (RemoveCounters("loyalty", X, THIS),) if X in walk(ability.loyalty) else ()
    choices.choose_x(ctx, ability.cost + loyalty_x, request)
    choices.choose_modes_and_targets(item, [Part(ability.effect, ctx)], request)
    if not notes:
        said = say("cast.activates_mana" if for_mana else "attempt.activate", player=player, subject=source)
        rules = ["mana.immediate"] if for_mana else []
        game.tell("activate", choices.announcement(said, item), player, rules)
        for remark in slowed:
            game.tell("rule", remark, player, ["mana.ability"])
        for spell in [each for each in game.stack if each.has("split second")][:1] if for_mana else ():
            game.log("rule", "remark.despite_split_second", rule="split_second.mana", item=spell)
        if source.zone == "hand":
            game.log("cost", "cast.reveals_source", player, rule="activate.announce", card=source)
    targeting.announce_targets(item)  # 601.2c: before a cost can take one away.
    _pay_loyalty(ability, ctx)
    costs.pay(ctx, costs.with_mana_cost_of(source, ability.cost), request, event, ability.discount)
    choices.require_manageable(item)
    if ability.per_turn:
        game.use((source, ability))
    if ability.once:
        _USED_UP[source] += (ability,)
    announce(game, [event])
    if for_mana:
        _make_mana(ability, ctx)


def _make_mana(ability: Activated, ctx: Context) -> None:
    game = ctx.game
    multiplying = applying(game, MoreMana, tapped_for_mana(ctx)) if TAP in ability.cost else []
    factors = [each.effect.times for each in multiplying]
    before = len(ctx.controller.pool)
    execute(ability.effect, ctx)
    if factors:  # 106.12b
        made = ctx.controller.pool[before:]
        ctx.controller.pool += made * (prod(factors) - 1)
        game.log("rule", "paying.multiplied", rule="replacement", card=ctx.source, times=prod(factors))
    if TAP in ability.cost and ctx.notes.mana_added:  # 106.12a
        announce(game, [tapped_for_mana(ctx)])


def _require_allowed(ability: Activated, ctx: Context, event: Event) -> None:
    game, source, player = ctx.game, ctx.source, ctx.controller
    facts = {"card": source, "player": player, "controller": source.controller, "zone": source.zone}
    if source.zone not in ability.zones:
        raise Illegal("ability.zone", "cast.ability_zone", needed=ability.zones[0], **facts)
    if source.controller is not player and not ability.any_player:
        raise refused(
            "activate.controller", say("cast.not_controller", **facts), *how_control_changed(source)
        )
    if event.detail != "mana":
        timing.require_no_split_second(game)
    timing.require_allowed(game, event, "activate.prohibited")
    timing.require_condition(ability.only, ctx, "activate.prohibited", "cast.activate_only")
    instances = source.kit.activated.count(ability)  # 602.5c: each has its own limit.
    if ability.per_turn and game.times_used((source, ability)) >= ability.per_turn * instances:
        raise refused(
            "activate.prohibited",
            say("cast.per_turn", card=source, count=ability.per_turn),
            Line(source, ability),
        )
    if ability.once and _USED_UP[source].count(ability) >= instances:
        raise Illegal("activate.prohibited", "ways.only_once", card=source)
    if ability.loyalty is not None:
        if not applying(game, AsThoughFlash, event):
            timing.require_sorcery_timing(game, player, "loyalty.timing", say("cast.loyalty_timing", **facts))
        if game.times_used((source, "loyalty")):
            raise Illegal("loyalty.timing", "cast.loyalty_once", card=source)


def _pay_loyalty(ability: Activated, ctx: Context) -> None:
    if ability.loyalty is None:
        return
    game, source, change = ctx.game, ctx.source, value(ability.loyalty, ctx)
    has = source.counters.get("loyalty", 0)
    if has + change < 0:
        raise Illegal("loyalty.enough", "cost.counters", on=source, kind="loyalty", needed=-change, count=has)
    game.use((source, "loyalty"))
    game.log("cost", "cast.loyalty_is_cost", rule="loyalty.cost")
    meant = Event(Kind.COUNTERS, source, player=ctx.controller, detail="loyalty", amount=change)
    if change > 0 and (
        idle := [each.source for each in replacements(game, meant) if each.effect.effects_only]
    ):
        game.log("rule", "remark.cost_is_no_effect", rule="replacement.effects_only", sources=idle)
    with no_effect(game):
        put_counters(game, source, "loyalty", change, ctx.controller)
    execute(RemoveCounters("loyalty", max(0, -change), THIS), ctx)
