"""The keywords that are in nearly every set, and their close kin."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import built_in
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, Keyword, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import SorceryTiming
from judge.games.magic.model.continuous import Boost, Modify
from judge.games.magic.model.effects import Attach, Counter
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, Not, all_of
from judge.games.magic.model.flow import Apply, Unless
from judge.games.magic.model.refs import ITSELF, OPPONENTS, THIS, YOU, YOURS, Target, That

MECHANIC = Mechanic()


MECHANIC.asked_by_name("deathtouch", "lifelink", "infect", "wither", "indestructible")  # damage
MECHANIC.keyword_with_number("toxic")(built_in)  # damage
MECHANIC.asked_by_name(
    "defender", "haste", "vigilance", "first strike", "double strike", "trample"
)  # attacking
MECHANIC.asked_by_name("flying", "reach", "menace", "shadow", "fear", "intimidate", "horsemanship", "skulk")
MECHANIC.keyword("landwalk")(built_in)
MECHANIC.keyword("enchant", "protection")(built_in)  # targeting and attaching
MECHANIC.asked_by_name("hexproof", "shroud")  # targeting and attaching
MECHANIC.asked_by_name("flash", "split second")  # casting


@MECHANIC.keyword_with_cost("equip")
def _equip(equip: Keyword) -> Iterator[Ability]:  # 702.6
    wearer = Target(all_of(*filter(None, [equip.quality]), CREATURE, YOURS))
    yield Activated(equip.cost, Attach(THIS, wearer), SorceryTiming(), name="equip")


@MECHANIC.keyword_with_cost("ward")
def _ward(ward: Keyword) -> Iterator[Ability]:  # 702.21
    yield when(
        On(Kind.TARGET, ITSELF, player=OPPONENTS), Unless(Counter(That("other")), ward.cost, That("player"))
    )


MECHANIC.plain_keyword(  # 702.108
    "prowess", when(On(Kind.CAST, Not(CREATURE), player=YOU), Apply(Modify(THIS, (Boost(1, 1),))))
)
