"""Fixes what a lasting rule points at as it begins: "that creature" stays that one (rule 611.2c).

A description, such as "creatures you control", is left alone, and covers later arrivals too.
"""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import asdict, replace

from judge.games.magic.model.base import Continuous, Filter, Ref, walk
from judge.games.magic.model.continuous import DamageSource, Redirect, Replace
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import AllOf, Among, AnyOf, ControlledBy, Not
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import YOU, Both, Each, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import fits, recall
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.state import State

RULES = Rules()


class Pinned(Filter, frozen=True):
    things: tuple[Thing, ...]


class These(Ref, frozen=True):
    things: tuple[Thing, ...]


@RULES.filter(Pinned)
def _pinned(filter: Pinned, thing: Thing, ctx: Context) -> bool:
    """A permanent spell stands for the permanent that it becomes as well (rule 400.7c)."""
    return thing in filter.things or any(
        isinstance(each, Obj) and each.zone == "stack" and each.became is thing and each.became.on_battlefield
        for each in filter.things
    )


@RULES.ref(These)
def _these(ref: These, ctx: Context) -> Sequence[Thing]:
    return ref.things


def pin(effect: Continuous, ctx: Context) -> Continuous:
    if isinstance(effect, Replace):
        outcome = effect.outcome
        if isinstance(outcome, Redirect) and That("other") not in walk(outcome):
            outcome = Redirect(_ref(outcome.to, ctx))
        return replace(effect, on=_on(effect.on, ctx), outcome=outcome)
    fields = asdict(effect)
    pinned: dict[str, object] = {name: _on(on, ctx) for name, on in fields.items() if isinstance(on, On)}
    for name in ("attacker", "blocker", "creature"):
        if isinstance(fields.get(name), Filter):
            pinned[name] = _filter(fields[name], ctx)
    return replace(effect, **pinned)


def pointed_at(filter: Filter | None) -> list[Thing] | None:
    """What a pinned filter is about. None for a description."""
    if isinstance(filter, AllOf):
        return next((found for found in map(pointed_at, filter.filters) if found is not None), None)
    if isinstance(filter, AnyOf):
        parts = [pointed_at(part) for part in filter.filters]
        return None if None in parts else [thing for part in parts for thing in part or ()]
    return list(filter.things) if isinstance(filter, Pinned) else None


def _on(on: On, ctx: Context) -> On:
    if on.kind in (Kind.CAST, Kind.PLAY, Kind.ACTIVATE):
        return on  # Those follow a card from zone to zone.
    return replace(
        on,
        subject=on.subject and _filter(on.subject, ctx),
        other=on.other and _filter(on.other, ctx),
        player=on.player and _ref(on.player, ctx),
    )


def _filter(filter: Filter, ctx: Context) -> Filter:
    match filter:
        case Among(Both(refs)):
            return AnyOf(tuple(_filter(Among(each), ctx) for each in refs))
        case Among(ref) if not isinstance(ref, Each):
            return Pinned(_things(ref, ctx))
        case ControlledBy(player):
            return ControlledBy(_ref(player, ctx))
        case Not(inner):
            return Not(_filter(inner, ctx))
        case AllOf(parts) | AnyOf(parts):
            return type(filter)(tuple(_filter(part, ctx) for part in parts))
    return filter


def _ref(ref: Ref, ctx: Context) -> Ref:
    return ref if isinstance(ref, Each) or ref == YOU else These(_things(ref, ctx))


def _things(ref: Ref, ctx: Context) -> tuple[Thing, ...]:
    """As the ability knows them, and as they are after a move that it can follow."""
    known = recall(ref, ctx)
    return tuple(dict.fromkeys((*known, *map(ctx.follow, known))))


@RULES.ref(DamageSource)
def _damage_source(ref: DamageSource, ctx: Context) -> Sequence[Thing]:
    options = [obj for obj in _sources(ctx.game) if fits(ref.filter, obj, ctx)]
    options.sort(key=lambda obj: obj is ctx.source)  # It is the worst guess.
    chosen = ctx.game.chooser.pick(ctx.question("limit.which_source"), options) if options else []
    if chosen:
        ctx.game.log("choice", "effect.chooses", ctx.actor, what=chosen)
    return chosen


def _sources(game: State) -> list[Obj]:
    """Spells, permanents, and what abilities and waiting effects come from or refer to (rule 609.7a)."""
    found: list[Thing] = [*(item.source for item in reversed(game.stack)), *game.battlefield]
    for item in game.stack:
        found += item.targets
        if isinstance(item, AbilityObj):
            found += [
                thing for role in ("subject", "other") for thing in item.context.mentioned.get(role, ())
            ]
    found += [effect.context.source for effect in game.effects if isinstance(effect.effect, Later)]
    return [obj for obj in dict.fromkeys(found) if isinstance(obj, Obj) and not isinstance(obj, AbilityObj)]
