"""Keyword actions (rule 701) that general parts add up to."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.amounts import Stat
from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import AddTypes, Cant, Gain, Modify, SetPT
from judge.games.magic.model.effects import Move, PutCounters, Transform, plus_counters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import CREATURE, LAND, Among, ControlledBy, HasCounter, Not, With, all_of
from judge.games.magic.model.flow import Apply, ForEach, If, Later, seq
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import ACTOR, OTHER, THIS, YOU, YOURS, Chosen, Each, Target, That
from judge.games.magic.oracle.discourse import mentioned
from judge.parser import Noted, Span

MECHANIC = Mechanic()


@MECHANIC.rule("action", "adapt <count>")
def _adapt(count: Amount) -> Effect:  # 701.46
    return If(Fits(THIS, Not(HasCounter("+1/+1"))), plus_counters(count))


@MECHANIC.rule("action", "bolster <count>")
def _bolster(count: Amount) -> Effect:  # 701.39
    yours = all_of(CREATURE, YOURS)
    weakest = With("toughness", "=", Stat("toughness", Each(yours), "least"))
    return plus_counters(count, Chosen(all_of(yours, weakest)))


@MECHANIC.rule("action", "support <count>", spanned=True)
def _support(span: Span, count: Amount) -> Effect:  # 701.41; a spell is never one of the creatures anyway.
    return plus_counters(1, Target(all_of(OTHER, CREATURE), span.start, count, 0))


@MECHANIC.rule("action", "detain <objects>")
def _detain(what: Ref) -> Effect | None:  # 701.35
    if not isinstance(what, Target | Each):
        return None
    held = Among(That("each") if isinstance(what, Each) else what)
    bans = seq(
        *(Apply(Cant(On(kind, held)), "your next turn") for kind in (Kind.ATTACK, Kind.BLOCK, Kind.ACTIVATE))
    )
    return ForEach(what, bans) if isinstance(what, Each) else bans


@MECHANIC.rule("action", "earthbend <count>", spanned=True)
def _earthbend(span: Span, count: Amount) -> Noted:  # 701.66
    land = Target(all_of(LAND, YOURS), span.start)
    animated = Apply(Modify(land, (AddTypes(("Creature",)), SetPT(0, 0), Gain(Keyword("haste")))), "forever")
    back = Move(That("subject"), "battlefield", controller=YOU, tapped=True)
    returns = (
        Later(On(Kind.MOVE, Among(land), origin="battlefield", destination=zone), back)
        for zone in ("graveyard", "exile")
    )
    return mentioned(span, land, LAND, seq(animated, *returns, plus_counters(count, land)))


MECHANIC.rule("action", "convert <objects>")(Transform)  # 701.28
MECHANIC.phrases("arrival", {"converted": (("transformed", True),)})
MECHANIC.rule("action", "blight[s] <count>")(
    lambda count: PutCounters("-1/-1", count, Chosen(all_of(CREATURE, ControlledBy(ACTOR))))
)


@MECHANIC.rule("action", "populate", spanned=True)
def _populate(span: Span) -> Noted:  # 701.36
    original = all_of("token", CREATURE, YOURS)
    return mentioned(span, That("created"), original, CreateCopy(Chosen(original)))
