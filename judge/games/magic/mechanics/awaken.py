"""Awaken (rule 702.113)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.continuous import AddTypes, Gain, Modify, SetPT
from judge.games.magic.model.effects import PutCounters
from judge.games.magic.model.filters import LAND, all_of
from judge.games.magic.model.flow import Apply, seq
from judge.games.magic.model.refs import YOURS, Target
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.registry import Addition

MECHANIC = Mechanic()
MECHANIC.keyword("awaken")(lambda awaken: [AlternativeCost("awaken", awaken.cost)])
MECHANIC.rule("keyword", "awaken <number> <keyword_cost>")(lambda size, cost: Keyword("awaken", cost, size))

_LAND = Target(all_of(LAND, YOURS))
_AWAKENED = Modify(_LAND, (AddTypes(("Creature", "Elemental")), SetPT(0, 0), Gain(Keyword("haste"))))


@MECHANIC.additions.append
def _awakening(ctx: Context, request: Request) -> Iterator[Addition]:
    for awaken in ctx.source.kit.keyword("awaken") if "awaken" in ctx.paid else ():
        yield Addition(seq(PutCounters("+1/+1", number(awaken), _LAND), Apply(_AWAKENED, "forever")))
