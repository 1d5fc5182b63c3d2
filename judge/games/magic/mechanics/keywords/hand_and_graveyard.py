"""Keywords that work from a hand or a graveyard without casting the card."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec.structs import replace

from judge.games.magic.mechanics.definitions import by_discarding, by_exiling, fetch, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated, Keyword, Static, Triggered
from judge.games.magic.model.amounts import Count, Stat
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import Compare, Done, SorceryTiming
from judge.games.magic.model.continuous import (
    AddTypes,
    Change,
    Divert,
    Gain,
    Instead,
    Modify,
    Must,
    Replace,
    SetColors,
    SetPT,
)
from judge.games.magic.model.effects import Mill, Move, Sacrifice, plus_counters
from judge.games.magic.model.events import Kind, On, beginning_of, dies
from judge.games.magic.model.filters import CREATURE, Among, In, OwnedBy, With, all_of
from judge.games.magic.model.flow import Apply, ForEach, If, Later, May, seq
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import OPPONENTS, THIS, YOU, Each, Only, Target, That

MECHANIC = Mechanic()


@MECHANIC.keyword_with_number("dredge")
def _dredge(dredge: Keyword) -> Iterator[Ability]:  # 702.52
    enough = Compare(Count(Each(all_of(In("library"), OwnedBy(YOU)))), ">=", number(dredge))
    instead = Instead(seq(Mill(number(dredge)), Move(THIS, "hand")))
    yield Static((Replace(On(Kind.DRAW, player=YOU), instead, optional=True),), enough, ("graveyard",))


@MECHANIC.keyword_with_cost("transmute")
def _transmute(transmute: Keyword) -> Iterator[Ability]:  # 702.53
    yield by_discarding(
        transmute, fetch(With("mana value", "=", Stat("mana value", THIS))), only=SorceryTiming()
    )


@MECHANIC.keyword_with_cost("recover")
def _recover(recover: Keyword) -> Iterator[Ability]:  # 702.59
    choice = seq(May(seq(*recover.cost)), If(Done(), Move(THIS, "hand"), Move(THIS, "exile")))
    yield Triggered((dies(all_of(CREATURE, OwnedBy(YOU))),), choice, zones=("graveyard",))


@MECHANIC.keyword("reinforce")
def _reinforce(reinforce: Keyword) -> Iterator[Ability]:  # 702.77
    yield by_discarding(reinforce, plus_counters(number(reinforce), Target(CREATURE)))


@MECHANIC.keyword_with_cost("unearth")
def _unearth(unearth: Keyword) -> Iterator[Ability]:  # 702.84
    it = That("moved")
    briefly = seq(
        Apply(Modify(it, (Gain(Keyword("haste")),)), "forever"),
        Later(beginning_of("end"), Move(it, "exile")),
        Apply(Replace(On(Kind.MOVE, Among(it), origin="battlefield"), Divert("exile")), "forever"),
    )
    effect = seq(Move(Only(THIS, In("graveyard")), "battlefield"), If(Done(), briefly))
    yield Activated(unearth.cost, effect, SorceryTiming(), ("graveyard",), name="unearth")


@MECHANIC.keyword_with_cost("scavenge")
def _scavenge(scavenge: Keyword) -> Iterator[Ability]:  # 702.97
    yield by_exiling(scavenge, plus_counters(Stat("power", THIS), Target(CREATURE)))


class NoManaCost(Change, frozen=True):
    """An exception to a copy effect."""


MECHANIC.change(NoManaCost, layer="1")(lambda _, traits, ctx: replace(traits, cost=None, mana_value=0))


@MECHANIC.keyword_with_cost("embalm", "eternalize")
def _mummify(ability: Keyword) -> Iterator[Ability]:  # 702.128, 702.129
    looks = (SetColors(("white",)),) if ability.name == "embalm" else (SetColors(("black",)), SetPT(4, 4))
    yield by_exiling(ability, CreateCopy(THIS, exceptions=(*looks, NoManaCost(), AddTypes(("Zombie",)))))


@MECHANIC.keyword_with_cost("encore")
def _encore(encore: Keyword) -> Iterator[Ability]:  # 702.141
    tokens = That("created")
    goes_for_them = Apply(Must(On(Kind.ATTACK, Among(That("result")), Among(That("each")))))
    effect = seq(
        ForEach(OPPONENTS, seq(CreateCopy(THIS, by=YOU), goes_for_them)),
        Apply(Modify(tokens, (Gain(Keyword("haste")),)), "forever"),
        Later(beginning_of("end"), Sacrifice(tokens, YOU)),
    )
    yield by_exiling(encore, effect)


MECHANIC.rule("keyword", "reinforce <number> <keyword_cost>")(
    lambda number, cost: Keyword("reinforce", cost, number)
)
