"""Keywords that work as a permanent enters, or when it or another one has."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import YOUR_CREATURE, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Static, entering, when
from judge.games.magic.model.amounts import Count, CountersOn, Stat, Times, TimesThisTurn, X
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import Face, token
from judge.games.magic.model.casting import LifeForMana
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Done, Fits, Untrue, there_is
from judge.games.magic.model.continuous import Cant, Gain, Modify, Replace, Scale
from judge.games.magic.model.effects import (
    Attach,
    Create,
    Draw,
    Look,
    Move,
    RemoveCounters,
    Sacrifice,
    plus_counters,
)
from judge.games.magic.model.events import Kind, On, dies, enters
from judge.games.magic.model.filters import CREATURE, OPPONENT, Among, HasCounter, In, all_of
from judge.games.magic.model.flow import Apply, If, May, seq
from judge.games.magic.model.refs import ITSELF, OTHER, THIS, YOU, YOURS, Chosen, Only, Target, That, Top

MECHANIC = Mechanic()


@MECHANIC.keyword_with_number("modular")
def _modular(modular: Keyword) -> Iterator[Ability]:  # 702.43
    yield entering(plus_counters(number(modular)))
    heir = Target(all_of("Artifact", CREATURE))
    yield when(dies(ITSELF), May(plus_counters(CountersOn("+1/+1", THIS), heir)))


@MECHANIC.keyword_with_number("bloodthirst")
def _bloodthirst(bloodthirst: Keyword) -> Iterator[Ability]:  # 702.54
    damage = TimesThisTurn(On(Kind.DAMAGE, OPPONENT), summed=True)
    counters = damage if bloodthirst.amount == X else number(bloodthirst)
    yield entering(If(Compare(damage, ">=", 1), plus_counters(counters)))


@MECHANIC.keyword_with_number("graft")
def _graft(graft: Keyword) -> Iterator[Ability]:  # 702.58
    yield entering(plus_counters(number(graft)))
    move = May(seq(RemoveCounters("+1/+1", 1, THIS), plus_counters(1, That("subject"))))
    has_one = Fits(THIS, HasCounter("+1/+1"))
    yield when(enters(all_of(OTHER, CREATURE)), If(there_is(Among(That("subject"))), move), has_one)


@MECHANIC.keyword_with_number("devour")
def _devour(devour: Keyword) -> Iterator[Ability]:  # 702.82
    meal = Chosen(all_of(devour.quality or CREATURE, YOURS), None)
    yield entering(seq(Sacrifice(meal), plus_counters(Times(number(devour), Count(That("sacrificed"))))))


def _with_wearer(wearer: Face) -> Ability:
    return when(enters(ITSELF), seq(Create(wearer), Attach(THIS, Chosen(Among(That("created"))))))


MECHANIC.plain_keyword(  # 702.92
    "living weapon", _with_wearer(token("Creature — Phyrexian Germ", pt=(0, 0), colors=("black",)))
)


@MECHANIC.keyword("for mirrodin!")
def _for_mirrodin(_: Keyword) -> Iterator[Ability]:  # 702.163
    yield _with_wearer(token("Creature — Rebel", pt=(2, 2), colors=("red",)))


MECHANIC.plain_keyword("job select", _with_wearer(token("Creature — Hero", pt=(1, 1))))  # 702.182


MECHANIC.plain_keyword(  # 702.98
    "unleash",
    entering(May(plus_counters(1))),
    Static((Cant(On(Kind.BLOCK, ITSELF)),), Fits(THIS, HasCounter("+1/+1"))),
)


_BIGGER = AnyTrue(
    tuple(Compare(Stat(s, That("subject")), ">", Stat(s, THIS)) for s in ("power", "toughness"))
)
_CREATURES = Fits(THIS, CREATURE), Fits(That("subject"), CREATURE)
MECHANIC.plain_keyword(  # 702.100
    "evolve", when(enters(YOUR_CREATURE), plus_counters(1), AllTrue((*_CREATURES, _BIGGER)))
)


@MECHANIC.keyword_with_number("fabricate")
def _fabricate(fabricate: Keyword) -> Iterator[Ability]:  # 702.123
    servos = Create(token("Artifact Creature — Servo", pt=(1, 1)), number(fabricate))
    yield when(enters(ITSELF), seq(May(plus_counters(number(fabricate))), If(Untrue(Done()), servos)))


_HASTE = Apply(Modify(THIS, (Gain(Keyword("haste")),)), "forever")
MECHANIC.plain_keyword("riot", entering(seq(May(plus_counters(1)), If(Untrue(Done()), _HASTE))))  # 702.136


MECHANIC.plain_keyword(  # 702.156
    "ravenous", entering(plus_counters(X)), when(enters(ITSELF), Draw(), Compare(X, ">=", 5))
)


@MECHANIC.keyword_with_number("hideaway")
def _hideaway(hideaway: Keyword) -> Iterator[Ability]:  # 702.75
    one = Chosen(Among(That("looked")))
    rest = Move(Only(That("looked"), In("library")), "library", position=-1, random_order=True)
    yield when(enters(ITSELF), seq(Look(Top(number(hideaway), YOU)), Move(one, "exile"), rest))


MECHANIC.rule("keyword", "devour <type> <number>")(
    lambda kind, number: Keyword("devour", amount=number, quality=kind)
)


MECHANIC.phrases(
    "keyword", {"bloodthirst x": Keyword("bloodthirst", amount=X), "for mirrodin !": Keyword("for mirrodin!")}
)

_FEWER = Replace(On(Kind.COUNTERS, ITSELF, detail="loyalty"), Scale(plus=Times(-1, LifeForMana())))
MECHANIC.phrases("line", {"compleated": Static((_FEWER,), Compare(LifeForMana(), ">=", 1))})  # 702.150
