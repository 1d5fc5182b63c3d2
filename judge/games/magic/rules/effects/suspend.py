"""What happens when the last time counter comes off a suspended card (rule 702.62a)."""

from __future__ import annotations

from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Condition
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import Cast
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.model.flow import Apply, May
from judge.games.magic.model.refs import THIS, Only, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS, execute
from judge.games.magic.rules.evaluate.core import CONDITIONS
from judge.games.magic.rules.keywords.casting import CastSuspended


class StillYours(Condition, frozen=True):
    """The player controls the spell that the suspended card became, or the permanent that this became."""


_HASTE = Apply(Modify(Only(That("cast"), CREATURE), (Gain(Keyword("haste")),)), "forever", StillYours())


@EFFECTS.case(CastSuspended)
def _cast_suspended(effect: CastSuspended, ctx: Context) -> None:
    ctx.game.edition_differs("suspend")
    execute(Cast(THIS) if ctx.game.edition == "2014" else May(Cast(THIS)), ctx)
    execute(_HASTE, ctx)


@CONDITIONS.case(StillYours)
def _still_yours(condition: StillYours, ctx: Context) -> bool:
    spell = ctx.source.became
    now = spell and (spell.became or spell)
    return now is not None and not now.gone and now.controller is ctx.controller
