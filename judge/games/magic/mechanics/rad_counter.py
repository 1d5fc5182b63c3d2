"""Rad counters (rule 728)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import Count, CountersOn, X
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.effects import LoseLife, Mill, PutCounters, RemoveCounters
from judge.games.magic.model.events import beginning_of
from judge.games.magic.model.filters import LAND, Not
from judge.games.magic.model.flow import SetX, seq
from judge.games.magic.model.refs import ACTOR, YOU, Only, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.designations import marker
from judge.games.magic.rules.state import State
from judge.games.magic.rules.triggers import trigger
from judge.record import say

MECHANIC = Mechanic()
_RADS = CountersOn("rad", YOU)
_NONLAND = Count(Only(That("milled"), Not(LAND)))
_RADIATION = Triggered(
    (beginning_of("precombat_main", YOU),),
    seq(Mill(_RADS), SetX(_NONLAND), LoseLife(X), RemoveCounters("rad", X, YOU)),
    Compare(_RADS, ">=", 1),
)
_NO_SOURCE = marker("Radiation", _RADIATION)

MECHANIC.rule("action", "get[s] <quantity> rad counter[s]")(lambda amount: PutCounters("rad", amount, ACTOR))
MECHANIC.rule("action", "get[s] a number of rad counters equal to <amount>")(
    lambda amount: PutCounters("rad", amount, ACTOR)
)
MECHANIC.phrases("action", {"lose[s] all rad counters": RemoveCounters("rad", None, ACTOR)})
MECHANIC.countable("rad counter# you have")(lambda: _RADS)


@MECHANIC.at("precombat_main")
def _radiation(game: State) -> None:
    if game.active.counters.get("rad"):
        source = game.new_object(_NO_SOURCE, game.active, "command")
        trigger(_RADIATION, Context(game, source, game.active), say("rad_counter.cause", player=game.active))
