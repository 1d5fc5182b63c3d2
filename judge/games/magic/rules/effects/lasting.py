"""Instructions that leave something in force: continuous effects, shields and delayed triggers."""

from __future__ import annotations

from types import UnionType

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model import flow as f
from judge.games.magic.model.abilities import EVERYWHERE, Triggered
from judge.games.magic.model.base import Ability
from judge.games.magic.model.effects import Regenerate
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions.permanents import remove_from_combat, set_tapped
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import differences
from judge.games.magic.rules.effects.describe_rule import describe_rule
from judge.games.magic.rules.effects.pinning import Pinned, pin, pointed_at
from judge.games.magic.rules.evaluate import (
    count,
    execute,
    holds,
    inspect,
    objects,
    permanents,
    players,
)
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.layers.changes import Copied, with_change, with_numbers
from judge.games.magic.rules.layers.derive import copiable
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.traits import Traits
from judge.games.magic.rules.triggers import trigger
from judge.record import Message, say

RULES = Rules()


@RULES.effect(f.Apply)
def _apply(apply: f.Apply, ctx: Context) -> None:
    game, effect = ctx.game, apply.effect
    if not holds(apply.as_long_as, ctx):  # 611.2b
        return
    fields: dict[str, object] = {
        "as_long_as": apply.as_long_as,
        "once": apply.once,
        "shield": None if apply.shield is None else count(apply.shield, ctx),
        "way_out": None if apply.ended_by is None else (ctx.controller, apply.ended_by),
    }
    if not isinstance(effect, c.Modify):
        _apply_rule(apply, ctx, fields)
        return
    affected = objects(effect.what, ctx)
    before = [(obj.label, obj.traits, obj.controller) for obj in affected]
    # The numbers are fixed now, and may differ from one object to the next (rule 608.2h).
    groups: dict[tuple[c.Change, ...], list[Obj]] = {}
    for obj in affected:
        own = ctx.fork(each=obj)
        groups.setdefault(
            tuple(fixed for change in effect.changes for fixed in _fixed(change, own)), []
        ).append(obj)
    for changes, group in groups.items():
        put_in_force(c.Modify(effect.what, changes), ctx, apply.until, affected=tuple(group), **fields)
    for obj, (label, traits, controller) in zip(affected, before, strict=True):
        changed = (_copy_of_what(effect, obj) if obj.traits != traits else []) or differences(
            traits, obj.traits
        )
        if obj.controller is not controller:
            changed.append(say("change.controller", player=obj.controller))
        if changed:
            game.log("effect", "effect.changed", card=label, changes=changed, until=_until(apply))
    ctx.mention("changed", affected)


def _copy_of_what(effect: c.Modify, obj: Obj) -> list[Message]:
    """A copy differs in nearly everything, so it is told by its new name and size alone."""
    if not any(isinstance(change, c.CopyOf) for change in effect.changes) or obj.name == obj.card.name:
        return []
    size = say("change.size", power=obj.traits.power or 0, toughness=obj.traits.toughness or 0)
    return [say("change.name", name=obj.name), *([size] if obj.is_a("Creature") else [])]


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
            until=_until(apply),
        )


def _until(apply: f.Apply) -> str:
    if apply.as_long_as:
        return "as long as"
    return "used" if apply.once and apply.until == "forever" else apply.until


@RULES.effect(c.While)
def _while(effect: c.While, ctx: Context) -> None:
    put_in_force(effect.rule, ctx, "turn")
    rule = ctx.game.effects[-1]
    ctx.done = ctx.was_done
    execute(effect.effect, ctx)
    ctx.game.end_effects(lambda each: each is rule)


def _fixed(change: c.Change, ctx: Context) -> list[c.Change]:
    if isinstance(change, c.CopyOf):
        originals = [thing for thing in inspect(change.original, ctx) if isinstance(thing, Obj)]
        return [Copied(copy_of(each, change.exceptions, ctx)) for each in originals[:1]]
    return [with_numbers(change, ctx)]


def copy_of(original: Obj, exceptions: tuple[c.Change, ...], ctx: Context) -> Traits:
    traits = copiable(original)
    for exception in exceptions:
        kept = tuple(each for each in traits.abilities if not _overridden(each, exception, ctx))
        traits = with_change(exception, replace(traits, abilities=kept), ctx)
    return replace(traits, controller=None)


def _overridden(ability: Ability, exception: c.Change, ctx: Context) -> bool:
    """An ability that defines a characteristic is not copied if the copy is given its own (rule 707.9d)."""
    match exception:
        case c.SetPT() | c.SetColors(keep_others=False):
            defined: type[c.Change] | UnionType = type(exception)
        case c.SetTypes():
            defined = c.SetTypes | c.AddTypes | c.AllCreatureTypes
        case _:
            return False
    return any(
        static.zones == EVERYWHERE and any(isinstance(change, defined) for change in effect.changes)
        for static, effect in ctx.game.ruleset.kit((ability,)).modifying
    )


@RULES.effect(f.Later)
def _later(effect: f.Later, ctx: Context) -> None:
    payers = players(effect.on.player, ctx) if effect.on.player and effect.stopped_by is not None else []
    way_out = (payers[0], effect.stopped_by) if payers else None
    put_in_force(effect, ctx, effect.until, once=effect.once, way_out=way_out)
    key = "effect.later_step" if effect.on.kind == Kind.STEP else "effect.later"
    ctx.game.log("effect", key, rule="trigger.delayed", source=ctx.source, step=effect.on.detail or "")


@RULES.effect(f.Reflexive)
def _reflexive(effect: f.Reflexive, ctx: Context) -> None:
    assert isinstance(effect.ability, Triggered)
    trigger(effect.ability, ctx.fork(), say("cause.reflexive"))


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
