"""Storm (rule 702.40)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import THIS_IS_CAST
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered
from judge.games.magic.model.base import Ability, Quantity
from judge.games.magic.model.effects import CopySpell
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class SpellsBefore(Quantity, frozen=True):
    """How many spells were cast before this one this turn."""


@MECHANIC.plain_keyword("storm")
def _storm(_: Keyword) -> Iterator[Ability]:
    yield Triggered((THIS_IS_CAST,), CopySpell(THIS, SpellsBefore()), zones=("stack",))


@MECHANIC.quantity(SpellsBefore)
def _spells_before(amount: SpellsBefore, ctx: Context) -> int:
    return [each.subject for each in ctx.game.history if each.kind == Kind.CAST].index(ctx.source)
