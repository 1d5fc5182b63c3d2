"""Endure (rule 701.63)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.card import token
from judge.games.magic.model.effects import Create, plus_counters
from judge.games.magic.model.flow import Unless
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute
from judge.games.magic.rules.keyword_actions import DOER, one_by_one

MECHANIC = Mechanic({"action.endure": ("701.63a", None)})
ENDURE = MECHANIC.event("endure", cause="endure.cause")


class Endure(Effect, frozen=True):
    what: Ref
    count: Amount


@MECHANIC.effect(Endure)
def _endure(effect: Endure, ctx: Context) -> None:
    number = count(effect.count, ctx)
    spirit = Create(token("Creature — Spirit", pt=(number, number), colors=("white",)))
    for _, own in one_by_one(ENDURE, effect.what, ctx) if number else ():  # 701.63b
        execute(Unless(spirit, (plus_counters(number, DOER),)), own)


MECHANIC.rule("statement", "<one_object> endures <count>")(Endure)
