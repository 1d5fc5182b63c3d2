"""Rebound (rule 702.88)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.flow import Later
from judge.games.magic.model.refs import THIS, YOU
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.text import bound_for_graveyard
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.registry import Addition

MECHANIC = Mechanic({"keyword.rebound": ("702.88a", "702.87a")})
MECHANIC.plain_keyword("rebound")


class Rebound(Effect, frozen=True):
    """The last step of resolving."""


@MECHANIC.additions.append
def _last_step(ctx: Context, request: Request) -> Iterator[Addition]:
    if ctx.source.has("rebound"):
        yield Addition(Rebound())


@MECHANIC.effect(Rebound)
def _rebound(effect: Rebound, ctx: Context) -> None:
    game, spell, player = ctx.game, ctx.source, ctx.controller
    from_own_hand = ctx.notes.cast_from == "hand" and spell.owner is player
    if bound_for_graveyard(ctx) and spell.has("rebound") and from_own_hand:
        game.log("rule", "rebound.exiled", rule="keyword.rebound", card=spell)
        for card in zones.arrived(zones.move(game, [zones.going(spell, "exile")], quietly=True), "exile"):
            execute(Later(beginning_of("upkeep", YOU), CastOneOf(THIS)), Context(game, card, player))
