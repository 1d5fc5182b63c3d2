"""Keywords that trigger in combat."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import THIS_ATTACKS, THIS_HITS_A_PLAYER, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered, static, when
from judge.games.magic.model.amounts import Count, Stat
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import token
from judge.games.magic.model.combat import optional_attack_cost
from judge.games.magic.model.conditions import Compare, there_is
from judge.games.magic.model.continuous import Cant, Must
from judge.games.magic.model.effects import (
    AddMana,
    Create,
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
from judge.games.magic.model.flow import Apply, Later, May, pump, seq
from judge.games.magic.model.mana_making import KeptMana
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

MECHANIC = Mechanic()


_ATTACKED_PLAYER = ControllerOf(That("other"))
_OTHER_ATTACKER = all_of(OTHER, "attacking", CREATURE)


@MECHANIC.plain_keyword("flanking")
def _flanking(_: Keyword) -> Iterator[Ability]:  # 702.25
    yield when(On(Kind.BLOCK, Not(Has("flanking")), ITSELF), pump(-1, -1, That("subject")))


@MECHANIC.plain_keyword("provoke")
def _provoke(_: Keyword) -> Iterator[Ability]:  # 702.39
    blocker = Target(all_of(CREATURE, ControlledBy(_ATTACKED_PLAYER)))
    yield when(
        THIS_ATTACKS, May(seq(Apply(Must(On(Kind.BLOCK, Among(blocker), ITSELF)), "combat"), Untap(blocker)))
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


@MECHANIC.plain_keyword("exalted")
def _exalted(_: Keyword) -> Iterator[Ability]:  # 702.83
    alone = Such(Compare(Count(Each(Is("attacking"))), "=", 1))
    yield when(On(Kind.ATTACK, all_of(YOURS, alone)), pump(1, 1, That("subject")))


@MECHANIC.keyword_with_number("annihilator")
def _annihilator(annihilator: Keyword) -> Iterator[Ability]:  # 702.86
    theirs = Chosen(all_of(PERMANENT, ControlledBy(ACTOR)), number(annihilator))
    yield when(THIS_ATTACKS, Sacrifice(theirs, _ATTACKED_PLAYER))


@MECHANIC.plain_keyword("battle cry")
def _battle_cry(_: Keyword) -> Iterator[Ability]:  # 702.91
    yield when(THIS_ATTACKS, pump(1, 0, Each(_OTHER_ATTACKER)))


@MECHANIC.plain_keyword("dethrone")
def _dethrone(_: Keyword) -> Iterator[Ability]:  # 702.105
    yield when(On(Kind.ATTACK, ITSELF, all_of(PLAYER, Leads(Stat("life", That("each"))))), plus_counters(1))


@MECHANIC.plain_keyword("ingest")
def _ingest(_: Keyword) -> Iterator[Ability]:  # 702.115
    yield when(THIS_HITS_A_PLAYER, Move(Top(1, That("player")), "exile", That("player")))


@MECHANIC.keyword_with_number("afflict")
def _afflict(afflict: Keyword) -> Iterator[Ability]:  # 702.130
    yield when(On(Kind.BLOCKED, ITSELF), LoseLife(number(afflict), DEFENDING_PLAYER))


@MECHANIC.plain_keyword("mentor")
def _mentor(_: Keyword) -> Iterator[Ability]:  # 702.134
    pupil = Target(all_of("attacking", CREATURE, With("power", "<", Stat("power", THIS))))
    yield when(THIS_ATTACKS, plus_counters(1, pupil))


@MECHANIC.plain_keyword("decayed")
def _decayed(_: Keyword) -> Iterator[Ability]:  # 702.147
    yield static(Cant(On(Kind.BLOCK, ITSELF)))
    yield when(THIS_ATTACKS, Later(beginning_of("end_of_combat"), Sacrifice(THIS)))


@MECHANIC.plain_keyword("training")
def _training(_: Keyword) -> Iterator[Ability]:  # 702.149
    stronger = there_is(all_of(_OTHER_ATTACKER, With("power", ">", Stat("power", THIS))))
    yield when(On(Kind.ATTACK, all_of(ITSELF, Such(stronger))), plus_counters(1))


@MECHANIC.keyword_with_number("mobilize")
def _mobilize(mobilize: Keyword) -> Iterator[Ability]:  # 702.181
    warrior = token("Creature — Warrior", pt=(1, 1), colors=("red",))
    create = Create(warrior, number(mobilize), tapped=True, attacking=True)
    yield when(THIS_ATTACKS, seq(create, Later(beginning_of("end"), Sacrifice(That("created")))))


@MECHANIC.plain_keyword("enlist")
def _enlist(_: Keyword) -> Iterator[Ability]:  # 702.154
    ready = any_of(Not(Is("summoning sick")), Has("haste"))
    recruit = Chosen(all_of("untapped", CREATURE, YOURS, Not(Is("attacking")), ready))
    yield optional_attack_cost(Tap(recruit), pump(Stat("power", That("tapped")), 0))


@MECHANIC.keyword_with_number("firebending")
def _firebending(firebending: Keyword) -> Iterator[Ability]:  # 702.189
    yield when(THIS_ATTACKS, KeptMana(AddMana(("R",), number(firebending)), "combat"))


MECHANIC.phrases("counted_on_resolution", {name: name for name in ("annihilator", "firebending", "mobilize")})
MECHANIC.rule("line", "<counted_on_resolution> x , where x is <amount> [.]")(
    lambda name, amount: Keyword(name, amount=amount)
)
