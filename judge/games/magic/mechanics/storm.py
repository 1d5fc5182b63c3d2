"""Storm (rule 702.40), and the other keywords that trigger as their own spell is cast."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from judge.games.magic.mechanics.definitions import THIS_IS_CAST, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered
from judge.games.magic.model.amounts import TimesThisTurn, X
from judge.games.magic.model.base import Ability, Effect, Quantity
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.effects import Choose, CopySpell, Move, Reveal
from judge.games.magic.model.events import Kind, dies
from judge.games.magic.model.filters import OPPONENT, In, Is, Shares
from judge.games.magic.model.flow import Do, If, May, SetX, seq
from judge.games.magic.model.refs import THIS, YOU, Chosen, Only, That, Top
from judge.games.magic.rules.context import Context

MECHANIC = Mechanic()


class SpellsBefore(Quantity, frozen=True):
    """How many spells were cast before this one this turn."""


@MECHANIC.quantity(SpellsBefore)
def _spells_before(amount: SpellsBefore, ctx: Context) -> int:
    casts = (each for each in ctx.game.history if each.kind == Kind.CAST)
    return sum(each.times for each in takewhile(lambda each: each.subject is not ctx.source, casts))


def _when_cast(effect: Effect) -> Ability:
    return Triggered((THIS_IS_CAST,), effect, zones=("stack",))


MECHANIC.plain_keyword("storm", _when_cast(CopySpell(THIS, SpellsBefore())))
MECHANIC.plain_keyword("gravestorm", _when_cast(CopySpell(THIS, TimesThisTurn(dies(Is("object"))))))  # 702.69

_FOR_AN_OPPONENT = seq(Choose(Chosen(OPPONENT)), Do(That("chosen"), CopySpell(THIS)))
MECHANIC.plain_keyword(
    "demonstrate", _when_cast(seq(May(CopySpell(THIS)), If(Done(), _FOR_AN_OPPONENT)))
)  # 702.144


@MECHANIC.keyword_with_number("ripple")
def _ripple(ripple: Keyword) -> Iterator[Ability]:  # 702.60
    revealed = That("revealed")
    effect = seq(
        SetX(number(ripple)),  # A shorter library is no bar to revealing.
        Reveal(Top(X, YOU)),
        CastOneOf(Only(revealed, Shares("name", THIS)), count=None),
        Move(Only(revealed, In("library")), "library", position=-1),
    )
    yield _when_cast(May(effect))
