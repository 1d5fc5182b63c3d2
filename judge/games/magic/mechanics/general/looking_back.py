"""Looking back at this combat, at the last turn, or at the moment when a spell was cast (rule 608.2i)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from typing import Literal

from msgspec.structs import astuple

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Activated
from judge.games.magic.model.amounts import THAT_MUCH, Count
from judge.games.magic.model.base import Ability, Amount, Condition, Filter, Quantity, Ref, every, walk
from judge.games.magic.model.casting import WasCast
from judge.games.magic.model.conditions import AllTrue, AnyTrue, Compare, Fits, was_paid
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, Is, all_of, any_of
from judge.games.magic.model.refs import THIS, YOU, YOURS, Each
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrases.prevention import PREVENT_AND, prevent_and
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import recall, value
from judge.games.magic.rules.evaluate.patterns import this_turn
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import AbilityObj, Obj, Thing
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()


class InThisCombat(Ref, frozen=True):
    """Whatever has had that part in such an event since combat began."""

    on: On
    role: Literal["subject", "other"] = "subject"


class AttackingPower(Quantity, frozen=True):
    """The total power of the creatures that you attacked with this combat, as they were then."""


class LifeLostLastTurn(Quantity, frozen=True):
    players: Ref


class AsAnnounced(Quantity, frozen=True):
    """What the amount came to as this spell was cast, or this ability activated."""

    amount: Amount


class Unprevented(Quantity, frozen=True):
    """With "that much" as the damage that would be dealt, even if it can't be prevented (rule 615.12)."""

    amount: Amount


def _this_combat(on: On, ctx: Context) -> list[Event]:
    recent = set(takewhile(lambda past: past.detail != "beginning_of_combat", reversed(ctx.game.history)))
    return [event for event in this_turn(on, ctx) if event in recent]


@MECHANIC.ref(InThisCombat)
def _in_this_combat(ref: InThisCombat, ctx: Context) -> Sequence[Thing]:
    return list(dict.fromkeys(getattr(past, ref.role) for past in _this_combat(ref.on, ctx)))


@MECHANIC.quantity(AttackingPower)
def _attacking_power(_: AttackingPower, ctx: Context) -> int:
    return sum(
        past.traits_then[past.obj].power or 0 for past in _this_combat(On(Kind.ATTACK, player=YOU), ctx)
    )


@MECHANIC.quantity(LifeLostLastTurn)
def _life_lost_last_turn(amount: LifeLostLastTurn, ctx: Context) -> int:
    if ctx.game.last_turn is None:
        raise Undecided("looking_back.last_turn_unknown", card=ctx.source)
    losers = recall(amount.players, ctx)
    return sum(
        past.amount for past in ctx.game.last_turn if past.kind == Kind.LOSE_LIFE and past.player in losers
    )


@cache
def _to_be_noted(abilities: tuple[Ability, ...]) -> list[AsAnnounced]:
    return every(tuple(map(astuple, abilities)), AsAnnounced)


@MECHANIC.after(Kind.CAST, Kind.ACTIVATE)
def _note_the_amounts(game: State, events: Sequence[Event]) -> None:
    for event in events:
        item = event.other if event.kind == Kind.ACTIVATE else event.subject
        assert isinstance(item, Obj)
        ctx = item.context if isinstance(item, AbilityObj) else item.cast_as
        for part in _to_be_noted((item.ability,) if isinstance(item, AbilityObj) else item.traits.abilities):
            assert ctx
            ctx.note_tally(repr(part), value(part.amount, ctx))


@MECHANIC.quantity(AsAnnounced)
def _as_announced(part: AsAnnounced, ctx: Context) -> int:
    """Until it has been noted, the announcing is still going on."""
    noted = (ctx if isinstance(ctx.ability, Activated) else ctx.source.cast_as or ctx).notes.tallies
    return noted[repr(part)] if repr(part) in noted else value(part.amount, ctx)


@MECHANIC.quantity(Unprevented)
def _unprevented(part: Unprevented, ctx: Context) -> int:
    assert ctx.event
    whole = ctx.fork()
    whole.that_much = ctx.event.amount
    return value(part.amount, whole)


_ATTACKED, _BLOCKED = (Among(InThisCombat(On(kind))) for kind in (Kind.ATTACK, Kind.BLOCK))
MECHANIC.phrases(
    "record",
    {"attacked this combat": _ATTACKED, "attacked or blocked this combat": any_of(_ATTACKED, _BLOCKED)},
)
MECHANIC.rule("qualifier", "<known_object> blocked this combat")(
    lambda blocker: Among(InThisCombat(On(Kind.BLOCK, Among(blocker)), "other"))
)
MECHANIC.rule("condition", "you attacked with creatures with total power <comparison> this combat")(
    lambda comparison: Compare(AttackingPower(), *comparison)
)
MECHANIC.rule("condition", "<side_or_you> lost life last turn")(
    lambda players: Compare(LifeLostLastTurn(players), ">=", 1)
)
MECHANIC.rule("x_amount", "<amount> as you (cast this spell|activate this ability)")(AsAnnounced)


@MECHANIC.rule("condition", "you controlled (a|an) <singular> as you cast this spell")
def _controlled_then(kind: Filter) -> Condition:
    """A copy was not cast, and nor was a permanent that was put onto the battlefield."""
    return AllTrue((Fits(THIS, WasCast()), Compare(AsAnnounced(Count(Each(all_of(kind, YOURS)))), ">=", 1)))


MECHANIC.rule("condition", "you revealed a <subtype> card or controlled a <subtype> as you cast this spell")(
    lambda _, kind: AnyTrue((was_paid("additional"), _controlled_then(Is(kind))))
)


class TimesActivated(Quantity, frozen=True):
    """How often this ability has been activated this turn, by anyone."""


@MECHANIC.quantity(TimesActivated)
def _times_activated(_: TimesActivated, ctx: Context) -> int:
    uses = (
        past.other for past in ctx.game.history if past.kind == Kind.ACTIVATE and past.subject is ctx.source
    )
    return sum(isinstance(each, AbilityObj) and each.ability == ctx.ability for each in uses)


MECHANIC.rule("condition", "this ability has been activated <number> or more times this turn")(
    lambda least: Compare(TimesActivated(), ">=", least)
)

MECHANIC.rule("lasting", PREVENT_AND)(
    lambda harm, also: (
        prevent_and(harm, substituted(also, THAT_MUCH, Unprevented(THAT_MUCH)))
        if THAT_MUCH in walk(also)
        else None
    )
)
