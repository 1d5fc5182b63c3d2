"""Warp (rule 702.185)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.casting import PaidFor
from judge.games.magic.model.conditions import Fits, happened
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import In
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class WarpAway(Effect, frozen=True):
    """Exiles the permanent, to be cast again on a later turn."""


@MECHANIC.keyword_with_cost("warp")
def _warp(warp: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("warp", warp.cost, Fits(THIS, In("hand")))


MECHANIC.leaves_at_end_step("warp", WarpAway())


@MECHANIC.effect(WarpAway)
def _warp_away(effect: WarpAway, ctx: Context) -> None:
    if ctx.source.on_battlefield:
        exiled.set_aside(ctx.source, "warp", ctx.source.owner)


MECHANIC.phrases(
    "condition", {"a spell was warped this turn": happened(On(Kind.CAST, detail="warp"))}
)  # 702.185c
MECHANIC.phrases("object_state", {"was cast for its warp cost": PaidFor("warp")})
