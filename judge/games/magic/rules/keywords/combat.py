"""Keywords that trigger in combat."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.abilities import Keyword, Triggered, static, when
from judge.games.magic.model.amounts import Count, Stat, Times
from judge.games.magic.model.base import Ability, Amount, Effect, Ref
from judge.games.magic.model.card import token
from judge.games.magic.model.conditions import Compare, Fits, there_is
from judge.games.magic.model.continuous import Boost, Cant, Modify, Must
from judge.games.magic.model.designations import Designate
from judge.games.magic.model.effects import (
    AddMana,
    Create,
    LoseLife,
    Move,
    PutCounters,
    Sacrifice,
    Tap,
    Untap,
)
from judge.games.magic.model.events import On, beginning_of
from judge.games.magic.model.filters import (
    CREATURE,
    PERMANENT,
    PLAYER,
    Among,
    ControlledBy,
    Has,
    Is,
    Leads,
    Not,
    Such,
    With,
    all_of,
    any_of,
)
from judge.games.magic.model.flow import Apply, Later, May, seq
from judge.games.magic.model.keyword_actions import (
    ExtraBlockers,
    KeptMana,
    Myriad,
    OpponentsAttacked,
    optional_attack_cost,
    plus_counters,
)
from judge.games.magic.model.refs import (
    ACTOR,
    DEFENDING_PLAYER,
    ITSELF,
    OTHER,
    THIS,
    YOURS,
    Chosen,
    ControllerOf,
    Each,
    Target,
    That,
    Top,
)
from judge.games.magic.rules.keywords.table import keyword, number

_ATTACKS = On("attack", ITSELF)
_CONNECTS = On("damage", PLAYER, ITSELF, detail="combat")
_ATTACKED_PLAYER = ControllerOf(That("other"))
_OTHER_ATTACKER = all_of(OTHER, "attacking", CREATURE)


def _pump(power: Amount, toughness: Amount, what: Ref = THIS) -> Effect:
    return Apply(Modify(what, (Boost(power, toughness),)))


@keyword("rampage")
def _rampage(rampage: Keyword) -> Iterator[Ability]:  # 702.23
    bonus = Times(number(rampage), ExtraBlockers())
    yield when(On("blocked", ITSELF), _pump(bonus, bonus))


@keyword("flanking")
def _flanking(_: Keyword) -> Iterator[Ability]:  # 702.25
    yield when(On("block", Not(Has("flanking")), ITSELF), _pump(-1, -1, That("subject")))


@keyword("provoke")
def _provoke(_: Keyword) -> Iterator[Ability]:  # 702.39
    blocker = Target(all_of(CREATURE, ControlledBy(_ATTACKED_PLAYER)))
    yield when(_ATTACKS, May(seq(Apply(Must(On("block", Among(blocker), ITSELF)), "combat"), Untap(blocker))))


@keyword("bushido")
def _bushido(bushido: Keyword) -> Iterator[Ability]:  # 702.45
    events = On("block", ITSELF, batch=True), On("blocked", ITSELF)
    yield Triggered(events, _pump(number(bushido), number(bushido)))


@keyword("frenzy")
def _frenzy(frenzy: Keyword) -> Iterator[Ability]:  # 702.68
    yield when(On("unblocked", ITSELF), _pump(number(frenzy), 0))


@keyword("poisonous")
def _poisonous(poisonous: Keyword) -> Iterator[Ability]:  # 702.70
    yield when(_CONNECTS, PutCounters("poison", number(poisonous), That("player")))


@keyword("exalted")
def _exalted(_: Keyword) -> Iterator[Ability]:  # 702.83
    alone = Such(Compare(Count(Each(Is("attacking"))), "=", 1))
    yield when(On("attack", all_of(YOURS, alone)), _pump(1, 1, That("subject")))


@keyword("annihilator")
def _annihilator(annihilator: Keyword) -> Iterator[Ability]:  # 702.86
    theirs = Chosen(all_of(PERMANENT, ControlledBy(ACTOR)), number(annihilator))
    yield when(_ATTACKS, Sacrifice(theirs, _ATTACKED_PLAYER))


@keyword("battle cry")
def _battle_cry(_: Keyword) -> Iterator[Ability]:  # 702.91
    yield when(_ATTACKS, _pump(1, 0, Each(_OTHER_ATTACKER)))


@keyword("dethrone")
def _dethrone(_: Keyword) -> Iterator[Ability]:  # 702.105
    yield when(On("attack", ITSELF, all_of(PLAYER, Leads(Stat("life", That("each"))))), plus_counters(1))


@keyword("renown")
def _renown(renown: Keyword) -> Iterator[Ability]:  # 702.112
    fame = seq(plus_counters(number(renown)), Designate(THIS, "renowned"))
    yield when(_CONNECTS, fame, Fits(THIS, Not(Is("renowned"))))


@keyword("ingest")
def _ingest(_: Keyword) -> Iterator[Ability]:  # 702.115
    yield when(_CONNECTS, Move(Top(1, That("player")), "exile", That("player")))


@keyword("melee")
def _melee(_: Keyword) -> Iterator[Ability]:  # 702.121
    yield when(_ATTACKS, _pump(OpponentsAttacked(), OpponentsAttacked()))


@keyword("afflict")
def _afflict(afflict: Keyword) -> Iterator[Ability]:  # 702.130
    yield when(On("blocked", ITSELF), LoseLife(number(afflict), DEFENDING_PLAYER))


@keyword("mentor")
def _mentor(_: Keyword) -> Iterator[Ability]:  # 702.134
    pupil = Target(all_of("attacking", CREATURE, With("power", "<", Stat("power", THIS))))
    yield when(_ATTACKS, plus_counters(1, pupil))


@keyword("decayed")
def _decayed(_: Keyword) -> Iterator[Ability]:  # 702.147
    yield static(Cant(On("block", ITSELF)))
    yield when(_ATTACKS, Later(beginning_of("end_of_combat"), Sacrifice(THIS)))


@keyword("training")
def _training(_: Keyword) -> Iterator[Ability]:  # 702.149
    stronger = there_is(all_of(_OTHER_ATTACKER, With("power", ">", Stat("power", THIS))))
    yield when(On("attack", all_of(ITSELF, Such(stronger))), plus_counters(1))


@keyword("mobilize")
def _mobilize(mobilize: Keyword) -> Iterator[Ability]:  # 702.181
    warrior = token("Creature — Warrior", pt=(1, 1), colors=("red",))
    create = Create(warrior, number(mobilize), tapped=True, attacking=True)
    yield when(_ATTACKS, seq(create, Later(beginning_of("end"), Sacrifice(That("created")))))


@keyword("myriad")
def _myriad(_: Keyword) -> Iterator[Ability]:  # 702.116
    yield when(_ATTACKS, Myriad())


@keyword("enlist")
def _enlist(_: Keyword) -> Iterator[Ability]:  # 702.154
    ready = any_of(Not(Is("summoning sick")), Has("haste"))
    recruit = Chosen(all_of("untapped", CREATURE, YOURS, Not(Is("attacking")), ready))
    yield optional_attack_cost(Tap(recruit), _pump(Stat("power", That("tapped")), 0))


@keyword("firebending")
def _firebending(firebending: Keyword) -> Iterator[Ability]:  # 702.189
    yield when(_ATTACKS, KeptMana(AddMana(("R",), number(firebending)), "combat"))
