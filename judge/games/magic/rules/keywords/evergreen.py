"""The keywords that are in nearly every set, and their close kin."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import Activated, Keyword, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import SorceryTiming
from judge.games.magic.model.continuous import Boost, Modify
from judge.games.magic.model.effects import Attach, Counter
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, Not, all_of
from judge.games.magic.model.flow import Apply, Unless
from judge.games.magic.model.refs import ITSELF, OPPONENTS, THIS, YOU, YOURS, Target, That
from judge.games.magic.rules.keywords.table import built_in, keyword

built_in("deathtouch", "lifelink", "infect", "wither", "toxic", "indestructible")  # damage
built_in("defender", "haste", "vigilance", "first strike", "double strike", "trample")  # attacking
built_in("flying", "reach", "menace", "shadow", "fear", "intimidate", "horsemanship", "skulk", "landwalk")
built_in("enchant", "hexproof", "shroud", "protection")  # targeting and attaching
built_in("flash", "split second", "splice")  # casting


@keyword("equip")
def _equip(equip: Keyword) -> Iterator[Ability]:  # 702.6
    wearer = Target(all_of(*filter(None, [equip.quality]), CREATURE, YOURS))
    yield Activated(equip.cost, Attach(THIS, wearer), SorceryTiming(), name="equip")


@keyword("ward")
def _ward(ward: Keyword) -> Iterator[Ability]:  # 702.21
    yield when(
        On("target", ITSELF, player=OPPONENTS), Unless(Counter(That("other")), ward.cost, That("player"))
    )


@keyword("prowess")
def _prowess(_: Keyword) -> Iterator[Ability]:  # 702.108
    yield when(On("cast", Not(CREATURE), player=YOU), Apply(Modify(THIS, (Boost(1, 1),))))
