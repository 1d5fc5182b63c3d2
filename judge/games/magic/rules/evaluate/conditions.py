"""Whether a condition holds."""

from __future__ import annotations

from judge.games.magic.model import conditions as c
from judge.games.magic.model.filters import Is
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.core import COMPARISONS, fits, holds, inspect, recall, select, value
from judge.games.magic.rules.registry import Rules
from judge.games.magic.vocabulary import MAIN_PHASES

RULES = Rules()


_STILL_THERE = Is("still there")


@RULES.condition(c.Compare)
def _compare(condition: c.Compare, ctx: Context) -> bool:
    return COMPARISONS[condition.comparison](value(condition.left, ctx), value(condition.right, ctx))


@RULES.condition(c.Fits)
def _fits(condition: c.Fits, ctx: Context) -> bool:
    """Where something is now is asked of the object that it has become, not of what was last known."""
    look = select if _STILL_THERE in getattr(condition.filter, "filters", ()) else inspect
    return any(fits(condition.filter, thing, ctx) for thing in look(condition.ref, ctx))


@RULES.condition(c.Untrue)
def _untrue(condition: c.Untrue, ctx: Context) -> bool:
    return not holds(condition.condition, ctx)


@RULES.condition(c.AllTrue)
def _all_true(condition: c.AllTrue, ctx: Context) -> bool:
    return all(holds(each, ctx) for each in condition.conditions)


@RULES.condition(c.AnyTrue)
def _any_true(condition: c.AnyTrue, ctx: Context) -> bool:
    return any(holds(each, ctx) for each in condition.conditions)


@RULES.condition(c.During)
def _during(condition: c.During, ctx: Context) -> bool:
    game = ctx.game
    if condition.steps and game.step not in condition.steps:
        return False
    return condition.player is None or game.active in recall(condition.player, ctx)


@RULES.condition(c.SorceryTiming)
def _sorcery_timing(condition: c.SorceryTiming, ctx: Context) -> bool:
    game = ctx.game
    return game.active is ctx.controller and game.step in MAIN_PHASES and not game.stack


@RULES.condition(c.Done)
def _done(condition: c.Done, ctx: Context) -> bool:
    return ctx.was_done
