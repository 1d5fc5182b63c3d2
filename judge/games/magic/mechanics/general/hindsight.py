"""Finer questions about events than a pattern can ask: of the one in hand, and of those before it."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Condition, Filter, Quantity, Ref
from judge.games.magic.model.continuous import Replace
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.refs import OPPONENTS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, recall
from judge.games.magic.rules.evaluate.patterns import matches, this_turn
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.state import State
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()
_CASTS: Memory[tuple[Event, ...]] = Memory(())
_TURNS: Memory[tuple[tuple[int, Player], ...]] = Memory(())


class EventIs(Condition, frozen=True):
    """The event in hand matches this too. In a `whilst`, it gives a pattern an "or" and a "not"."""

    on: On


class ReplacedByThis(Condition, frozen=True):
    """A static ability of this made the event in hand what it is: "instead... When you do"."""


class TimesBefore(Quantity, frozen=True):
    """How many such events there were this turn before the one that happened to `subject`."""

    on: On
    subject: Ref
    reads = "far history step turn active controller"


class CastThisGame(Quantity, frozen=True):
    """How many such spells you have cast since the script began."""

    spells: Filter


class TurnsBegun(Quantity, frozen=True):
    """How many turns you have had in this game, with this one if it is yours."""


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


@MECHANIC.after(Kind.STEP)
def _note_turn(game: State, _: Sequence[Event]) -> None:
    if (game.turn, game.active) not in _TURNS[game][-1:]:
        _TURNS[game] += ((game.turn, game.active),)


@MECHANIC.quantity(TurnsBegun)
def _turns_begun(_: TurnsBegun, ctx: Context) -> int:
    """The turns before the script are taken to have gone round the table."""
    game, you = ctx.game, ctx.controller
    if len(recall(OPPONENTS, ctx)) != len(game.seats) - 1:
        raise Undecided("hindsight.turns_unknown", player=you, card=ctx.source)
    seen = dict((*_TURNS[game], (game.turn, game.active)))
    first = min(seen)
    since_yours = (game.seats.index(seen[first]) - game.seats.index(you)) % len(game.seats)
    before = len(range(first - (since_yours or len(game.seats)), 0, -len(game.seats)))
    if game.first_turn != 1:
        game.log("assumption", "hindsight.turns_before", you, card=ctx.source, count=before)
    return before + sum(player is you for player in seen.values())
