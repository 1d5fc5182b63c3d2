"""Shield counters (rule 122.1c)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Continuous, Effect
from judge.games.magic.model.continuous import Instead, Prevent, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State

MECHANIC = Mechanic()


class ShieldFromCombat(Effect, frozen=True):
    """One shield counter goes, for all of a step's combat damage, since that is dealt at once."""


_REMOVE_ONE = RemoveCounters("shield", 1, THIS)
_FROM_COMBAT = Replace(On(Kind.DAMAGE, ITSELF, detail="combat"), Prevent(), ShieldFromCombat())
_FROM_EVERYTHING = (
    Replace(On(Kind.DESTROY, ITSELF, Is("object")), Instead(_REMOVE_ONE)),  # By an effect.
    Replace(On(Kind.DAMAGE, ITSELF, detail="noncombat"), Prevent(), _REMOVE_ONE),
    _FROM_COMBAT,
)
_SPENT_IN: Memory[tuple[int, Event | None] | None] = Memory(None)
"""The step in which one was last removed for combat damage."""

MECHANIC.phrases("counter_kind", {"shield": "shield"})


def _this_step(game: State) -> tuple[int, Event | None]:
    return game.turn, next((past for past in reversed(game.history) if past.kind == Kind.STEP), None)


@MECHANIC.derived_effects.append
def _shields(permanent: Obj) -> tuple[Continuous, ...]:
    if "shield" in permanent.counters:
        return _FROM_EVERYTHING
    spent_in = _SPENT_IN[permanent]
    return (_FROM_COMBAT,) if spent_in and spent_in == _this_step(permanent.game) else ()


@MECHANIC.effect(ShieldFromCombat)
def _shield_from_combat(effect: ShieldFromCombat, ctx: Context) -> None:
    if _SPENT_IN[ctx.source] != _this_step(ctx.game):
        _SPENT_IN[ctx.source] = _this_step(ctx.game)
        execute(_REMOVE_ONE, ctx)
