"""Instructions that leave something in force: continuous effects, shields and delayed triggers."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model import flow as f
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Ability, Condition, every, has
from judge.games.magic.model.choices import WonFlip
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.effects import Regenerate
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among
from judge.games.magic.model.refs import Target, That
from judge.games.magic.rules.actions.permanents import remove_from_combat, set_tapped
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.describe_rule import describe_duration, describe_rule
from judge.games.magic.rules.effects.modifying import modify
from judge.games.magic.rules.effects.pinning import Pinned, pin, pointed_at
from judge.games.magic.rules.evaluate import (
    count,
    execute,
    holds,
    permanents,
    players,
)
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import trigger
from judge.record import Message, Value, say

RULES = Rules(
    {
        "trigger.reflexive": ("603.12", "603.3"),
        "layers.duration": ("611.2b", "611.2b"),
        "layers.cant_have": ("113.11", "112.11"),
    }
)
_LAPSED: Memory[frozenset[Condition]] = Memory(frozenset())
"""The "for as long as" durations of an ability that have ended since it was activated or triggered."""


@RULES.effect(f.Apply)
def _apply(apply: f.Apply, ctx: Context) -> None:
    if not holds(apply.as_long_as, ctx) or (ctx.item and apply.as_long_as in _LAPSED[ctx.item]):
        ctx.game.log("rule", "lasting.never_begins", rule="layers.duration", source=ctx.source)
        return
    fields: dict[str, object] = {
        "as_long_as": apply.as_long_as,
        "once": apply.once,
        "shield": None if apply.shield is None else count(apply.shield, ctx),
        "way_out": None if apply.ended_by is None else (ctx.controller, apply.ended_by),
    }
    if isinstance(apply.effect, c.Modify):
        modify(apply.effect, ctx, apply.until, _until(apply, ctx), fields)
    else:
        _apply_rule(apply, ctx, fields)


@RULES.after(Kind.TAP, Kind.UNTAP, Kind.LOSE_CONTROL)
def _note_lapses(game: State, events: Sequence[Event]) -> None:
    """A duration that has ended stays ended, unless the ability that is to use it begins it again."""
    concerned = {event.subject for event in events}
    own = (each for each in game.conditional_effects() if each.context.source in concerned)
    if over := [each for each in own if not holds(each.as_long_as, each.context)]:
        game.end_effects(over.__contains__)
    for item in (*game.stack, *game.waiting):
        if isinstance(item, AbilityObj) and item.source in concerned:
            for duration in _durations_of_its_source(item.ability):
                if not holds(duration, item.context):
                    _LAPSED[item] |= {duration}
                elif item is game.resolving:
                    _LAPSED[item] -= {duration}


@cache
def _durations_of_its_source(ability: Ability) -> list[Condition]:
    durations = (each.as_long_as for each in every(ability, f.Apply))
    return [each for each in durations if each and not has(each, Target, That)]


def _apply_rule(apply: f.Apply, ctx: Context, fields: dict[str, object]) -> None:
    effect = pin(apply.effect, ctx)
    held = pointed_at(getattr(getattr(effect, "on", None), "subject", None))
    if apply.until == "next untap step" and isinstance(effect, c.Cant) and held is not None:
        for thing in held:  # Each has a next untap step of its own.
            own = c.Cant(replace(effect.on, subject=Pinned((thing,))))
            put_in_force(own, ctx, apply.until, **fields)
    else:
        put_in_force(effect, ctx, apply.until, **fields)
    if held != []:
        says_when = isinstance(effect, c.InNextTurn) or apply.until == "next untap step"
        ctx.game.log(
            "effect",
            "limit.plainly" if says_when else "effect.lasting",
            what=describe_rule(effect, ctx, apply.until, apply.once),
            until=_until(apply, ctx),
        )


def _until(apply: f.Apply, ctx: Context) -> Value:
    if apply.as_long_as:
        return describe_duration(apply.as_long_as, ctx)
    if "your next" in apply.until:
        return say(f"until.{apply.until}", player=ctx.controller)
    return "used" if apply.once and apply.until == "forever" else apply.until


@RULES.effect(c.While)
def _while(effect: c.While, ctx: Context) -> None:
    put_in_force(effect.rule, ctx, "turn")
    rule = ctx.game.effects[-1]
    ctx.done = ctx.was_done
    execute(effect.effect, ctx)
    ctx.game.end_effects(lambda each: each is rule)


@RULES.effect(f.Later)
def _later(effect: f.Later, ctx: Context) -> None:
    payers = players(effect.on.player, ctx) if effect.on.player and effect.stopped_by is not None else []
    way_out = (payers[0], effect.stopped_by) if payers else None
    put_in_force(effect, ctx, effect.until, once=effect.once, way_out=way_out)
    key = "effect.later_step" if effect.on.kind == Kind.STEP and effect.on.detail else "effect.later"
    ctx.game.log("effect", key, rule="trigger.delayed", source=ctx.source, step=effect.on.detail or "")


@RULES.effect(f.Reflexive)
def _reflexive(effect: f.Reflexive, ctx: Context) -> None:
    assert isinstance(effect.ability, Triggered)
    trigger(effect.ability, ctx.fork(), _awaited(effect, ctx), rule="trigger.reflexive")


def _awaited(reflexive: f.Reflexive, ctx: Context) -> Message:
    """What a reflexive trigger was waiting for (rule 603.12)."""
    text = ctx.ability or tuple(part.effect for part in (ctx.item.parts if ctx.item else ()))
    match [each.condition for each in every(text, f.If) if each.then == reflexive]:
        case [WonFlip(lost=lost)]:
            return say("cause.lost_flip" if lost else "cause.won_flip", player=ctx.controller)
        case [Done()]:
            return say("cause.reflexive_done")
    return say("cause.reflexive")


@RULES.effect(Regenerate)
def _regenerate(effect: Regenerate, ctx: Context) -> None:
    shield = c.Replace(
        On(Kind.DESTROY, Among(That("shielded")), detail="regenerable"), c.Instead(c.Regenerated())
    )
    for obj in permanents(effect.what, ctx):
        put_in_force(shield, ctx.fork(shielded=obj), "turn", once=True, affected=(obj,))
        ctx.game.log("effect", "effect.shield", rule="regenerate", card=obj)


@RULES.effect(c.Regenerated)
def _regenerated(effect: c.Regenerated, ctx: Context) -> None:
    for obj in permanents(That("subject"), ctx):
        ctx.game.log("effect", "effect.regenerated", rule="regenerate", card=obj)
        obj.damage, obj.deathtouched = 0, False
        set_tapped(ctx.game, [obj], True, "quietly")
        remove_from_combat(obj)
