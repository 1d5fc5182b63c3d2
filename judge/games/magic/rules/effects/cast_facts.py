"""What cards can ask about how a spell was cast, or what kind an ability is."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec.structs import replace

from judge.games.magic.model import casting as c
from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import PLAYER, all_of, any_of
from judge.games.magic.model.mana import colors_of, mana_value
from judge.games.magic.model.refs import YOURS
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.casting.palettes import commanders
from judge.games.magic.rules.casting.sources import is_mana_ability
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import CONDITIONS, FILTERS, QUANTITIES, REFS, fits
from judge.games.magic.rules.evaluate.filters import STATUSES, aspect_of
from judge.games.magic.rules.evaluate.patterns import this_turn
from judge.games.magic.rules.evaluate.refs import top_of
from judge.games.magic.rules.layers.changes import CHANGES, LAYER_OF
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.traits import Traits


@QUANTITIES.case(c.AnnouncedX)
def _announced_x(amount: c.AnnouncedX, ctx: Context) -> int:
    return ctx.source.cast_as.x if ctx.item is None and ctx.source.cast_as else ctx.x


@QUANTITIES.case(c.ModesChosen)
def _modes_chosen(amount: c.ModesChosen, ctx: Context) -> int:
    return len(ctx.modes) if amount.mode is None else int(amount.mode - 1 in ctx.modes)


@QUANTITIES.case(c.TargetsBeyondFirst)
def _targets_beyond_first(amount: c.TargetsBeyondFirst, ctx: Context) -> int:
    return max(0, len(ctx.source.targets) - 1)


@QUANTITIES.case(c.SpellsBefore)
def _spells_before(amount: c.SpellsBefore, ctx: Context) -> int:
    return [each.subject for each in ctx.game.history if each.kind == "cast"].index(ctx.source)


@FILTERS.case(c.OnTop)
def _on_top(filter: c.OnTop, thing: Thing, ctx: Context) -> bool:
    return (
        isinstance(thing, Obj) and thing in thing.owner.library[:1] and bool(top_of(ctx.game, thing.owner, 1))
    )


@FILTERS.case(c.IsCommander)
def _is_commander(filter: c.IsCommander, thing: Thing, ctx: Context) -> bool:
    if ctx.game.commanders:
        return bool(STATUSES["commander"](thing)) if isinstance(thing, Obj) else False
    if not isinstance(thing, Obj) or thing.token or "Legendary" not in thing.card.faces[0].types:
        return False
    return any(each.key == thing.key for each in commanders(thing.owner, ctx))


@REFS.case(c.Commanders)
def _commanders(ref: c.Commanders, ctx: Context) -> Sequence[Thing]:
    return commanders(ctx.controller, ctx)


@REFS.case(c.Promised)
def _promised(ref: c.Promised, ctx: Context) -> Sequence[Thing]:
    return ctx.source.cast_as.mentioned.get("promised", ()) if ctx.source.cast_as else ()


LAYER_OF[c.Prototyped] = "1"


@CHANGES.case(c.Prototyped)
def _prototyped(change: c.Prototyped, traits: Traits, ctx: Context) -> Traits:
    cost, size = change.cost, {"power": change.power, "toughness": change.toughness}
    return replace(traits, cost=cost, mana_value=mana_value(cost), colors=frozenset(colors_of(cost)), **size)


@FILTERS.case(c.PaidFor)
def _paid_for(filter: c.PaidFor, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, Obj) or not thing.cast_as:
        return False
    return filter.name in thing.cast_as.paid or (
        filter.name == "foretell" and "foretold" in thing.cast_as.notes
    )


@FILTERS.case(c.AbilityOf)
def _ability_of(filter: c.AbilityOf, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, AbilityObj) and fits(filter.source, thing.source, ctx)


@FILTERS.case(c.AbilityKind)
def _ability_kind(filter: c.AbilityKind, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or not isinstance(ability := thing.ability, Activated):
        return False
    kinds = {"mana": is_mana_ability(ability), "loyalty": ability.loyalty is not None}
    return kinds.get(filter.name, ability.name == filter.name)


@CONDITIONS.case(c.SetAside)
def _set_aside(condition: c.SetAside, ctx: Context) -> bool:
    mark = exiled.waiting(ctx.source)
    return mark is not None and mark.how == condition.how and mark.turn < ctx.game.turn


@CONDITIONS.case(c.JustDiscarded)
def _just_discarded(condition: c.JustDiscarded, ctx: Context) -> bool:
    return any(each.detail == "discard" and each.result is ctx.source for each in ctx.game.history)


@CONDITIONS.case(c.Prowled)
def _prowled(condition: c.Prowled, ctx: Context) -> bool:
    kin = any_of(*sorted(aspect_of("creature type", ctx.source)))
    return bool(this_turn(On("damage", PLAYER, all_of(YOURS, kin), detail="combat"), ctx))
