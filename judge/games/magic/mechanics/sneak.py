"""Sneak (rule 702.190)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import YOUR_CREATURE, entering_if_paid
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.conditions import During
from judge.games.magic.model.effects import Move
from judge.games.magic.model.filters import all_of
from judge.games.magic.model.refs import YOU, Chosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import Obj

MECHANIC = Mechanic()


class JoinAttack(Effect, frozen=True):
    """It enters tapped, attacking what the creature that was returned for it attacked."""


@MECHANIC.keyword_with_cost("sneak")
def _sneak(sneak: Keyword) -> Iterator[Ability]:
    cost = (*sneak.cost, Move(Chosen(all_of(YOUR_CREATURE, "unblocked")), "hand"))
    yield AlternativeCost("sneak", cost, During(("declare_blockers",), YOU), flash=True)
    yield entering_if_paid("sneak", JoinAttack())


@MECHANIC.effect(JoinAttack)
def _join_attack(effect: JoinAttack, ctx: Context) -> None:  # 702.190b
    permanent = ctx.source
    returned = permanent.cast_as.mentioned.get("moved", ()) if permanent.cast_as else ()
    permanent.tapped = True
    if permanent.is_a("Creature"):
        permanent.attacking = next((obj.attacking for obj in returned if isinstance(obj, Obj)), None)
