"""Melee (rule 702.121)."""

from __future__ import annotations

from itertools import takewhile

from judge.games.magic.mechanics.definitions import THIS_ATTACKS
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.base import Quantity
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import pump
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Player

MECHANIC = Mechanic()


class OpponentsAttacked(Quantity, frozen=True):
    """How many opponents you attacked with a creature this combat."""


MECHANIC.plain_keyword("melee", when(THIS_ATTACKS, pump(OpponentsAttacked(), OpponentsAttacked())))


@MECHANIC.quantity(OpponentsAttacked)
def _opponents_attacked(amount: OpponentsAttacked, ctx: Context) -> int:
    combat = takewhile(lambda past: past.detail != "beginning_of_combat", reversed(ctx.game.history))
    attacked = {past.other for past in combat if past.kind == Kind.ATTACK and past.player is ctx.controller}
    return sum(isinstance(defender, Player) for defender in attacked)
