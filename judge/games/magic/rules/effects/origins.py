"""Where an ability or a permanent came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from judge.games.magic.model.base import walk
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.flow import Later
from judge.games.magic.model.origins import BroughtByThis, Championing, LifeForMana, SourceOf
from judge.games.magic.model.refs import Target
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.lasting import put_in_force
from judge.games.magic.rules.evaluate import recall
from judge.games.magic.rules.evaluate.core import FILTERS, QUANTITIES, REFS
from judge.games.magic.rules.keywords.table import meaning
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing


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
