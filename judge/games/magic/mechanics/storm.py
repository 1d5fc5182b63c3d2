"""Storm (rule 702.40)."""

from __future__ import annotations

from judge.games.magic.mechanics.definitions import THIS_IS_CAST
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.base import Quantity
from judge.games.magic.model.effects import CopySpell
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class SpellsBefore(Quantity, frozen=True):
    """How many spells were cast before this one this turn."""


MECHANIC.plain_keyword("storm", Triggered((THIS_IS_CAST,), CopySpell(THIS, SpellsBefore()), zones=("stack",)))


@MECHANIC.quantity(SpellsBefore)
def _spells_before(amount: SpellsBefore, ctx: Context) -> int:
    return [each.subject for each in ctx.game.history if each.kind == Kind.CAST].index(ctx.source)
