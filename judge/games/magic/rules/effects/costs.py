"""Parts of costs, and of what is announced with them, that no other instruction covers."""

from __future__ import annotations

from judge.games.magic.model.casting import GiveUp, NonzeroX, Waterbend
from judge.games.magic.model.effects import Move, Sacrifice
from judge.games.magic.model.flow import ResolvesAnyway
from judge.games.magic.model.refs import Each
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import execute, objects
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.filters import known, places
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


@RULES.effect(GiveUp)
def _give_up(effect: GiveUp, ctx: Context) -> None:
    able = (obj for obj in objects(Each(effect.what.filter), ctx) if known(obj, ctx))
    there = sum(max(0, stat_of(effect.stat, obj)) for obj in able)
    chosen = tuple(objects(effect.what, ctx)) if there >= effect.least else ()
    total = sum(stat_of(effect.stat, obj) for obj in chosen) if there >= effect.least else there
    key = "instruction.too_little_power" if effect.stat == "power" else "paying.evidence"
    ctx.require(total >= effect.least, key, needed=effect.least, total=total)
    if there >= effect.least > total:
        raise Undecided(key, player=ctx.actor, needed=effect.least, total=total)
    execute(Move(These(chosen), "exile") if places(effect.what.filter) else Sacrifice(These(chosen)), ctx)


@RULES.effect(Waterbend)
def _waterbend(effect: Waterbend, ctx: Context) -> None:
    costs.pay(ctx.fork(), (effect,), {})


@RULES.effect(NonzeroX, ResolvesAnyway)
def _done_beforehand(effect: NonzeroX | ResolvesAnyway, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work when X was announced, or as the targets were checked.
