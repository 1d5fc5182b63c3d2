"""Puts a description or a condition into words, for the reason of a refusal."""

from __future__ import annotations

from judge.cards.model import conditions as c
from judge.cards.model import filters as f
from judge.cards.model.base import Condition, Filter
from judge.cards.model.refs import OPPONENTS, OTHER, YOU
from judge.games.magic.context import Context
from judge.games.magic.evaluate import fits, value
from judge.games.magic.evaluate.amounts import stat_of
from judge.games.magic.objects import Thing
from judge.record import CardName, Message, say

_BOUNDS = {"<": "low", ">": "high"}
_NOUNS = frozenset(
    ("creature", "land", "artifact", "enchantment", "planeswalker", "permanent", "spell", "card", "player")
)


def describe(filter: Filter) -> Message:
    """The description as a card would put it after "target": "creature that is not black"."""
    match filter:
        case f.Is(word):
            return say("filter.word", word=word)
        case f.AllOf(parts):
            return say("filter.phrase", parts=map(describe, sorted(parts, key=_place_in_phrase)))
        case f.AnyOf(parts):
            return say("filter.any_of", parts=map(describe, parts))
        case f.Not(inner):
            return say("filter.other") if filter == OTHER else say("filter.not", part=describe(inner))
        case f.In(zone):
            return say("filter.in", zone=zone)
        case f.ControlledBy(player) | f.OwnedBy(player):
            whose = "you" if player == YOU else "opponent" if player == OPPONENTS else "player"
            return say(f"filter.{'controlled' if isinstance(filter, f.ControlledBy) else 'owned'}_by_{whose}")
        case f.Named(name):
            return say("filter.named", name=CardName(name))
        case f.Has(keyword):
            return say("filter.has", keyword=keyword)
        case f.With(stat, comparison, int(amount)):
            return say("filter.with", stat=stat, comparison=comparison, amount=amount)
        case f.With(stat, comparison, _):
            return say(f"filter.with_{_BOUNDS.get(comparison[0], 'right')}", stat=stat)
    return say("filter.as_printed")


def _place_in_phrase(filter: Filter) -> int:
    """Adjectives, then nouns, then whatever follows a noun."""
    match filter:
        case f.Is(word):
            return int(word.lower() in _NOUNS)
        case f.AnyOf(parts) | f.AllOf(parts):
            return min(map(_place_in_phrase, parts), default=2)
    return 2


def misfit(filter: Filter, thing: Thing, ctx: Context) -> Message:
    """The part of a description that the thing fails."""
    parts = filter.filters if isinstance(filter, f.AllOf) else (filter,)
    failed = next(part for part in parts if not fits(part, thing, ctx))
    match failed:
        case f.With(stat, comparison, amount):
            facts = {"stat": stat, "comparison": comparison, "amount": value(amount, ctx)}
            return say("filter.misfit_number", thing=thing, actual=stat_of(stat, thing), **facts)
        case f.Not(f.Is(word)):
            return say("filter.misfit_is", thing=thing, word=word)
    return say("filter.misfit", thing=thing, part=describe(failed))


def describe_timing(condition: Condition) -> Message:
    match condition:
        case c.SorceryTiming():
            return say("filter.as_a_sorcery")
        case c.During(steps, player):
            whose = "any" if player is None else "your" if player == YOU else "opponent"
            return say(f"filter.during_{whose}_{'steps' if steps else 'turn'}", steps=steps)
        case c.AllTrue(parts):
            return say("filter.all_of", parts=map(describe_timing, parts))
    return say("filter.when_printed")
