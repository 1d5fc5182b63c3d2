"""Keywords that trigger in combat."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import THIS_ATTACKS, THIS_HITS_A_PLAYER, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered, static, when
from judge.games.magic.model.amounts import Count, Stat, Sum, Times
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import token
from judge.games.magic.model.combat import Fighting, optional_attack_cost
from judge.games.magic.model.conditions import Compare, Fits, there_is
from judge.games.magic.model.continuous import Cant, Must
from judge.games.magic.model.effects import (
    AddMana,
    Create,
    Designate,
    LoseLife,
    Move,
    PutCounters,
    Sacrifice,
    Tap,
    Untap,
    plus_counters,
)
from judge.games.magic.model.events import Kind, On, beginning_of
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
from judge.games.magic.model.flow import Apply, If, Later, May, pump, seq
from judge.games.magic.model.mana_making import KeptMana
from judge.games.magic.model.refs import (
    ACTOR,
    DEFENDING_PLAYER,
    ITSELF,
    OTHER,
    THIS,
    YOURS,
    Chosen,
    Each,
    Target,
    That,
    Top,
)

MECHANIC = Mechanic({"designation.renowned": ("702.112b", None)})


_OTHER_ATTACKER = all_of(OTHER, "attacking", CREATURE)


@MECHANIC.keyword_with_number("rampage")
def _rampage(rampage: Keyword) -> Iterator[Ability]:  # 702.23
    bonus = Times(number(rampage), Sum((Count(Each(Fighting("blocking", ITSELF))), -1)))
    yield when(On(Kind.BLOCKED, ITSELF), If(Compare(bonus, ">", 0), pump(bonus, bonus)))


MECHANIC.plain_keyword(  # 702.25
    "flanking", when(On(Kind.BLOCK, Not(Has("flanking")), ITSELF), pump(-1, -1, That("subject")))
)


_BLOCKER = Target(all_of(CREATURE, ControlledBy(DEFENDING_PLAYER)))
MECHANIC.plain_keyword(  # 702.39
    "provoke",
    when(
        THIS_ATTACKS,
        May(seq(Apply(Must(On(Kind.BLOCK, Among(_BLOCKER), ITSELF)), "combat"), Untap(_BLOCKER))),
    ),
)


@MECHANIC.keyword_with_number("bushido")
def _bushido(bushido: Keyword) -> Iterator[Ability]:  # 702.45
    events = On(Kind.BLOCK, ITSELF, batch=True), On(Kind.BLOCKED, ITSELF)
    yield Triggered(events, pump(number(bushido), number(bushido)))


@MECHANIC.keyword_with_number("frenzy")
def _frenzy(frenzy: Keyword) -> Iterator[Ability]:  # 702.68
    yield when(On(Kind.UNBLOCKED, ITSELF), pump(number(frenzy), 0))


@MECHANIC.keyword_with_number("poisonous")
def _poisonous(poisonous: Keyword) -> Iterator[Ability]:  # 702.70
    yield when(THIS_HITS_A_PLAYER, PutCounters("poison", number(poisonous), That("player")))


_ALONE = Such(Compare(Count(Each(Is("attacking"))), "=", 1))
MECHANIC.plain_keyword(  # 702.83
    "exalted", when(On(Kind.ATTACK, all_of(YOURS, _ALONE)), pump(1, 1, That("subject")))
)


@MECHANIC.keyword_with_number("annihilator")
def _annihilator(annihilator: Keyword) -> Iterator[Ability]:  # 702.86
    theirs = Chosen(all_of(PERMANENT, ControlledBy(ACTOR)), number(annihilator))
    yield when(THIS_ATTACKS, Sacrifice(theirs, DEFENDING_PLAYER))


MECHANIC.plain_keyword("battle cry", when(THIS_ATTACKS, pump(1, 0, Each(_OTHER_ATTACKER))))  # 702.91


MECHANIC.plain_keyword(  # 702.105
    "dethrone",
    when(On(Kind.ATTACK, ITSELF, all_of(PLAYER, Leads(Stat("life", That("each"))))), plus_counters(1)),
)


@MECHANIC.keyword_with_number("renown")
def _renown(renown: Keyword) -> Iterator[Ability]:  # 702.112
    fame = seq(plus_counters(number(renown)), Designate(THIS, "renowned"))
    yield when(THIS_HITS_A_PLAYER, fame, Fits(THIS, Not(Is("renowned"))))


MECHANIC.designation("renowned", "renown.renowned")
MECHANIC.phrases("adjective", {"renowned": Is("renowned")})
MECHANIC.phrases("designation", {"renowned": "renowned"})

MECHANIC.plain_keyword(  # 702.115
    "ingest", when(THIS_HITS_A_PLAYER, Move(Top(1, That("player")), "exile", That("player")))
)


@MECHANIC.keyword_with_number("afflict")
def _afflict(afflict: Keyword) -> Iterator[Ability]:  # 702.130
    yield when(On(Kind.BLOCKED, ITSELF), LoseLife(number(afflict), DEFENDING_PLAYER))


_PUPIL = Target(all_of("attacking", CREATURE, With("power", "<", Stat("power", THIS))))
MECHANIC.plain_keyword("mentor", when(THIS_ATTACKS, plus_counters(1, _PUPIL)))  # 702.134


MECHANIC.plain_keyword(  # 702.147
    "decayed",
    static(Cant(On(Kind.BLOCK, ITSELF))),
    when(THIS_ATTACKS, Later(beginning_of("end_of_combat"), Sacrifice(THIS))),
)


_STRONGER = there_is(all_of(_OTHER_ATTACKER, With("power", ">", Stat("power", THIS))))
MECHANIC.plain_keyword(  # 702.149
    "training", when(On(Kind.ATTACK, all_of(ITSELF, Such(_STRONGER))), plus_counters(1))
)


@MECHANIC.keyword_with_number("mobilize")
def _mobilize(mobilize: Keyword) -> Iterator[Ability]:  # 702.181
    warrior = token("Creature — Warrior", pt=(1, 1), colors=("red",))
    create = Create(warrior, number(mobilize), tapped=True, attacking=True)
    yield when(THIS_ATTACKS, seq(create, Later(beginning_of("end"), Sacrifice(That("created")))))


_READY = any_of(Not(Is("summoning sick")), Has("haste"))
_RECRUIT = Chosen(all_of("untapped", CREATURE, YOURS, Not(Is("attacking")), _READY))
MECHANIC.plain_keyword(  # 702.154
    "enlist", optional_attack_cost(Tap(_RECRUIT), pump(Stat("power", That("tapped")), 0))
)


@MECHANIC.keyword_with_number("firebending")
def _firebending(firebending: Keyword) -> Iterator[Ability]:  # 702.189
    yield when(THIS_ATTACKS, KeptMana(AddMana(("R",), number(firebending)), "combat"))


MECHANIC.phrases("counted_on_resolution", {name: name for name in ("annihilator", "firebending", "mobilize")})
MECHANIC.rule("line", "<counted_on_resolution> x , where x is <amount> [.]")(
    lambda name, amount: Keyword(name, amount=amount)
)
