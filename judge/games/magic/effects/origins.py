"""Where an ability or a permanent came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from judge.cards.model.base import walk
from judge.cards.model.continuous import Gain, Modify
from judge.cards.model.flow import Later
from judge.cards.model.origins import BroughtByThis, Championing, LifeForMana, SourceOf
from judge.cards.model.refs import Target
from judge.games.magic.context import Context
from judge.games.magic.effects.lasting import put_in_force
from judge.games.magic.evaluate import recall
from judge.games.magic.evaluate.core import FILTERS, QUANTITIES, REFS
from judge.games.magic.keywords.table import meaning
from judge.games.magic.objects import AbilityObj, Obj, Thing


@REFS.case(SourceOf)
def _source_of(ref: SourceOf, ctx: Context) -> Sequence[Thing]:
    return [item.source for item in recall(ref.abilities, ctx) if isinstance(item, AbilityObj)]


@FILTERS.case(BroughtByThis)
def _brought_by_this(_: BroughtByThis, thing: Thing, ctx: Context) -> bool:
    return thing in cast(frozenset[Obj], ctx.source.memory.get("brought", ()))


@FILTERS.case(Championing)
def _championing(_: Championing, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or thing.source is not ctx.source:
        return False
    return any(thing.ability in meaning(keyword) for keyword in ctx.source.kit.keyword("champion"))


@QUANTITIES.case(LifeForMana)
def _life_for_mana(_: LifeForMana, ctx: Context) -> int:
    casting = ctx.source.cast_as if ctx.source in ctx.game.entering else None
    return cast(int, casting.notes.get("life for mana", 0)) if casting else 0


def assume_raised(aura: Obj, host: Obj) -> bool:
    """For a set-up: if the Aura can only be on what it brought back, leave what its trigger would have."""
    for ability in aura.base_kit.triggered:
        gains = [part.ability for part in walk(ability) if isinstance(part, Gain)]
        if not any(BroughtByThis() in walk(each) for each in gains):
            continue
        ctx = Context(aura.game, aura, aura.default_controller)
        ctx.targets = {part.slot: (host,) for part in walk(ability) if isinstance(part, Target)}
        aura.memory = aura.memory | {"brought": frozenset({host})}
        for part in walk(ability):
            if isinstance(part, Modify):
                put_in_force(part, ctx, "forever", affected=(aura,))
            elif isinstance(part, Later):
                put_in_force(part, ctx, "forever", once=True)
        return True
    return False
