"""Remarks on an instruction that is about to be carried out: its numbers, its "if", and what it passes by."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from copy import copy
from functools import partial
from typing import Any

from judge.games.magic.model import continuous as c
from judge.games.magic.model import effects as e
from judge.games.magic.model import filters as f
from judge.games.magic.model import flow
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Amount, Effect, Node, Ref, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.events import Kind, enters
from judge.games.magic.model.refs import ITSELF, Chosen, Each, Only, Target, That, Top
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.evaluate import fits, holds, inspect, objects, players
from judge.games.magic.rules.evaluate.filters import find
from judge.games.magic.rules.findings import MOST_NAMED, filter_findings, findings, measures
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.remarks.occasions import Remark, is_heard, looking, remark, tell
from judge.games.magic.rules.targeting import protected_from
from judge.games.magic.rules.unmet import unmet
from judge.record import CardName

Foreword = Callable[[Any, Context], Iterator[Remark]]


def _numbers(ctx: Context, *amounts: Amount | None) -> Iterator[Remark]:
    if has(amounts, Chosen) or That("each") in walk(amounts):
        return
    found = [each for amount in amounts for each in measures(amount, ctx)]
    source, entering = ctx.source, ctx.source in ctx.game.entering
    if found := [each for place, each in enumerate(found) if each not in found[:place]]:
        yield remark("number", rule="amount.determined", source=source, findings=found)
        if entering and len(ctx.game.entering) > 1:
            yield remark("not_there_yet", rule="entering.as_it_will_be", source=source)
    if entering and X in walk(amounts) and not source.cast_as and "X" in (source.traits.cost or ""):
        yield remark("x_not_cast", rule="x.elsewhere", source=source)


def _amount(effect: e.GainLife | e.PayLife | flow.SetX, ctx: Context) -> Iterator[Remark]:
    return _numbers(ctx, effect.amount)


def _count(effect: e.Draw | e.Mill | e.Create, ctx: Context) -> Iterator[Remark]:
    return _numbers(ctx, effect.count)


def _put_counters(effect: e.PutCounters, ctx: Context) -> Iterator[Remark]:
    yield from _numbers(ctx, effect.count)
    resolving = ctx.item and ctx.item is ctx.game.resolving and not ctx.paying
    if resolving and isinstance(effect.on, Chosen) and not has(effect.on, Target, That):
        yield remark("chosen_now", rule="choice", item=ctx.item)


def _look(effect: e.Look, ctx: Context) -> Iterator[Remark]:
    return _numbers(ctx, *(top.count for top in every(effect, Top)))


def _damage(effect: e.Damage, ctx: Context) -> Iterator[Remark]:
    yield from _numbers(ctx, effect.amount)
    yield from _passed_by(effect.to, ctx)


def _lose_life(effect: e.LoseLife, ctx: Context) -> Iterator[Remark]:
    yield from _numbers(ctx, effect.amount)
    if isinstance(effect.by, Each) and That("discarded") in walk(effect.by):
        kinds = [part for only in every(effect.by, Only) for part in f.conjuncts(only.filter)]
        what = describe(f.all_of(*(part for part in kinds if not isinstance(part, f.OwnedBy))))
        discards = [each for each in ctx.mentioned.get("discarded", ()) if isinstance(each, Obj)]
        for player in players(effect.by, ctx) if kinds else ():
            own = [card for card in discards if card.owner is player]
            if not any(fits(f.all_of(*kinds), card, ctx.fork(each=player)) for card in own):
                yield remark("no_such_discard", player=player, what=what)


def _namesakes(effect: e.Move | e.Destroy, ctx: Context) -> Iterator[Remark]:
    """The permanents that it reaches by their name alone."""
    if has(effect.what, Chosen) or not ctx.item:
        return
    for each in every(effect.what, Each):
        if any(part.aspect == "name" for part in every(each, f.Shares)):
            reached = [
                obj for obj in objects(each, ctx) if obj.on_battlefield and obj not in ctx.item.targets
            ]
            for obj in reached if len(reached) <= MOST_NAMED else ():
                facts = {
                    "player": obj.controller,
                    "card": CardName(obj.card.name),
                    "name": CardName(obj.name),
                }
                yield remark("namesake", rule="name.same", source=ctx.source, **facts)


def _cast(effect: e.Cast | CastOneOf, ctx: Context) -> Iterator[Remark]:
    return _numbers(ctx, *(limit.amount for limit in every(effect, f.With)))


def _destroy(effect: e.Destroy, ctx: Context) -> Iterator[Remark]:
    yield from _namesakes(effect, ctx)
    yield from _passed_by(effect.what, ctx)
    yield from _despite_protection(effect.what, ctx)


def _apply(effect: flow.Apply, ctx: Context) -> Iterator[Remark]:
    if isinstance(change := effect.effect, c.Modify):
        sizes = [each for each in change.changes if isinstance(each, c.Boost | c.SetPT)]
        yield from _numbers(ctx, *(part for each in sizes for part in (each.power, each.toughness)))
        yield from _passed_by(change.what, ctx)
        yield from _despite_protection(change.what, ctx)
        yield from _not_entering(change, ctx)


def _not_entering(change: c.Modify, ctx: Context) -> Iterator[Remark]:
    """A permanent that becomes a copy gets the abilities, but does not enter again (rule 603.6a)."""
    copied = [each.original for each in change.changes if isinstance(each, c.CopyOf)]
    if not copied or has((change.what, *copied), Chosen):
        return
    originals = (each for ref in copied for each in inspect(ref, ctx) if isinstance(each, Obj))
    awaited = (on for each in originals for ability in each.kit.triggered for on in ability.on)
    there = [obj for obj in objects(change.what, ctx) if obj in ctx.game.battlefield]
    if there and enters(ITSELF) in awaited:
        yield remark("copy_does_not_enter", rule="copy.in_place", cards=there)
    for obj in objects(change.what, ctx):
        if obj in ctx.game.entering and obj.key != ctx.source.key:
            yield remark("enters_as_copy", rule="replacement", source=ctx.source, card=obj)


def _passed_by(ref: Ref, ctx: Context) -> Iterator[Remark]:
    """The permanents that "each" would reach, but for an exception in its text."""
    parts = f.conjuncts(ref.filter) if isinstance(ref, Each) else ()
    exceptions = [
        part for part in parts if isinstance(part, f.Not) and isinstance(part.filter, f.Is | f.AnyOf)
    ]
    rest = [part for part in parts if part not in exceptions]
    if not exceptions or not any(isinstance(part, f.Is) and part.word[0].isupper() for part in rest):
        return
    spared = {
        thing.label if isinstance(thing.label, str) else thing: thing for thing in find(f.all_of(*rest), ctx)
    }
    found = [
        said
        for thing in spared.values()
        if not fits(f.AllOf(tuple(exceptions)), thing, ctx)
        for said in filter_findings(f.AllOf(tuple(exceptions)), thing, ctx)
    ]
    if 0 < len(found) <= MOST_NAMED:
        yield remark("exceptions", source=ctx.source, findings=found)


def _despite_protection(ref: Ref, ctx: Context) -> Iterator[Remark]:
    reached = objects(ref, ctx) if isinstance(ref, Each) else ()
    if cards := [obj for obj in reached if protected_from(obj, ctx.source)]:
        yield remark("protection_no_help", rule="protection", cards=cards, source=ctx.source)


def _if(effect: flow.If, ctx: Context) -> Iterator[Remark]:
    """The general rules tell of a false one, where they have the words."""
    condition = effect.condition
    item = ctx.game.resolving
    if not item or item is not ctx.item or (ctx.ability and ctx.source.kit.keyword_behind(ctx.ability)):
        return
    printed = any(effect in walk(part.effect) for part in item.parts)
    if not printed or ctx.paying or ctx.mentioned.get("each") or has(condition, Done, Chosen):
        return
    true = holds(condition, ctx)
    if (true or effect.otherwise or not unmet(condition, ctx).values) and (found := findings(condition, ctx)):
        key = "if_true" if true else "if_otherwise" if effect.otherwise else "if_checks"
        yield remark(key, rule="resolve.in_order", item=ctx.item, findings=found)


def _sacrifice(effect: e.Sacrifice, ctx: Context) -> Iterator[Remark]:
    """Nobody is asked where only one permanent will do."""
    what = effect.what
    if ctx.paying or not isinstance(what, Chosen) or what.count != 1 or has(effect.by, Chosen):
        return
    kinds = [part for part in f.conjuncts(what.filter) if isinstance(part, f.Is)]
    for player in players(effect.by, ctx) if len(kinds) == len(f.conjuncts(what.filter)) - 1 else ():
        own = ctx.game.permanents(player)
        able = [obj for obj in own if fits(what.filter, obj, ctx.fork(actor=player))]
        if len(able) == 1 < len(own):
            kind = describe(f.all_of(*kinds))
            yield remark("only_one", player=player, source=ctx.source, what=kind, card=able[0])


def _copy(effect: e.CopySpell, ctx: Context) -> Iterator[Remark]:
    for original in inspect(effect.what, ctx) if not has(effect.what, Chosen) else ():
        if isinstance(original, Obj) and original.zone == "stack":
            if original.gone:
                yield remark("copies_last_known", rule="amount.determined", item=original)
            if original.cast_as and original.cast_as.paid and ctx.source is not original:
                yield remark("copies_costs", rule="copy.not_cast", item=original, costs=original.cast_as.paid)


def _one_of(effect: flow.OneOf, ctx: Context) -> Iterator[Remark]:
    """Who picks a card's place in a library, where it is not the instruction's controller."""
    if all(isinstance(each, e.Move) and each.to == "library" for each in effect.options):
        for player in players(effect.by, ctx) if not has(effect.by, Chosen) else ():
            if player is not ctx.controller:
                yield remark("picks_the_place", rule="choice", source=ctx.source, player=player)


def _later(effect: flow.Later, ctx: Context) -> Iterator[Remark]:
    if (effect.on.kind, effect.on.detail) == (Kind.STEP, "end") and ctx.game.step == "end":
        yield remark("next_end_step", rule="trigger.next_end_step")


FOREWORDS: dict[type[Node], Foreword] = {
    **dict.fromkeys((e.GainLife, e.PayLife, flow.SetX), _amount),
    **dict.fromkeys((e.Draw, e.Mill, e.Create), _count),
    **dict.fromkeys((e.Cast, CastOneOf), _cast),
    e.CopySpell: _copy,
    e.Damage: _damage,
    e.Destroy: _destroy,
    e.Look: _look,
    e.LoseLife: _lose_life,
    e.Move: _namesakes,
    e.PutCounters: _put_counters,
    e.Sacrifice: _sacrifice,
    flow.Apply: _apply,
    flow.If: _if,
    flow.Later: _later,
    flow.OneOf: _one_of,
}


def with_forewords(rules: Rules) -> Rules:
    """The same rules, whose instructions are each preceded by the remarks on them."""
    if not (kinds := rules.meanings.keys() & FOREWORDS.keys()):
        return rules
    fuller = copy(rules)
    fuller.meanings = rules.meanings | {
        kind: partial(_preceded, FOREWORDS[kind], rules.meanings[kind]) for kind in kinds
    }
    return fuller


def _preceded(
    foreword: Foreword, meaning: Callable[[Any, Context], None], effect: Effect, ctx: Context
) -> None:
    if is_heard(ctx.game):
        tell(ctx.game, looking(ctx.game, lambda: foreword(effect, ctx.fork())))
    meaning(effect, ctx)
