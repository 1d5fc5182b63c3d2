"""Flip cards (rule 710)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import permanents
from judge.kernel.errors import Undecided

MECHANIC = Mechanic({"flip": ("710.2", "709.2")})
MECHANIC.layouts.append("flip")


class Flip(Effect, frozen=True):
    what: Ref


@MECHANIC.effect(Flip)
def _flip(effect: Flip, ctx: Context) -> None:
    for obj in permanents(effect.what, ctx):
        if obj.card.layout != "flip":
            raise Undecided("flip_card.copy_flips", card=obj)
        if not obj.face:  # 710.4
            old, obj.face = obj.label, 1
            ctx.game.log("effect", "flip_card.flips", rule="flip", old=old, new=obj)


MECHANIC.rule("action", "flip (<self>|<pronoun>)")(Flip)
