"""Connive (rule 701.50)."""

from __future__ import annotations

from functools import partial

from judge.games.magic.mechanics.definitions import instead_of, unless_replaced
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.effects import Discard, Draw
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, LAND
from judge.games.magic.model.flow import seq
from judge.games.magic.model.refs import CARD_IN_HAND, YOU, Chosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, fits
from judge.games.magic.rules.keyword_actions import grow, one_by_one

MECHANIC = Mechanic({"action.connive": ("701.50a", None)})
CONNIVE = MECHANIC.event("connive", cause="connive.cause")


class Connive(Effect, frozen=True):
    moves_library_cards = True
    what: Ref
    count: Amount = 1


@MECHANIC.effect(Connive)
def _connive(effect: Connive, ctx: Context) -> None:
    number = count(effect.count, ctx)
    for obj, own in (
        one_by_one(CONNIVE, unless_replaced(CONNIVE, effect.what, ctx), ctx) if number else ()
    ):  # 701.50e
        execute(seq(Draw(number), Discard(Chosen(CARD_IN_HAND, number))), own)
        grow(obj, sum(not fits(LAND, card, own) for card in own.mentioned.get("discarded", ())), own)


MECHANIC.rule("statement", "<objects> connive[s] [<count>]")(lambda what, count: Connive(what, count or 1))


MECHANIC.phrases("event", {"a creature you control connives": (On(CONNIVE, CREATURE, player=YOU),)})
MECHANIC.rule("line", "if <would_do_it> would connive , instead <instructions>")(partial(instead_of, CONNIVE))
