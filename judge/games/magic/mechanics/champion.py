"""Champion (rule 702.72)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.base import Ability, Filter
from judge.games.magic.model.effects import Move, Sacrifice
from judge.games.magic.model.events import Kind, On, enters
from judge.games.magic.model.filters import CREATURE, all_of
from judge.games.magic.model.flow import Unless
from judge.games.magic.model.refs import EXILED_WITH_THIS, ITSELF, OTHER, THIS, YOURS, Chosen, OwnerOf, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import AbilityObj, Thing

MECHANIC = Mechanic()


class Championing(Filter, frozen=True):
    """The champion ability of this permanent, as it exiles something (rule 702.72c)."""


@MECHANIC.keyword("champion")
def _champion(champion: Keyword) -> Iterator[Ability]:
    another = Chosen(all_of(OTHER, champion.quality or CREATURE, YOURS))
    yield when(enters(ITSELF), Unless(Sacrifice(THIS), (Move(another, "exile"),)))
    back = Move(EXILED_WITH_THIS, "battlefield", controller=OwnerOf(That("each")))
    yield when(On(Kind.MOVE, ITSELF, origin="battlefield"), back)


@MECHANIC.filter(Championing)
def _championing(_: Championing, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or thing.source is not ctx.source:
        return False
    return any(thing.ability in _champion(keyword) for keyword in ctx.source.kit.keyword("champion"))


MECHANIC.rule("keyword", "champion (a|an) <singular>")(lambda kind: Keyword("champion", quality=kind))


MECHANIC.rule("event", "(a|an) <singular> is championed with <self>")(
    lambda kind, _: (On(Kind.MOVE, kind, Championing(), origin="battlefield", destination="exile"),)
)
