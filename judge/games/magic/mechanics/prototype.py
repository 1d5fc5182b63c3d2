"""Prototype (rule 718)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost
from judge.games.magic.model.base import Ability, Amount
from judge.games.magic.model.casting import PayManaCost
from judge.games.magic.model.continuous import Change
from judge.games.magic.model.mana import colors_of, mana_value
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.traits import Traits

MECHANIC = Mechanic()
MECHANIC.layouts.append("prototype")


class Prototyped(Change, frozen=True):
    """Copiable values that a spell is cast with, and keeps as a permanent."""

    cost: str
    power: int
    toughness: int


@MECHANIC.change(Prototyped, layer="1")
def _prototyped(change: Prototyped, traits: Traits, ctx: Context) -> Traits:
    cost, size = change.cost, {"power": change.power, "toughness": change.toughness}
    return replace(traits, cost=cost, mana_value=mana_value(cost), colors=frozenset(colors_of(cost)), **size)


@MECHANIC.rule("line", "prototype <mana> — <size>")
def _prototype(mana: str, size: tuple[Amount, Amount]) -> Ability | None:  # 718.3
    power, toughness = size
    if not isinstance(power, int) or not isinstance(toughness, int):
        return None
    return AlternativeCost("prototype", (PayManaCost(),), changes=(Prototyped(mana, power, toughness),))
