"""Prowl (rule 702.76)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER, all_of, any_of
from judge.games.magic.model.refs import YOURS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.filters import aspect_of
from judge.games.magic.rules.evaluate.patterns import this_turn

MECHANIC = Mechanic()


class Prowled(Condition, frozen=True):
    """This turn a source of yours with a creature type of this card dealt combat damage to a player."""


@MECHANIC.condition(Prowled)
def _prowled(condition: Prowled, ctx: Context) -> bool:
    kin = any_of(*sorted(aspect_of("creature type", ctx.source)))
    return bool(this_turn(On(Kind.DAMAGE, PLAYER, all_of(YOURS, kin), detail="combat"), ctx))


@MECHANIC.keyword_with_cost("prowl")
def _prowl(prowl: Keyword) -> Iterator[Ability]:
    yield AlternativeCost("prowl", prowl.cost, Prowled())
