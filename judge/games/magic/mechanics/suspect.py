"""Suspect (rule 701.60)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, static
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Cant, Gain, Modify
from judge.games.magic.model.effects import Designate
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.oracle.phrases.lasting import WHO
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import execute, perform, permanents
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.replacement import propose
from judge.games.magic.rules.state import State

MECHANIC = Mechanic({"designation.suspected": ("701.60c", None)})
MECHANIC.designation("suspected", "suspect.suspected")
MECHANIC.phrases("adjective", {"suspected": Is("suspected")})


class Suspect(Effect, frozen=True):
    what: Ref


class Acquit(Effect, frozen=True):
    """They are no longer suspected."""

    what: Ref


_SUSPICION = (Gain(Keyword("menace")), Gain(static(Cant(On(Kind.BLOCK, ITSELF)))))


MECHANIC.rule("action", "suspect <one_object>")(Suspect)
MECHANIC.phrases("deed", {"become suspected": (On(Kind.DESIGNATE, WHO, detail="suspected"),)})


@MECHANIC.effect(Suspect)
def _suspect(effect: Suspect, ctx: Context) -> None:
    meant = permanents(effect.what, ctx)
    able = (obj for obj in meant if propose(ctx.game, Event(Kind.DESIGNATE, obj, detail="suspected")))
    perform(Designate(These(tuple(able)), "suspected"), ctx)


@MECHANIC.after(Kind.DESIGNATE)
def _has_menace_and_cant_block(game: State, events: Sequence[Event]) -> None:  # 701.60c
    for obj in subjects(each for each in events if each.detail == "suspected"):
        execute(Apply(Modify(THIS, _SUSPICION), "forever", Fits(THIS, Is("suspected"))), Context(game, obj))


@MECHANIC.effect(Acquit)
def _acquit(effect: Acquit, ctx: Context) -> None:
    cleared = [obj for obj in permanents(effect.what, ctx) if "suspected" in obj.designations]
    for obj in cleared:
        obj.designations -= {"suspected"}
        ctx.game.log("effect", "suspect.acquitted", rule="designation.suspected", card=obj)
    ctx.done = bool(cleared)


MECHANIC.rule("statement", "<objects> (is|are|'s|'re|become[s]) no longer suspected")(Acquit)
