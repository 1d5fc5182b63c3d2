"""Adventures and Omens (rules 715 and 720): where the card goes once such a spell has resolved."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect
from judge.games.magic.rules.actions import zones
from judge.games.magic.rules.casting import exiled
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.text import bound_for_graveyard
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.registry import Addition

MECHANIC = Mechanic({"cast.adventure": ("715.3d", None), "cast.omen": ("720.3d", None)})


class PutAway(Effect, frozen=True):
    """The last step of resolving."""


@MECHANIC.additions.append
def _last_step(ctx: Context, request: Request) -> Iterator[Addition]:
    if ctx.source.is_a("Adventure") or ctx.source.is_a("Omen"):
        yield Addition(PutAway())


@MECHANIC.effect(PutAway)
def _put_away(effect: PutAway, ctx: Context) -> None:
    game, spell = ctx.game, ctx.source
    if not bound_for_graveyard(ctx):
        return
    if spell.is_a("Adventure"):
        game.log("rule", "adventure.exiled", ctx.controller, rule="cast.adventure", card=spell)
        exiled.set_aside(spell, "adventure", ctx.controller)
    else:
        game.log("rule", "adventure.omen", rule="cast.omen", card=spell)
        zones.move(game, [zones.going(spell, "library")], quietly=True)
        zones.shuffle(game, spell.owner)
