"""Puts into words what an amount or a condition looks at, and what it finds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.magic.model import amounts as a
from judge.games.magic.model import conditions as c
from judge.games.magic.model import filters as f
from judge.games.magic.model.abilities import EVERYWHERE
from judge.games.magic.model.base import Amount, Condition, Filter, Quantity, Ref, has
from judge.games.magic.model.casting import PaidFor
from judge.games.magic.model.refs import Chosen, Each
from judge.games.magic.model.types import CARD_TYPES
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe, is_plain, misfit
from judge.games.magic.rules.evaluate import fits, holds, inspect, recall, value
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.unmet import is_plain as is_all_words
from judge.record import Message, say

MOST_NAMED = 6


def measures(amount: Amount | None, ctx: Context) -> list[Message]:
    """A clause for each thing that it counts or measures."""
    found = list(_measures(amount, ctx)) if amount is not None and not has(amount, Chosen) else []
    return [each for place, each in enumerate(found) if each not in found[:place]]


def _measures(amount: Amount, ctx: Context) -> Iterator[Message]:
    match amount:
        case a.Sum(terms):
            yield from (each for term in terms for each in _measures(term, ctx))
        case a.Times(one, other):
            yield from (*_measures(one, ctx), *_measures(other, ctx))
        case a.Half(whole):
            yield from _measures(whole, ctx)
        case a.Count(ref):
            yield from _counted(ref, ctx)
        case a.Stat(stat, ref, how) if 0 < len(things := inspect(ref, ctx, stat)) <= MOST_NAMED:
            facts = {"stat": stat, "things": things, "number": value(amount, ctx)}
            yield say(f"measured.{how}" if len(things) > 1 else _how_known(stat, things[0]), **facts)
        case a.CountersOn(str(kind), ref) if len(things := inspect(ref, ctx)) == 1:
            yield say("not_done.counters", kind=kind, thing=things[0], number=value(amount, ctx))
        case a.Devotion(colors, None):
            yield say("measured.devotion", player=ctx.controller, colors=colors, number=value(amount, ctx))
        case a.Variety("card type", ref):
            cards = [each for each in inspect(ref, ctx) if isinstance(each, Obj)]
            if types := [word for word in CARD_TYPES if any(card.is_a(word) for card in cards)]:
                yield say("measured.card_types", types=types, number=len(types))
        case Quantity() if wording := getattr(amount, "measured", None):  # A mechanic's own message.
            yield say(wording, player=ctx.controller, number=value(amount, ctx))


def _counted(ref: Ref, ctx: Context) -> Iterator[Message]:
    things = recall(ref, ctx)
    parts = f.conjuncts(ref.filter) if isinstance(ref, Each) else ()
    zone = next((part.zone for part in parts if isinstance(part, f.In)), "")
    owners = [each for part in parts if isinstance(part, f.OwnedBy) for each in recall(part.player, ctx)]
    if zone and len(owners) == 1 and len(parts) == 3 and f.Is("card") in parts:
        yield say("measured.zone", player=owners[0], zone=zone, number=len(things))
    elif isinstance(ref, Each) and is_plain(ref.filter):
        key = "measured.count" if _can_be_named(things) else "not_done.count"
        yield say(key, what=describe(ref.filter), number=len(things), things=things[:MOST_NAMED])
    elif _can_be_named(things):
        yield say("measured.these", things=things, number=len(things))


def _can_be_named(things: Sequence[Thing]) -> bool:
    hidden = any(isinstance(each, Obj) and each.zone in ("hand", "library") for each in things)
    return 0 < len(things) <= MOST_NAMED and not hidden


def _how_known(stat: str, thing: Thing) -> str:
    if isinstance(thing, Player):
        return "measured.stat"
    if stat == "mana value" and "X" in (thing.traits.cost or ""):
        return "measured.stat_with_x" if thing.zone == "stack" else "measured.stat_without_x"
    if stat in ("power", "toughness") and thing.zone != "battlefield":
        defined = any(ability.zones == EVERYWHERE for ability, _ in thing.kit.modifying)
        return "measured.stat_defined" if defined else "measured.stat"
    return "measured.stat_last_known" if thing.gone and thing.zone == "battlefield" else "measured.stat"


def findings(condition: Condition, ctx: Context) -> list[Message]:
    """The facts that make it true, or that make it false."""
    match condition:
        case c.Untrue(inner):
            return findings(inner, ctx)
        case c.AllTrue(parts) | c.AnyTrue(parts):
            deciding = (part for part in parts if holds(part, ctx) == holds(condition, ctx))
            return [each for part in deciding for each in findings(part, ctx)]
        case c.Compare(a.Count(ref), ">=", 1):
            some = recall(ref, ctx) if isinstance(ref, Each) else ()  # Or else the last line has shown it.
            return [say("measured.qualify", things=some)] if _can_be_named(some) else []
        case c.Compare(left, _, right) if found := [*measures(left, ctx), *measures(right, ctx)]:
            return [say("measured.x", number=ctx.x), *found] if a.X in (left, right) else found
        case c.Fits(ref, filter) if len(things := inspect(ref, ctx)) == 1:
            return list(filter_findings(filter, things[0], ctx))
    return []


def filter_findings(filter: Filter, thing: Thing, ctx: Context) -> Iterator[Message]:
    """Why the thing fits the description, or why it does not."""
    fitting = fits(filter, thing, ctx)
    match filter:
        case f.AllOf(parts) if not fitting:
            yield from filter_findings(next(each for each in parts if not fits(each, thing, ctx)), thing, ctx)
        case f.Not(f.AnyOf(parts)) if not fitting:
            yield from filter_findings(next(each for each in parts if fits(each, thing, ctx)), thing, ctx)
        case PaidFor(name):
            yield say("measured.paid" if fitting else "not_done.unpaid", name=name)
        case f.Leads(amount):
            totals = {each: value(amount, ctx.fork(each=each)) for each in ctx.game.in_order()}
            scores = [say("measured.score", player=each, number=number) for each, number in totals.items()]
            if isinstance(amount, a.Stat):
                yield say("measured.compared", stat=amount.stat, scores=scores)
            elif isinstance(amount, a.Count) and isinstance(amount.ref, Each):
                kinds = (
                    part for part in f.conjuncts(amount.ref.filter) if not isinstance(part, f.ControlledBy)
                )
                yield say("measured.compared_count", what=describe(f.all_of(*kinds)), scores=scores)
        case f.Such(condition):
            yield from findings(condition, ctx.fork(each=thing))
        case f.Is(word) if fitting and word != "still there":
            yield say("measured.is_a" if word[0].isupper() else "measured.is", thing=thing, word=word)
        case _ if not fitting and is_all_words(said := misfit(filter, thing, ctx)):
            yield said
