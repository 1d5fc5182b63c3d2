"""Instructions about counters (rule 122)."""

from __future__ import annotations

from judge.games.magic.model.counters import CopyCounters, MoveCounters
from judge.games.magic.model.effects import PutCounters, RemoveCounters
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.actions.permanents import (
    counters,
    counters_on,
    put_counters,
    put_together,
    remove_counters,
)
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import tell_why_none
from judge.games.magic.rules.effects.permanents import share_of
from judge.games.magic.rules.effects.scope import tally
from judge.games.magic.rules.evaluate import count, inspect, permanents, select
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.objects import Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import no_effect
from judge.kernel.things import Word

RULES = Rules()
_ZONES = ("battlefield", "exile")
"""Where an object can be given counters."""


@RULES.effect(MoveCounters)
def _move(effect: MoveCounters, ctx: Context) -> None:
    """Nothing moves unless it can be both taken off and put on (rule 122.5)."""
    game = ctx.game
    ctx.done = False
    for origin, to in zip(permanents(effect.origin, ctx), permanents(effect.to, ctx), strict=False):
        kinds = [
            Word(kind)
            for kind in origin.counters
            if effect.kind in (None, kind)
            and origin is not to
            and not forbidding(game, Event(Kind.COUNTERS, to, player=ctx.actor, detail=kind))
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


@RULES.effect(CopyCounters)
def _copy(effect: CopyCounters, ctx: Context) -> None:
    meant = [
        counters(obj, kind, number, ctx.actor)
        for obj in permanents(effect.to, ctx)
        for origin in (inspect(effect.origin, ctx) if effect.origin else [obj])
        for kind, number in origin.counters.items()
        if effect.kind in (None, kind)
    ]
    put_together(ctx.game, meant)


@RULES.effect(PutCounters)
def _put_counters(effect: PutCounters, ctx: Context) -> None:
    things = [each for each in select(effect.on, ctx) if isinstance(each, Player) or each.zone in _ZONES]
    ctx.require(things, "cost.gone", card=ctx.source)
    if not things:
        tell_why_none(effect.on, "counters", ctx)
    numbers = [share_of(effect.count, effect.divided, effect.on, thing, ctx) for thing in things]
    for thing in things if ctx.paying else ():  # 614.17b
        if barred := forbidding(ctx.game, Event(Kind.COUNTERS, thing, player=ctx.actor, detail=effect.kind)):
            ctx.require(False, "effect.cant", source=barred.source, what="counters")
    pairs = zip(things, numbers, strict=True)
    meant = [counters(thing, effect.kind, number, _who_puts(thing, ctx)) for thing, number in pairs]
    with no_effect(ctx.game, ctx.paying):
        put = put_together(ctx.game, meant)
    ctx.mention("countered on", (each.subject for each in put if each.subject))
    ctx.result = sum(each.amount for each in put)


def _who_puts(thing: Thing, ctx: Context) -> Player:
    """A player who "gets" counters does not put them: the effect's controller does."""
    return ctx.controller if thing is ctx.actor and not ctx.paying else ctx.actor


@RULES.effect(RemoveCounters)
def _remove_counters(effect: RemoveCounters, ctx: Context) -> None:
    game, removed = ctx.game, 0
    number, things = None if effect.count is None else count(effect.count, ctx), select(effect.on, ctx)
    ctx.require(things or number is None, "cost.gone", card=ctx.source)
    in_full = bool(things)
    for thing in things:
        kinds = {effect.kind: counters_on(thing, effect.kind)} if effect.kind else dict(thing.counters)
        there = sum(kinds.values())
        if number is not None and there < number and not effect.up_to:
            key = "cost.counters" if effect.kind else "instruction.too_few_counters"
            ctx.require(False, key, on=thing, kind=effect.kind or "", needed=number, count=there)
            in_full = False
            if effect.kind == "energy":  # A payment is made in full or not at all (rule 118.3).
                continue
        wanted = there if number is None else min(number, there)
        if effect.up_to:
            wanted = game.chooser.number(ctx.question("instruction.how_many_counters"), 0, wanted)
        for kind, has in kinds.items():
            there, taken = there - has, min(wanted, has)
            if number is not None and not effect.kind:
                question = ctx.question("instruction.how_many_of", kind=kind)
                taken = game.chooser.number(question, max(0, wanted - there), taken)
            removed += remove_counters(game, thing, kind, taken)
            wanted -= taken
    tally("counters removed", removed, ctx)
    ctx.done = in_full if effect.kind and number is not None else removed > 0
