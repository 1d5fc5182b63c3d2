"""Echo (rule 702.30)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.model.effects import Sacrifice
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.flow import Unless
from judge.games.magic.model.refs import THIS, YOU
from judge.games.magic.rules.context import Context
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()


class NewlyControlled(Condition, frozen=True):
    """This came under your control since the beginning of your last upkeep."""


@MECHANIC.keyword_with_cost("echo")
def _echo(echo: Keyword) -> Iterator[Ability]:
    yield when(beginning_of("upkeep", YOU), Unless(Sacrifice(THIS), echo.cost), NewlyControlled())


@MECHANIC.condition(NewlyControlled)
def _newly_controlled(condition: NewlyControlled, ctx: Context) -> bool:
    obj, upkeeps = ctx.source, ctx.controller.upkeeps
    if obj.last_controller is None:
        return True
    if len(upkeeps) > 1:
        return obj.controlled_since > upkeeps[-2]
    if not obj.controlled_since:
        raise Undecided("echo.echo_unknown", card=obj)
    return True
