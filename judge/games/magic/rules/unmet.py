"""Says which part of a condition is false, for an "if" that kept something from happening."""

from __future__ import annotations

from judge.games.magic.model import conditions as c
from judge.games.magic.model.amounts import Count, CountersOn, Stat, TimesPaid
from judge.games.magic.model.base import Amount, Condition
from judge.games.magic.model.filters import Is, conjuncts
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe, misfit
from judge.games.magic.rules.evaluate import fits, holds, inspect, select, value
from judge.record import Message, say


def unmet(condition: Condition | None, ctx: Context) -> Message:
    """A clause to follow "is not met". It is empty where there are no plain words for the reason."""
    with ctx.game.trial():  # Looking again must not narrate or ask again.
        reason = _reason(condition, ctx.fork())
    return say("not_done.because", reason=reason) if reason else say("not_done.no_reason")


def _reason(condition: Condition | None, ctx: Context) -> Message | None:
    match condition:
        case c.AllTrue(parts):
            return _reason(next((part for part in parts if not holds(part, ctx)), None), ctx)
        case c.Fits(ref, filter) if len(things := inspect(ref, ctx)) == 1:
            if Is("still there") in conjuncts(filter) and not select(ref, ctx):
                return say("not_done.left", thing=things[0])
            said = None if fits(filter, things[0], ctx) else misfit(filter, things[0], ctx)
            return said if said and is_plain(said) else None
        case c.Compare(TimesPaid(name), ">=", 1):
            return say("not_done.unpaid", name=name)
        case c.Compare(left, comparison, right) if found := _measured(left, right, ctx):
            return say("not_done.number", found=found, comparison=comparison, needed=value(right, ctx))
    return None


def _measured(amount: Amount, needed: Amount, ctx: Context) -> Message | None:
    number = value(amount, ctx)
    match amount:
        case Count(Each(filter)) if is_plain(describe(filter)):
            return say("not_done.count", what=describe(filter), number=number)
        case Stat(stat, ref, "total") if len(things := inspect(ref, ctx)) == 1:
            return say("not_done.stat", stat=stat, thing=things[0], number=number)
        case CountersOn(str(kind), ref) if len(things := inspect(ref, ctx)) == 1:
            return say("not_done.counters", kind=kind, thing=things[0], number=number)
    return say("not_done.amount", number=number) if number and needed else None


def is_plain(said: object) -> bool:
    """Whether a description is all in words, and nowhere just refers the reader to the card."""
    if isinstance(said, Message):
        return not said.key.endswith(("printed", "misfit_none")) and is_plain(tuple(said.values.values()))
    return not isinstance(said, tuple) or all(map(is_plain, said))
