"""Keywords that say what a permanent is, or that give it something to do while it is there."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import ANIMATED, as_a_sorcery, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import EVERYWHERE, Keyword, Static, static, when
from judge.games.magic.model.amounts import Stat, Variable
from judge.games.magic.model.base import Ability
from judge.games.magic.model.casting import ManaSpent
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Done, During, Fits
from judge.games.magic.model.continuous import AllCreatureTypes, Modify, Prevent, Replace, SetColors
from judge.games.magic.model.effects import (
    TAP,
    Attach,
    Designate,
    GainLife,
    LoseLife,
    Move,
    PayMana,
    Sacrifice,
    Search,
    Shuffle,
    plus_counters,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, LAND, Is, With, all_of
from judge.games.magic.model.flow import If, May, seq
from judge.games.magic.model.refs import (
    ITSELF,
    OPPONENTS,
    THIS,
    YOU,
    YOURS,
    Target,
    That,
)

MECHANIC = Mechanic({"designation.harnessed": ("701.64b", None)})


MECHANIC.plain_keyword(  # 702.73
    "changeling", Static((Modify(THIS, (AllCreatureTypes(),)),), zones=EVERYWHERE)
)


MECHANIC.plain_keyword("devoid", Static((Modify(THIS, (SetColors(()),)),), zones=EVERYWHERE))  # 702.114


@MECHANIC.keyword_with_number("absorb")
def _absorb(absorb: Keyword) -> Iterator[Ability]:  # 702.64
    yield static(Replace(On(Kind.DAMAGE, ITSELF), Prevent(number(absorb))))


@MECHANIC.keyword_with_cost("fortify")
def _fortify(fortify: Keyword) -> Iterator[Ability]:  # 702.67
    yield as_a_sorcery(fortify, Attach(THIS, Target(all_of(LAND, YOURS))))


_DRAIN = seq(LoseLife(1, OPPONENTS), GainLife(Variable("result")))
MECHANIC.plain_keyword(  # 702.101
    "extort", when(On(Kind.CAST, player=YOU), seq(May(PayMana("{W/B}")), If(Done(), _DRAIN)))
)


@MECHANIC.keyword_with_cost("outlast")
def _outlast(outlast: Keyword) -> Iterator[Ability]:  # 702.107
    yield as_a_sorcery(outlast, plus_counters(1), TAP)


MECHANIC.plain_keyword("living metal", Static((ANIMATED,), During((), YOU)))  # 702.161


_SPENT = ManaSpent(That("subject"))
_BIGGER = AnyTrue(tuple(Compare(_SPENT, ">", Stat(stat, THIS)) for stat in ("power", "toughness")))
MECHANIC.plain_keyword(  # 702.191
    "increment", when(On(Kind.CAST, player=YOU), plus_counters(1), AllTrue((Fits(THIS, CREATURE), _BIGGER)))
)


@MECHANIC.keyword_with_cost("transfigure")
def _transfigure(transfigure: Keyword) -> Iterator[Ability]:  # 702.71
    alike = all_of(CREATURE, "card", With("mana value", "=", Stat("mana value", THIS)))
    effect = seq(Search(alike), Move(That("found"), "battlefield"), Shuffle())
    yield as_a_sorcery(transfigure, effect, Sacrifice(THIS))


MECHANIC.designation("harnessed", "harness.harnessed")
MECHANIC.rule("action", "harness <self>")(lambda this: Designate(this, "harnessed"))  # 701.64
MECHANIC.labelled("∞", Fits(THIS, Is("harnessed")))  # 702.186
