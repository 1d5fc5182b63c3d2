"""Explore (rule 701.44)."""

from __future__ import annotations

from functools import partial

from judge.games.magic.mechanics.definitions import instead_of, unless_replaced
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.effects import Move, Reveal
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, LAND
from judge.games.magic.model.refs import YOU, That, Top
from judge.games.magic.oracle.discourse import about
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, fits, select
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.keyword_actions import grow, one_by_one
from judge.games.magic.rules.triggers import announce

MECHANIC = Mechanic({"action.explore": ("701.44a", None)})
EXPLORE = MECHANIC.event("explore", cause="explore.cause")
EXPLORED_CARD = MECHANIC.event("explored_card", cause="explore.cause")


class Explore(Effect, frozen=True):
    moves_library_cards = True
    what: Ref


@MECHANIC.effect(Explore)
def _explore(effect: Explore, ctx: Context) -> None:
    game = ctx.game
    for obj, own in one_by_one(EXPLORE, unless_replaced(EXPLORE, effect.what, ctx), ctx):
        execute(Reveal(Top(1, YOU)), own)
        cards = select(That("revealed"), own)
        is_land = bool(cards) and fits(LAND, cards[0], own)
        if is_land:
            execute(Move(That("revealed"), "hand"), own)
        else:
            grow(obj, 1, own)
            if cards and game.chooser.confirm(own.question("explore.ask_explore", card=cards[0]), cards.copy):
                execute(Move(That("revealed"), "graveyard"), own)
        kind = "land" if is_land else "nonland"
        announce(game, [Event(EXPLORED_CARD, obj, player=own.actor, detail=kind) for _ in cards])


MECHANIC.rule("statement", "<objects> explore[s] [again]")(Explore)


MECHANIC.phrases("event", {"a creature you control explores": (On(EXPLORE, CREATURE, player=YOU),)})
MECHANIC.rule("line", "if <would_do_it> would explore , instead <instructions>")(partial(instead_of, EXPLORE))
MECHANIC.rule("would_do_it", "<described>", spanned=True)(
    lambda span, doer: about(span, "subject", doer, doer)
)
MECHANIC.rule("event", "a creature you control explores a <explored> card")(
    lambda kind: (On(EXPLORED_CARD, CREATURE, player=YOU, detail=kind),)
)
MECHANIC.phrases("explored", {"land": "land", "nonland": "nonland"})
