"""Keywords that say what a permanent is, or that give it something to do while it is there."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import EVERYWHERE, Activated, Keyword, Static, static, when
from judge.games.magic.model.amounts import Stat, Variable
from judge.games.magic.model.base import Ability, Effect
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Done, During, Fits, SorceryTiming
from judge.games.magic.model.continuous import (
    AddTypes,
    AllCreatureTypes,
    Cant,
    Modify,
    Prevent,
    RemoveTypes,
    Replace,
    SetColors,
)
from judge.games.magic.model.designations import Daytime, Designate, EnterBackFaceUp
from judge.games.magic.model.effects import TAP, Attach, GainLife, LoseLife, Move, PayMana, PutCounters, Tap
from judge.games.magic.model.events import On
from judge.games.magic.model.filters import CREATURE, LAND, PERMANENT, AttachedTo, In, OwnedBy, all_of, any_of
from judge.games.magic.model.flow import Apply, If, May, seq
from judge.games.magic.model.keyword_actions import ComeOff, TapForPower, entering, plus_counters
from judge.games.magic.model.measures import ManaSpent
from judge.games.magic.model.refs import (
    ITSELF,
    OPPONENTS,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Chosen,
    OwnerOf,
    Target,
    That,
)
from judge.games.magic.rules.keywords.table import built_in, keyword, number

# These work before the game begins (rules 100.2a, 702.124a, 903.3a).
built_in("partner", "choose a background", "doctor's companion", "can be your commander", "deck limit")

_ANIMATED = Modify(THIS, (AddTypes(("Artifact", "Creature")),))
_ANOTHER_OF_YOURS = all_of(OTHER, CREATURE, YOURS)


def _as_a_sorcery(ability: Keyword, effect: Effect, *more: Effect) -> Ability:
    return Activated((*ability.cost, *more), effect, SorceryTiming(), name=ability.name)


@keyword("changeling")
def _changeling(_: Keyword) -> Iterator[Ability]:  # 702.73
    yield Static((Modify(THIS, (AllCreatureTypes(),)),), zones=EVERYWHERE)


@keyword("devoid")
def _devoid(_: Keyword) -> Iterator[Ability]:  # 702.114
    yield Static((Modify(THIS, (SetColors(()),)),), zones=EVERYWHERE)


@keyword("absorb")
def _absorb(absorb: Keyword) -> Iterator[Ability]:  # 702.64
    yield static(Replace(On("damage", ITSELF), Prevent(number(absorb))))


@keyword("fortify")
def _fortify(fortify: Keyword) -> Iterator[Ability]:  # 702.67
    yield _as_a_sorcery(fortify, Attach(THIS, Target(all_of(LAND, YOURS))))


@keyword("level up")
def _level_up(level_up: Keyword) -> Iterator[Ability]:  # 702.87
    yield _as_a_sorcery(level_up, PutCounters("level", 1, THIS))


@keyword("extort")
def _extort(_: Keyword) -> Iterator[Ability]:  # 702.101
    drain = seq(LoseLife(1, OPPONENTS), GainLife(Variable("result")))
    yield when(On("cast", player=YOU), seq(May(PayMana("{W/B}")), If(Done(), drain)))


@keyword("outlast")
def _outlast(outlast: Keyword) -> Iterator[Ability]:  # 702.107
    yield _as_a_sorcery(outlast, plus_counters(1), TAP)


@keyword("crew")
def _crew(crew: Keyword) -> Iterator[Ability]:  # 702.122
    yield Activated((TapForPower(number(crew), "crew"),), Apply(_ANIMATED), name="crew")


@keyword("living metal")
def _living_metal(_: Keyword) -> Iterator[Ability]:  # 702.161
    yield Static((_ANIMATED,), During((), YOU))


@keyword("saddle")
def _saddle(saddle: Keyword) -> Iterator[Ability]:  # 702.171
    yield _as_a_sorcery(saddle, Designate(THIS, "saddled"), TapForPower(number(saddle), "saddle"))


@keyword("station")
def _station(station: Keyword) -> Iterator[Ability]:  # 702.184
    charge = PutCounters("charge", Stat("power", That("tapped")), THIS)
    yield _as_a_sorcery(station, charge, Tap(Chosen(all_of("untapped", _ANOTHER_OF_YOURS))))


built_in("ascend", "start your engines!", "phasing", "read ahead")


@keyword("daybound", "nightbound")
def _bound(bound: Keyword) -> Iterator[Ability]:  # 702.145
    yield static(Cant(On("transform", ITSELF)))
    if bound.name == "daybound":
        yield entering(If(Daytime("night"), EnterBackFaceUp()))


@keyword("reconfigure")
def _reconfigure(reconfigure: Keyword) -> Iterator[Ability]:  # 702.151
    worn = Fits(THIS, AttachedTo(CREATURE))
    yield _as_a_sorcery(reconfigure, Attach(THIS, Target(_ANOTHER_OF_YOURS)))
    yield Activated(reconfigure.cost, ComeOff(), AllTrue((SorceryTiming(), worn)), name="reconfigure")
    yield Static((Modify(THIS, (RemoveTypes(("Creature",)),)),), worn)


@keyword("increment")
def _increment(_: Keyword) -> Iterator[Ability]:  # 702.191
    spent = ManaSpent(That("subject"))
    bigger = AnyTrue(tuple(Compare(spent, ">", Stat(stat, THIS)) for stat in ("power", "toughness")))
    yield when(On("cast", player=YOU), plus_counters(1), AllTrue((Fits(THIS, CREATURE), bigger)))


@keyword("craft")
def _craft(craft: Keyword) -> Iterator[Ability]:  # 702.167
    kind = craft.quality or PERMANENT
    at_hand = (
        all_of(kind, OTHER, In("battlefield"), YOURS),
        all_of(kind, "card", In("graveyard"), OwnedBy(YOU)),
    )
    materials = Move(Chosen(any_of(*at_hand), number(craft)), "exile")
    back = Move(THIS, "battlefield", controller=OwnerOf(That("each")), transformed=True)
    yield _as_a_sorcery(craft, back, materials, Move(THIS, "exile"))
