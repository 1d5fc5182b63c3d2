"""Embalm (rule 702.128) and eternalize (702.129)."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import by_exiling
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Ability
from judge.games.magic.model.continuous import AddTypes, Change, SetColors, SetPT
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.traits import Traits

MECHANIC = Mechanic()


class NoManaCost(Change, frozen=True):
    """An exception to a copy effect."""


@MECHANIC.keyword_with_cost("embalm", "eternalize")
def _mummify(ability: Keyword) -> Iterator[Ability]:  # 702.128, 702.129
    looks = (SetColors(("white",)),) if ability.name == "embalm" else (SetColors(("black",)), SetPT(4, 4))
    yield by_exiling(ability, CreateCopy(THIS, exceptions=(*looks, NoManaCost(), AddTypes(("Zombie",)))))


@MECHANIC.change(NoManaCost, layer="1")
def _no_mana_cost(change: NoManaCost, traits: Traits, ctx: Context) -> Traits:
    return replace(traits, cost=None, mana_value=0)
