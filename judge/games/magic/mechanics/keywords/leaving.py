"""Keywords about leaving the battlefield: the upkeep that keeps a permanent there, and what follows death."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, entering, static, when
from judge.games.magic.model.amounts import CountersOn
from judge.games.magic.model.base import Ability
from judge.games.magic.model.card import token
from judge.games.magic.model.conditions import Done, Fits, Untrue, there_is
from judge.games.magic.model.continuous import Instead, Replace
from judge.games.magic.model.effects import (
    Create,
    Destroy,
    Heal,
    Move,
    PayMana,
    PutCounters,
    RemoveCounters,
    Sacrifice,
)
from judge.games.magic.model.events import Kind, On, beginning_of, dies
from judge.games.magic.model.filters import Among, HasCounter, In, Not, OwnedBy, With, all_of
from judge.games.magic.model.flow import If, May, Repeat, Unless, seq
from judge.games.magic.model.refs import HOST, ITSELF, THIS, YOU, OwnerOf, Target, That

MECHANIC = Mechanic()


@MECHANIC.keyword_with_cost("cumulative upkeep")
def _cumulative_upkeep(upkeep: Keyword) -> Iterator[Ability]:  # 702.24
    age = CountersOn("age", THIS)
    cost = tuple(
        PayMana(part.mana, age) if isinstance(part, PayMana) else Repeat(age, part) for part in upkeep.cost
    )
    yield when(
        beginning_of("upkeep", YOU),
        seq(PutCounters("age", 1, THIS), Unless(Sacrifice(THIS), cost)),
        there_is(ITSELF),
    )


@MECHANIC.keyword_with_number("fading")
def _fading(fading: Keyword) -> Iterator[Ability]:  # 702.32
    yield entering(PutCounters("fade", number(fading), THIS))
    yield when(
        beginning_of("upkeep", YOU), seq(RemoveCounters("fade", 1, THIS), If(Untrue(Done()), Sacrifice(THIS)))
    )


@MECHANIC.keyword_with_number("vanishing")
def _vanishing(vanishing: Keyword) -> Iterator[Ability]:  # 702.63
    counting = HasCounter("time")
    if vanishing.amount is not None:
        yield entering(PutCounters("time", vanishing.amount, THIS))
    yield when(beginning_of("upkeep", YOU), RemoveCounters("time", 1, THIS), Fits(THIS, counting))
    yield when(On(Kind.REMOVE_COUNTERS, all_of(ITSELF, Not(counting)), detail="time"), Sacrifice(THIS))


@MECHANIC.keyword_with_number("soulshift")
def _soulshift(soulshift: Keyword) -> Iterator[Ability]:  # 702.46
    spirit = all_of(
        "Spirit", "card", With("mana value", "<=", number(soulshift)), In("graveyard"), OwnedBy(YOU)
    )
    yield when(dies(ITSELF), May(Move(Target(spirit), "hand")))


def _returns_with(kind: str) -> Ability:
    back = Move(THIS, "battlefield", controller=OwnerOf(That("each")), counters=((kind, 1),))
    return when(dies(ITSELF), back, Fits(THIS, Not(HasCounter(kind))))


MECHANIC.plain_keyword("persist", _returns_with("-1/-1"))  # 702.79
MECHANIC.plain_keyword("undying", _returns_with("+1/+1"))  # 702.93


MECHANIC.plain_keyword(  # 702.89
    "umbra armor", static(Replace(On(Kind.DESTROY, Among(HOST)), Instead(seq(Heal(HOST), Destroy(THIS)))))
)


@MECHANIC.keyword_with_number("afterlife")
def _afterlife(afterlife: Keyword) -> Iterator[Ability]:  # 702.135
    spirit = token("Creature — Spirit", Keyword("flying"), pt=(1, 1), colors=("white", "black"))
    yield when(dies(ITSELF), Create(spirit, number(afterlife)))


MECHANIC.phrases("keyword", {"vanishing": Keyword("vanishing")})
