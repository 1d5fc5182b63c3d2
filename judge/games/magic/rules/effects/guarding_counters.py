"""Counters that bring replacement effects with them: shield, stun and finality (rule 122.1)."""

from __future__ import annotations

from judge.games.magic.model.base import Effect, Filter
from judge.games.magic.model.continuous import Divert, Instead, Prevent, Replace
from judge.games.magic.model.effects import RemoveCounters
from judge.games.magic.model.events import On, dies
from judge.games.magic.model.filters import HasCounter, Is, all_of, any_of
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.lasting import put_in_force
from judge.games.magic.rules.evaluate import EFFECTS, execute
from judge.games.magic.rules.evaluate.filters import STATUSES
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State
from judge.games.magic.rules.state_based import CONSEQUENCES
from judge.games.magic.rules.turn import TURN_ACTIONS


class ShieldFromCombat(Effect, frozen=True):
    """One shield counter goes, for all of a step's combat damage, since that is dealt at once."""


def _this_step(game: State) -> Happening | None:
    return next((past for past in reversed(game.history) if past.kind == "step"), None)


def _shielded(obj: Obj) -> bool:
    return obj.memory.get("shielded in", False) is _this_step(obj.game)


STATUSES["shielded"] = _shielded


@EFFECTS.case(ShieldFromCombat)
def _shield_from_combat(effect: ShieldFromCombat, ctx: Context) -> None:
    if not _shielded(ctx.source):
        ctx.source.memory = ctx.source.memory | {"shielded in": _this_step(ctx.game)}
        execute(_SPEND_SHIELD, ctx)


def _while_it_has(kind: str) -> Filter:
    return all_of(ITSELF, HasCounter(kind))


_BY_AN_EFFECT = Is("object")
_SPEND_SHIELD = RemoveCounters("shield", 1, THIS)
GUARDS = {
    "shield": (
        Replace(On("destroy", _while_it_has("shield"), _BY_AN_EFFECT), Instead(_SPEND_SHIELD)),
        Replace(On("damage", _while_it_has("shield"), detail="noncombat"), Prevent(), _SPEND_SHIELD),
        Replace(
            On("damage", all_of(ITSELF, any_of(HasCounter("shield"), "shielded")), detail="combat"),
            Prevent(),
            ShieldFromCombat(),
        ),
    ),
    "stun": (Replace(On("untap", _while_it_has("stun")), Instead(RemoveCounters("stun", 1, THIS))),),
    "finality": (Replace(dies(_while_it_has("finality")), Divert("exile")),),
}


def _put_guards_up(game: State) -> None:
    """They are not abilities, so they stay whatever the permanent loses."""
    for obj in game.battlefield:
        for kind in sorted(GUARDS.keys() & obj.counters.keys()):
            if not obj.memory.get(f"{kind} guard"):
                obj.memory = obj.memory | {f"{kind} guard": True}
                for guard in GUARDS[kind]:
                    put_in_force(guard, Context(game, obj), "forever")


CONSEQUENCES.append(_put_guards_up)
TURN_ACTIONS["untap"].append(_put_guards_up)
