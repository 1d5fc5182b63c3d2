"""Keywords that work as a permanent enters, or when it or another one has."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import Keyword, Static, when
from judge.games.magic.model.amounts import Count, CountersOn, Stat, Times, TimesThisTurn, Variable, X
from judge.games.magic.model.base import Ability, Condition, Filter
from judge.games.magic.model.card import Face, token
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Done, Fits, Untrue, there_is
from judge.games.magic.model.continuous import Cant, Gain, Modify
from judge.games.magic.model.designations import Designate, Pair
from judge.games.magic.model.effects import (
    Attach,
    Create,
    Draw,
    Look,
    Move,
    PutCounters,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Search,
    Shuffle,
)
from judge.games.magic.model.events import On, dies, enters
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    PLAYER,
    Among,
    HasCounter,
    In,
    Is,
    Not,
    OwnedBy,
    Shares,
    all_of,
)
from judge.games.magic.model.flow import Apply, If, May, Unless, seq
from judge.games.magic.model.keyword_actions import entering, plus_counters
from judge.games.magic.model.measures import ColorsSpent
from judge.games.magic.model.refs import (
    EXILED_WITH_THIS,
    ITSELF,
    OTHER,
    THIS,
    YOU,
    YOURS,
    Chosen,
    Only,
    OwnerOf,
    Target,
    That,
    Top,
)
from judge.games.magic.rules.keywords.table import built_in, keyword, number

_ENTERS = enters(ITSELF)
_YOUR_CREATURE = all_of(CREATURE, YOURS)
_NEWCOMER = That("subject")
EXPLOIT = when(_ENTERS, May(Sacrifice(Chosen(_YOUR_CREATURE))))

built_in("backup")  # The reader spells it out, since it depends on what is printed below it.


@keyword("modular")
def _modular(modular: Keyword) -> Iterator[Ability]:  # 702.43
    yield entering(plus_counters(number(modular)))
    heir = Target(all_of("Artifact", CREATURE))
    yield when(dies(ITSELF), May(plus_counters(CountersOn("+1/+1", THIS), heir)))


@keyword("bloodthirst")
def _bloodthirst(bloodthirst: Keyword) -> Iterator[Ability]:  # 702.54
    damage = TimesThisTurn(On("damage", OPPONENT), summed=True)
    counters = damage if bloodthirst.amount == X else number(bloodthirst)
    yield entering(If(Compare(damage, ">=", 1), plus_counters(counters)))


@keyword("graft")
def _graft(graft: Keyword) -> Iterator[Ability]:  # 702.58
    yield entering(plus_counters(number(graft)))
    move = May(seq(RemoveCounters("+1/+1", 1, THIS), plus_counters(1, _NEWCOMER)))
    has_one = Fits(THIS, HasCounter("+1/+1"))
    yield when(enters(all_of(OTHER, CREATURE)), If(there_is(Among(_NEWCOMER)), move), has_one)


@keyword("champion")
def _champion(champion: Keyword) -> Iterator[Ability]:  # 702.72
    another = Chosen(all_of(OTHER, champion.quality or CREATURE, YOURS))
    yield when(_ENTERS, Unless(Sacrifice(THIS), (Move(another, "exile"),)))
    back = Move(EXILED_WITH_THIS, "battlefield", controller=OwnerOf(That("each")))
    yield when(On("move", ITSELF, origin="battlefield"), back)


@keyword("devour")
def _devour(devour: Keyword) -> Iterator[Ability]:  # 702.82
    meal = Chosen(all_of(devour.quality or CREATURE, YOURS), None)
    yield entering(seq(Sacrifice(meal), plus_counters(Times(number(devour), Count(That("sacrificed"))))))


def _with_wearer(wearer: Face) -> Ability:
    return when(_ENTERS, seq(Create(wearer), Attach(THIS, Chosen(Among(That("created"))))))


@keyword("living weapon")
def _living_weapon(_: Keyword) -> Iterator[Ability]:  # 702.92
    yield _with_wearer(token("Creature — Phyrexian Germ", pt=(0, 0), colors=("black",)))


@keyword("for mirrodin!")
def _for_mirrodin(_: Keyword) -> Iterator[Ability]:  # 702.163
    yield _with_wearer(token("Creature — Rebel", pt=(2, 2), colors=("red",)))


@keyword("job select")
def _job_select(_: Keyword) -> Iterator[Ability]:  # 702.182
    yield _with_wearer(token("Creature — Hero", pt=(1, 1)))


@keyword("soulbond")
def _soulbond(_: Keyword) -> Iterator[Ability]:  # 702.95
    single = all_of(_YOUR_CREATURE, Not(Is("paired")))

    def both_single(other: Filter) -> Condition:
        return AllTrue((there_is(all_of(ITSELF, single)), there_is(all_of(other, single))))

    yield when(_ENTERS, May(Pair(Chosen(all_of(OTHER, single)))), both_single(OTHER))
    yield when(enters(all_of(OTHER, _YOUR_CREATURE)), May(Pair(_NEWCOMER)), both_single(Among(_NEWCOMER)))


@keyword("unleash")
def _unleash(_: Keyword) -> Iterator[Ability]:  # 702.98
    yield entering(May(plus_counters(1)))
    yield Static((Cant(On("block", ITSELF)),), Fits(THIS, HasCounter("+1/+1")))


@keyword("evolve")
def _evolve(_: Keyword) -> Iterator[Ability]:  # 702.100
    bigger = AnyTrue(tuple(Compare(Stat(s, _NEWCOMER), ">", Stat(s, THIS)) for s in ("power", "toughness")))
    creatures = Fits(THIS, CREATURE), Fits(_NEWCOMER, CREATURE)
    yield when(enters(_YOUR_CREATURE), plus_counters(1), AllTrue((*creatures, bigger)))


@keyword("tribute")
def _tribute(tribute: Keyword) -> Iterator[Ability]:  # 702.104
    paying = seq(plus_counters(number(tribute)), Designate(THIS, "paid tribute"))
    yield entering(May(paying, Chosen(OPPONENT)))


@keyword("exploit")
def _exploit(_: Keyword) -> Iterator[Ability]:  # 702.110
    yield EXPLOIT


@keyword("fabricate")
def _fabricate(fabricate: Keyword) -> Iterator[Ability]:  # 702.123
    servos = Create(token("Artifact Creature — Servo", pt=(1, 1)), number(fabricate))
    yield when(_ENTERS, seq(May(plus_counters(number(fabricate))), If(Untrue(Done()), servos)))


@keyword("partner with")
def _partner_with(partner: Keyword) -> Iterator[Ability]:  # 702.124j
    found = That("found")
    yield when(
        _ENTERS,
        May(seq(Search(partner.quality), Reveal(found), Move(found, "hand"), Shuffle()), Target(PLAYER)),
    )


@keyword("riot")
def _riot(_: Keyword) -> Iterator[Ability]:  # 702.136
    haste = Apply(Modify(THIS, (Gain(Keyword("haste")),)), "forever")
    yield entering(seq(May(plus_counters(1)), If(Untrue(Done()), haste)))


@keyword("ravenous")
def _ravenous(_: Keyword) -> Iterator[Ability]:  # 702.156
    yield entering(plus_counters(X))
    yield when(_ENTERS, Draw(), Compare(X, ">=", 5))


@keyword("amplify")
def _amplify(amplify: Keyword) -> Iterator[Ability]:  # 702.38
    kin = all_of("card", In("hand"), OwnedBy(YOU), Not(Is("about to enter")), Shares("creature type", THIS))
    yield entering(seq(Reveal(Chosen(kin, None)), plus_counters(Times(number(amplify), Variable("result")))))


@keyword("sunburst")
def _sunburst(_: Keyword) -> Iterator[Ability]:  # 702.44
    colors = ColorsSpent(THIS)
    yield entering(
        If(Fits(THIS, Is("printed creature")), plus_counters(colors), PutCounters("charge", colors, THIS))
    )


@keyword("hideaway")
def _hideaway(hideaway: Keyword) -> Iterator[Ability]:  # 702.75
    one = Chosen(Among(That("looked")))
    rest = Move(Only(That("looked"), In("library")), "library", position=-1, random_order=True)
    yield when(_ENTERS, seq(Look(Top(number(hideaway), YOU)), Move(one, "exile"), rest))
