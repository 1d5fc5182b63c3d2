"""Finer questions about events than a pattern can ask: of the one in hand, and of those before it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Condition, Filter, Quantity, Ref
from judge.games.magic.model.continuous import Replace
from judge.games.magic.model.events import Kind, On
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.evaluate.patterns import matches, this_turn
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.state import State

MECHANIC = Mechanic()
_CASTS: Memory[tuple[Event, ...]] = Memory(())


class EventIs(Condition, frozen=True):
    """The event in hand matches this too. In a `whilst`, it gives a pattern an "or" and a "not"."""

    on: On


class ReplacedByThis(Condition, frozen=True):
    """A static ability of this made the event in hand what it is: "instead... When you do"."""


class TimesBefore(Quantity, frozen=True):
    """How many such events there were this turn before the one that happened to `subject`."""

    on: On
    subject: Ref


class CastThisGame(Quantity, frozen=True):
    """How many such spells you have cast since the script began."""

    spells: Filter


@MECHANIC.condition(EventIs)
def _event_is(condition: EventIs, ctx: Context) -> bool:
    return ctx.event is not None and matches(condition.on, ctx.event, ctx)


@MECHANIC.condition(ReplacedByThis)
def _replaced_by_this(_: ReplacedByThis, ctx: Context) -> bool:
    own = {each.key for each in active(ctx.game, Replace) if each.source is ctx.source}
    return ctx.event is not None and not own.isdisjoint(ctx.event.replaced_by)


@MECHANIC.quantity(TimesBefore)
def _times_before(amount: TimesBefore, ctx: Context) -> int:
    subjects = recall(amount.subject, ctx)
    earlier = takewhile(lambda past: past.subject not in subjects, this_turn(amount.on, ctx))
    return sum(past.times for past in earlier)


@MECHANIC.after(Kind.CAST)
def _note_casts(game: State, casts: Sequence[Event]) -> None:
    _CASTS[game] += tuple(casts)


@MECHANIC.quantity(CastThisGame)
def _cast_this_game(amount: CastThisGame, ctx: Context) -> int:
    game = ctx.game
    number = sum(
        past.times
        for past in _CASTS[game]
        if past.player is ctx.controller and fits(amount.spells, past.subject, ctx)
    )
    if not number and game.first_turn is None:
        game.log("assumption", "hindsight.none_before", ctx.controller, card=ctx.source)
    return number
