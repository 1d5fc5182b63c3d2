"""The things that an event has just happened to, and the choice of one of them."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.events import On
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, recall
from judge.games.magic.rules.evaluate.patterns import this_turn
from judge.games.magic.rules.objects import Thing

MECHANIC = Mechanic()


class Watching(Effect, frozen=True):
    """Carries out the effect. What such an event happened to meanwhile is `That("affected")`."""

    effect: Effect
    on: On


class OneAmong(Ref, frozen=True):
    """The one of the things that the actor picks, even if it has since left (rule 608.2h)."""

    things: Ref


@MECHANIC.effect(Watching)
def _watching(watching: Watching, ctx: Context) -> None:
    before = len(this_turn(watching.on, ctx))
    execute(watching.effect, ctx)
    subjects = (past.subject for past in this_turn(watching.on, ctx)[before:] if past.subject)
    ctx.mentioned["affected"] = tuple(dict.fromkeys(subjects))


@MECHANIC.ref(OneAmong)
def _one_among(ref: OneAmong, ctx: Context) -> Sequence[Thing]:
    things = list(recall(ref.things, ctx))
    question = ctx.question("choice.things", verb="choose", count=1)
    return ctx.game.chooser.pick(question, things) if things else ()
