"""Energy (rule 107.14): counters that a player gets, and pays."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.amounts import CountersOn, Tally, Times
from judge.games.magic.model.effects import PutCounters, RemoveCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import PLAYER, Among, all_of
from judge.games.magic.model.refs import ACTOR, YOU

MECHANIC = Mechanic()
_PAID = Tally("counters removed")
_ANY_AMOUNT = RemoveCounters("energy", None, ACTOR, up_to=True)

MECHANIC.phrases("energy", {"{e}": 1})
MECHANIC.rule("energy", "<energy> {e}")(lambda number: number + 1)
MECHANIC.same("energy_amount", "<energy>", "<quantity> {e}", "an amount of {e} equal to <amount>")
MECHANIC.rule("energy_amount", "<energy> <for_each>")(Times)
MECHANIC.rule("action", "get[s] <energy_amount>")(lambda amount: PutCounters("energy", amount, ACTOR))
MECHANIC.rule("action", "pay[s] (<energy>|<count> {e}|an amount of {e} equal to <amount>)")(
    lambda amount: RemoveCounters("energy", amount, ACTOR)
)
MECHANIC.phrases("statement", {"[you may] pay (any amount of|one or more) {e}": _ANY_AMOUNT})
MECHANIC.phrases(
    "bare_amount",
    {"the amount of {e} paid this way": _PAID, "the amount of {e} you have": CountersOn("energy", YOU)},
)
MECHANIC.phrases("counted", {"{e} paid this way": _PAID})
MECHANIC.phrases(
    "event", {"you get one or more {e}": (On(Kind.COUNTERS, all_of(PLAYER, Among(YOU)), detail="energy"),)}
)
