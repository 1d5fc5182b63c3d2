"""Where an ability or a permanent came from."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from judge.cards.model.origins import BroughtByThis, Championing, LifeForMana, SourceOf
from judge.games.magic.context import Context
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
