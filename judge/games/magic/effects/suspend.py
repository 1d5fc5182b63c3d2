"""What happens when the last time counter comes off a suspended card (rule 702.62a)."""

from __future__ import annotations

from judge.cards.model.abilities import Keyword
from judge.cards.model.base import Condition
from judge.cards.model.continuous import Gain, Modify
from judge.cards.model.effects import Cast
from judge.cards.model.filters import CREATURE
from judge.cards.model.flow import Apply, May
from judge.cards.model.refs import THIS, Only, That
from judge.games.magic.context import Context
from judge.games.magic.evaluate import EFFECTS, execute
from judge.games.magic.evaluate.core import CONDITIONS
from judge.games.magic.keywords.casting import CastSuspended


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
