"""Keywords that work from a hand or a graveyard without casting the card."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import Activated, Keyword, Static, Triggered
from judge.games.magic.model.amounts import Count, Stat
from judge.games.magic.model.base import Ability, Condition, Effect, Filter
from judge.games.magic.model.conditions import Compare, Done, SorceryTiming
from judge.games.magic.model.continuous import (
    AddTypes,
    Divert,
    Gain,
    Instead,
    Modify,
    Must,
    Replace,
    SetColors,
    SetPT,
)
from judge.games.magic.model.effects import Discard, Draw, Mill, Move, Reveal, Sacrifice, Search, Shuffle
from judge.games.magic.model.events import On, beginning_of, dies
from judge.games.magic.model.filters import CREATURE, Among, In, OwnedBy, With, all_of
from judge.games.magic.model.flow import Apply, ForEach, If, Later, May, seq
from judge.games.magic.model.keyword_actions import Cycled, NoManaCost, TakeItsPlace, plus_counters
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import OPPONENTS, THIS, YOU, YOURS, Chosen, Each, Only, Target, That
from judge.games.magic.rules.keywords.table import keyword, number

_BURIED = Only(THIS, In("graveyard"))


def _fetch(wanted: Filter) -> Effect:
    found = That("found")
    return seq(Search(all_of(wanted, "card")), Reveal(found), Move(found, "hand"), Shuffle())


def _by_discarding(ability: Keyword, effect: Effect, *more: Effect, only: Condition | None = None) -> Ability:
    return Activated((*ability.cost, Discard(THIS), *more), effect, only, ("hand",), name=ability.name)


def _by_exiling(ability: Keyword, effect: Effect) -> Ability:
    cost = (*ability.cost, Move(_BURIED, "exile"))
    return Activated(cost, effect, SorceryTiming(), ("graveyard",), name=ability.name)


@keyword("cycling")
def _cycling(cycling: Keyword) -> Iterator[Ability]:  # 702.29
    yield _by_discarding(cycling, _fetch(cycling.quality) if cycling.quality else Draw(), Cycled())


@keyword("ninjutsu", "commander ninjutsu")
def _ninjutsu(ninjutsu: Keyword) -> Iterator[Ability]:  # 702.49
    sneak = Move(Chosen(all_of("unblocked", "attacking", CREATURE, YOURS)), "hand")
    zones = ("hand",) if ninjutsu.name == "ninjutsu" else ("hand", "command")
    yield Activated((*ninjutsu.cost, Reveal(THIS), sneak), TakeItsPlace(), zones=zones, name="ninjutsu")


@keyword("dredge")
def _dredge(dredge: Keyword) -> Iterator[Ability]:  # 702.52
    enough = Compare(Count(Each(all_of(In("library"), OwnedBy(YOU)))), ">=", number(dredge))
    instead = Instead(seq(Mill(number(dredge)), Move(THIS, "hand")))
    yield Static((Replace(On("draw", player=YOU), instead, optional=True),), enough, ("graveyard",))


@keyword("transmute")
def _transmute(transmute: Keyword) -> Iterator[Ability]:  # 702.53
    yield _by_discarding(
        transmute, _fetch(With("mana value", "=", Stat("mana value", THIS))), only=SorceryTiming()
    )


@keyword("recover")
def _recover(recover: Keyword) -> Iterator[Ability]:  # 702.59
    choice = seq(May(seq(*recover.cost)), If(Done(), Move(THIS, "hand"), Move(THIS, "exile")))
    yield Triggered((dies(all_of(CREATURE, OwnedBy(YOU))),), choice, zones=("graveyard",))


@keyword("reinforce")
def _reinforce(reinforce: Keyword) -> Iterator[Ability]:  # 702.77
    yield _by_discarding(reinforce, plus_counters(number(reinforce), Target(CREATURE)))


@keyword("unearth")
def _unearth(unearth: Keyword) -> Iterator[Ability]:  # 702.84
    it = That("moved")
    briefly = seq(
        Apply(Modify(it, (Gain(Keyword("haste")),)), "forever"),
        Later(beginning_of("end"), Move(it, "exile")),
        Apply(Replace(On("move", Among(it), origin="battlefield"), Divert("exile")), "forever"),
    )
    effect = seq(Move(_BURIED, "battlefield"), If(Done(), briefly))
    yield Activated(unearth.cost, effect, SorceryTiming(), ("graveyard",), name="unearth")


@keyword("scavenge")
def _scavenge(scavenge: Keyword) -> Iterator[Ability]:  # 702.97
    yield _by_exiling(scavenge, plus_counters(Stat("power", THIS), Target(CREATURE)))


@keyword("embalm", "eternalize")
def _mummify(ability: Keyword) -> Iterator[Ability]:  # 702.128, 702.129
    looks = (SetColors(("white",)),) if ability.name == "embalm" else (SetColors(("black",)), SetPT(4, 4))
    yield _by_exiling(ability, CreateCopy(THIS, exceptions=(*looks, NoManaCost(), AddTypes(("Zombie",)))))


@keyword("encore")
def _encore(encore: Keyword) -> Iterator[Ability]:  # 702.141
    tokens = That("created")
    for_one = seq(
        CreateCopy(THIS, by=YOU),
        Apply(Must(On("attack", Among(tokens), Among(That("each"))))),
        Apply(Modify(tokens, (Gain(Keyword("haste")),)), "forever"),
        Later(beginning_of("end"), Sacrifice(tokens, YOU)),
    )
    yield _by_exiling(encore, ForEach(OPPONENTS, for_one))
