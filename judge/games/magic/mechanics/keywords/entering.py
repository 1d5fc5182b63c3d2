"""Keywords that work as a permanent enters, or when it or another one has."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.magic.mechanics.definitions import YOUR_CREATURE, entering_if_paid, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import AlternativeCost, Keyword, Static, entering, when
from judge.games.magic.model.amounts import Count, CountersOn, Stat, Times, TimesThisTurn, Variable, X
from judge.games.magic.model.base import Ability, Condition, Effect, Filter
from judge.games.magic.model.card import Face, token
from judge.games.magic.model.casting import ColorsSpent, LifeForMana
from judge.games.magic.model.conditions import (
    AllTrue,
    AnyTrue,
    Compare,
    Done,
    Fits,
    Untrue,
    there_is,
    was_paid,
)
from judge.games.magic.model.continuous import Cant, Gain, Modify, RemoveTypes, Replace, Scale
from judge.games.magic.model.counters import MoveCounters
from judge.games.magic.model.effects import (
    Attach,
    Create,
    Designate,
    Draw,
    Look,
    Move,
    PutCounters,
    RemoveCounters,
    Reveal,
    Sacrifice,
    plus_counters,
)
from judge.games.magic.model.events import Kind, On, beginning_of, dies, enters
from judge.games.magic.model.filters import (
    CREATURE,
    OPPONENT,
    Among,
    HasCounter,
    In,
    Is,
    Not,
    OwnedBy,
    Shares,
    all_of,
)
from judge.games.magic.model.flow import Apply, If, May, Note, Unless, seq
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
    Role,
    Target,
    That,
    Top,
)
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.layers.derive import copiable
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.kernel.errors import Undecided
from judge.parser import Noted, Span

MECHANIC = Mechanic({"designation.paid tribute": ("702.104a", "702.103a")})


_DEVOURED: Memory[tuple[Obj, ...] | None] = Memory(None)
DEVOURED = Role("creatures that this devoured")


class KeywordAbility(Filter, frozen=True):
    """An ability on the stack that the keyword stands for, of such a permanent."""

    name: str
    source: Filter = ITSELF


class Resolving(Condition, frozen=True):
    ability: Filter


class Digest(Effect, frozen=True):
    """This remembers what was just sacrificed as what it devoured (rule 702.82b)."""


@MECHANIC.filter(KeywordAbility)
def _keyword_ability(filter: KeywordAbility, thing: Thing, ctx: Context) -> bool:
    if not isinstance(thing, AbilityObj) or not fits(filter.source, source := thing.source, ctx):
        return False
    return any(kit.keyword_behind(thing.ability) == filter.name for kit in (source.kit, source.base_kit))


MECHANIC.condition(Resolving)(lambda condition, ctx: fits(condition.ability, ctx.game.resolving, ctx))
MECHANIC.phrases("growing", {"evolves": "evolve", "trains": "training"})  # 702.100b, 702.149c
MECHANIC.rule("event", "<self> <growing>")(
    lambda _, name: (On(Kind.COUNTERS, ITSELF, detail="+1/+1", whilst=Resolving(KeywordAbility(name))),)
)


@MECHANIC.keyword_with_number("amplify")
def _amplify(amplify: Keyword) -> Iterator[Ability]:  # 702.38
    kin = all_of("card", In("hand"), OwnedBy(YOU), Not(Is("about to enter")), Shares("creature type", THIS))
    yield entering(seq(Reveal(Chosen(kin, None)), plus_counters(Times(number(amplify), Variable("result")))))


MECHANIC.statuses["about to enter"] = lambda obj: any(each.key == obj.key for each in obj.game.entering)


@MECHANIC.keyword_with_number("modular")
def _modular(modular: Keyword) -> Iterator[Ability]:  # 702.43
    yield entering(plus_counters(number(modular)))
    heir = Target(all_of("Artifact", CREATURE))
    yield when(dies(ITSELF), May(plus_counters(CountersOn("+1/+1", THIS), heir)))


_COLORS = ColorsSpent(THIS)
_SUNLIT = If(Fits(THIS, Is("printed creature")), plus_counters(_COLORS), PutCounters("charge", _COLORS, THIS))
MECHANIC.plain_keyword("sunburst", entering(_SUNLIT))  # 702.44
MECHANIC.statuses["printed creature"] = lambda obj: "Creature" in copiable(obj).types


@MECHANIC.keyword_with_number("bloodthirst")
def _bloodthirst(bloodthirst: Keyword) -> Iterator[Ability]:  # 702.54
    damage = TimesThisTurn(On(Kind.DAMAGE, OPPONENT), summed=True)
    counters = damage if bloodthirst.amount == X else number(bloodthirst)
    yield entering(If(Compare(damage, ">=", 1), plus_counters(counters)))


@MECHANIC.keyword_with_number("graft")
def _graft(graft: Keyword) -> Iterator[Ability]:  # 702.58
    yield entering(plus_counters(number(graft)))
    move = May(MoveCounters("+1/+1", 1, THIS, That("subject")))
    has_one = Fits(THIS, HasCounter("+1/+1"))
    yield when(
        enters(all_of(OTHER, CREATURE)),
        If(AllTrue((there_is(ITSELF), there_is(Among(That("subject"))))), move),
        has_one,
    )


@MECHANIC.keyword("champion")
def _champion(champion: Keyword) -> Iterator[Ability]:  # 702.72
    another = Chosen(all_of(OTHER, champion.quality or CREATURE, YOURS))
    yield when(enters(ITSELF), Unless(Sacrifice(THIS), (Move(another, "exile"),)))
    back = Move(EXILED_WITH_THIS, "battlefield", controller=OwnerOf(That("each")))
    yield when(On(Kind.MOVE, ITSELF, origin="battlefield"), back)


MECHANIC.rule("keyword", "champion (a|an) <singular>")(lambda kind: Keyword("champion", quality=kind))
MECHANIC.rule("event", "(a|an) <singular> is championed with <self>")(
    lambda kind, _: (
        On(Kind.MOVE, kind, KeywordAbility("champion"), origin="battlefield", destination="exile"),
    )
)


@MECHANIC.keyword_with_number("devour")
def _devour(devour: Keyword) -> Iterator[Ability]:  # 702.82
    meal = Chosen(all_of(devour.quality or CREATURE, YOURS), None)
    yield entering(seq(Sacrifice(meal), Digest(), plus_counters(Times(number(devour), Count(DEVOURED)))))


@MECHANIC.effect(Digest)
def _digest(effect: Digest, ctx: Context) -> None:
    _DEVOURED[ctx.source] = tuple(obj for obj in recall(That("sacrificed"), ctx) if isinstance(obj, Obj))


def _devoured(ctx: Context) -> Sequence[Obj]:
    if _DEVOURED[ctx.source] is None and ctx.source.from_set_up:
        raise Undecided("devour.unknown", card=ctx.source)
    return _DEVOURED[ctx.source] or ()


MECHANIC.roles[DEVOURED.name] = _devoured
MECHANIC.rule("counted", "<type> it devoured")(lambda kind: Count(Only(DEVOURED, kind)))
MECHANIC.rule("tally", "<subtypes> it devoured")(lambda kind: Count(Only(DEVOURED, Is(kind))))


def _with_wearer(wearer: Face) -> Ability:
    return when(enters(ITSELF), seq(Create(wearer), Attach(THIS, Chosen(Among(That("created"))))))


MECHANIC.plain_keyword(  # 702.92
    "living weapon", _with_wearer(token("Creature — Phyrexian Germ", pt=(0, 0), colors=("black",)))
)
MECHANIC.plain_keyword(  # 702.163
    "for mirrodin!", _with_wearer(token("Creature — Rebel", pt=(2, 2), colors=("red",)))
)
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


@MECHANIC.keyword_with_number("tribute")
def _tribute(tribute: Keyword) -> Iterator[Ability]:  # 702.104
    paying = seq(plus_counters(number(tribute)), Designate(THIS, "paid tribute"))
    yield entering(seq(Note(Chosen(OPPONENT)), May(paying, That("chosen"))))


MECHANIC.designation("paid tribute", "tribute.paid_tribute")
MECHANIC.phrases("condition", {"tribute wasn't paid": Fits(THIS, Not(Is("paid tribute")))})

MECHANIC.plain_keyword("exploit", when(enters(ITSELF), May(Sacrifice(Chosen(YOUR_CREATURE)))))  # 702.110


@MECHANIC.rule("event", "<described> exploits (a|an) <singular>", spanned=True)
def _exploits(span: Span, exploiter: Filter, victim: Filter) -> Noted:
    """The exploiter has to be on the battlefield still (rule 702.110b)."""
    by = KeywordAbility("exploit", exploiter if exploiter == ITSELF else all_of(exploiter, "still there"))
    return Noted((On(Kind.MOVE, victim, by, detail="sacrifice"),), span.notes if exploiter == ITSELF else ())


MECHANIC.phrases("pronoun", {"the exploited creature": That("subject")})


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
    yield when(
        enters(ITSELF), seq(Look(Top(number(hideaway), YOU)), Move(one, "exile", face_down=True), rest)
    )


MECHANIC.rule("keyword", "devour <type> <number>")(
    lambda kind, number: Keyword("devour", amount=number, quality=kind)
)


MECHANIC.phrases("keyword", {"bloodthirst x": Keyword("bloodthirst", amount=X)})

_FEWER = Replace(On(Kind.COUNTERS, ITSELF, detail="loyalty"), Scale(plus=Times(-1, LifeForMana())))
MECHANIC.phrases("line", {"compleated": Static((_FEWER,), Compare(LifeForMana(), ">=", 1))})  # 702.150


@MECHANIC.keyword("impending")
def _impending(impending: Keyword) -> Iterator[Ability]:  # 702.176
    waiting = AllTrue((was_paid("impending"), Fits(THIS, HasCounter("time"))))
    yield AlternativeCost("impending", impending.cost)
    yield entering_if_paid("impending", PutCounters("time", number(impending), THIS))
    yield Static((Modify(THIS, (RemoveTypes(("Creature",)),)),), waiting)
    yield when(beginning_of("end", YOU), RemoveCounters("time", 1, THIS), waiting)


MECHANIC.rule("keyword", "impending <number> <keyword_cost>")(
    lambda time, cost: Keyword("impending", cost, time)
)
