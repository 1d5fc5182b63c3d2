"""Bestow (rule 702.103)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword
from judge.games.magic.model.base import Ability, Condition
from judge.games.magic.model.continuous import Gain, SetTypes
from judge.games.magic.model.filters import CREATURE
from judge.games.magic.rules.actions.permanents import can_attach
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.objects import spell_or_permanent
from judge.games.magic.rules.state import State

MECHANIC = Mechanic()


class StillBestowed(Condition, frozen=True):
    pass


@MECHANIC.keyword_with_cost("bestow")
def _bestow(bestow: Keyword) -> Iterator[Ability]:
    aura = (SetTypes(("Enchantment", "Aura")), Gain(Keyword("enchant", quality=CREATURE)))
    yield AlternativeCost("bestow", bestow.cost, changes=aura, while_=StillBestowed())


@MECHANIC.condition(StillBestowed)
def _still_bestowed(condition: StillBestowed, ctx: Context) -> bool:
    obj = spell_or_permanent(ctx.source)
    return obj.zone == "stack" or obj.attached_to is not None


@MECHANIC.state_based_actions.append
def _becomes_a_creature_again(game: State) -> Iterator[None]:
    """A bestowed Aura with nothing to enchant stays (rule 702.103f)."""
    for effect in game.conditional_effects():
        if effect.as_long_as == StillBestowed():
            aura = spell_or_permanent(effect.context.source)
            if aura.on_battlefield and aura.attached_to and not can_attach(aura, aura.attached_to):
                game.log("state", "bestow.ends", rule="keyword.bestow", card=aura)
                aura.attached_to = None
                yield None
