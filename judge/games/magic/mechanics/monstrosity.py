"""Monstrosity (rule 701.37)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import when
from judge.games.magic.model.base import Ability, Amount, Effect, Ref
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.effects import Designate, plus_counters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is, Not
from judge.games.magic.model.flow import If, seq
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.oracle.discourse import x_of_the_event

MECHANIC = Mechanic({"designation.monstrous": ("701.37b", "701.28a")})
MECHANIC.designation("monstrous", "monstrosity.monstrous")
MECHANIC.phrases("adjective", {"monstrous": Is("monstrous")})
MECHANIC.phrases("designation", {"monstrous": "monstrous"})


@MECHANIC.rule("action", "monstrosity <count>")
def _monstrosity(count: Amount) -> Effect:
    return If(Fits(THIS, Not(Is("monstrous"))), seq(plus_counters(count), Designate(THIS, "monstrous")))


@MECHANIC.rule("line", "when <self> becomes monstrous , <whole_effect>", cost=1)
def _when_it_becomes_monstrous(this: Ref, effect: Effect) -> Ability:
    return when(On(Kind.DESIGNATE, ITSELF, detail="monstrous", batch=True), x_of_the_event(effect))
