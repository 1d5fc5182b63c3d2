"""What cards can ask about how a spell was cast, or what kind an ability is."""

from __future__ import annotations

from judge.cards.model import casting as c
from judge.cards.model.abilities import Activated
from judge.cards.model.events import On
from judge.cards.model.filters import PLAYER, all_of, any_of
from judge.cards.model.refs import YOURS
from judge.games.magic.casting import exiled
from judge.games.magic.casting.sources import is_mana_ability
from judge.games.magic.context import Context
from judge.games.magic.evaluate.core import CONDITIONS, FILTERS, QUANTITIES, fits
from judge.games.magic.evaluate.filters import aspect_of
from judge.games.magic.evaluate.patterns import this_turn
from judge.games.magic.objects import AbilityObj, Obj, Thing


@QUANTITIES.case(c.AnnouncedX)
def _announced_x(amount: c.AnnouncedX, ctx: Context) -> int:
    return ctx.x


@QUANTITIES.case(c.ModesChosen)
def _modes_chosen(amount: c.ModesChosen, ctx: Context) -> int:
    return len(ctx.modes) if amount.mode is None else int(amount.mode - 1 in ctx.modes)


@QUANTITIES.case(c.TargetsChosen)
def _targets_chosen(amount: c.TargetsChosen, ctx: Context) -> int:
    return len(ctx.source.targets)


@QUANTITIES.case(c.SpellsBefore)
def _spells_before(amount: c.SpellsBefore, ctx: Context) -> int:
    return [each.subject for each in ctx.game.history if each.kind == "cast"].index(ctx.source)


@FILTERS.case(c.CastOutOf)
def _cast_out_of(filter: c.CastOutOf, thing: Thing, ctx: Context) -> bool:
    return isinstance(thing, Obj) and bool(
        thing.cast_as and thing.cast_as.notes.get("cast from") == filter.zone
    )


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
