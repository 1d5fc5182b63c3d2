"""What a choice of several things has to add up to: "with different names", "with total power 4 or less"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.general.selections import ChosenSo
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.amounts import Count, Stat, Variety
from judge.games.magic.model.base import Condition, Filter, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.filters import Among, In, Is, all_of
from judge.games.magic.model.piles import PILE
from judge.games.magic.model.refs import Chosen, Remembered, That
from judge.games.magic.oracle.discourse import mentioned
from judge.parser import Noted, Span

MECHANIC = Mechanic()
_THEY = That("chosen")

MECHANIC.rule("as_a_group", "with different <differing>")(
    lambda aspect: Compare(Variety(aspect, _THEY), "=", Count(_THEY))
)
MECHANIC.rule("as_a_group", "with total <stat> <count> or less")(
    lambda stat, most: Compare(Stat(stat, _THEY), "<=", most)
)


def _so(span: Span, some: Chosen, limit: Condition, *where: Filter) -> Noted:
    """Only where fewer things, or none, may be picked is there always a way to keep to the limit."""
    ref = ChosenSo(replace(some, filter=all_of(some.filter, *where)), limit)
    return mentioned(span, That("group"), some.filter, Remembered(ref, "group"), plural=True)


def _is_free(some: Chosen) -> bool:
    return some.count is None or some.least == 0


MECHANIC.rule("picked", "<some> <as_a_group>", spanned=True)(
    lambda span, some, limit: (
        _so(span, some, limit)
        if _is_free(some) and (has(some.filter, In) or Is("card") not in walk(some.filter))
        else None
    )
)
MECHANIC.rule("picked", "<some> <as_a_group> from <zone>", spanned=True)(
    lambda span, some, limit, zone: _so(span, some, limit, zone) if _is_free(some) else None
)
MECHANIC.rule("from_pile", "<some> <as_a_group> <in_pile>", spanned=True)(
    lambda span, some, limit, _: _so(span, some, limit, Among(PILE)) if _is_free(some) else None
)
