"""Instructions that only set the scene for others."""

from __future__ import annotations

from collections.abc import Sequence

from judge.cards.model.scope import Do, Remembered, SetX
from judge.games.magic.context import Context
from judge.games.magic.evaluate import EFFECTS, actors, count, execute, recall
from judge.games.magic.evaluate.core import REFS
from judge.games.magic.objects import Thing


@EFFECTS.case(Do)
def _do(effect: Do, ctx: Context) -> None:
    anyone = False
    for _ in actors(effect.by, ctx):
        execute(effect.effect, ctx)
        anyone = anyone or ctx.done
    ctx.done = anyone


@EFFECTS.case(SetX)
def _set_x(effect: SetX, ctx: Context) -> None:
    ctx.x, ctx.done = count(effect.amount, ctx), ctx.was_done


@REFS.case(Remembered)
def _remembered(ref: Remembered, ctx: Context) -> Sequence[Thing]:
    """Where several players each pick their own, the name stands for all that they picked."""
    things = recall(ref.ref, ctx)
    earlier = ctx.mentioned.get(ref.name, ()) if ctx.mentioned.get("actor") else ()
    several = ctx.notes.get(ref.name) not in (None, ctx.actor)
    ctx.notes[ref.name] = ctx.actor
    ctx.mentioned[ref.name] = (*earlier, *things) if several else tuple(things)
    return things
