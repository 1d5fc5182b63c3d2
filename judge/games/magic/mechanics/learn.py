"""Learn (rule 701.48)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.mechanics.outside_the_game import FromOutside, take_from_outside
from judge.games.magic.model.base import Effect
from judge.games.magic.model.effects import Discard, Draw
from judge.games.magic.model.filters import all_of
from judge.games.magic.model.flow import May
from judge.games.magic.model.refs import CARD_IN_HAND, Chosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.keyword_actions import afresh, begin

MECHANIC = Mechanic({"action.learn": ("701.48a", None)})


class Learn(Effect, frozen=True):
    moves_library_cards = True


@MECHANIC.effect(Learn)
def _learn(effect: Learn, ctx: Context) -> None:
    own = afresh(ctx, ctx.actor)
    begin("learn", ctx.actor, ctx)
    execute(May(Discard(Chosen(CARD_IN_HAND))), own)
    if own.done:
        execute(Draw(), own)
    else:
        take_from_outside(FromOutside(all_of("Lesson", "card")), ctx, usual=False)


MECHANIC.phrases("action", {"learn": Learn()})
