"""Explore (rule 701.44)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.effects import Move, Reveal
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, LAND
from judge.games.magic.model.refs import YOU, That, Top
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, fits, select
from judge.games.magic.rules.keyword_actions import grow, one_by_one

MECHANIC = Mechanic({"action.explore": ("701.44a", None)})
EXPLORE = MECHANIC.event("explore", cause="explore.cause")


class Explore(Effect, frozen=True):
    moves_library_cards = True
    what: Ref


@MECHANIC.effect(Explore)
def _explore(effect: Explore, ctx: Context) -> None:
    for obj, own in one_by_one(EXPLORE, effect.what, ctx):
        execute(Reveal(Top(1, YOU)), own)
        cards = select(That("revealed"), own)
        if cards and fits(LAND, cards[0], own):
            execute(Move(That("revealed"), "hand"), own)
            continue
        grow(obj, 1, own)
        if cards and ctx.game.chooser.confirm(own.question("explore.ask_explore", card=cards[0]), cards.copy):
            execute(Move(That("revealed"), "graveyard"), own)


MECHANIC.rule("statement", "<objects> explore[s] [again]")(Explore)


MECHANIC.phrases("event", {"a creature you control explores": (On(EXPLORE, CREATURE, player=YOU),)})
