"""When an illegal action would have been legal: found by going back, or on, and trying it there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from judge.kernel.errors import Illegal, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.journal import Undone
from judge.record import CardName, Event, Message, Opening, Value, say
from judge.referee import supplies
from judge.scenario.model import Act

if TYPE_CHECKING:
    from judge.referee.clock import Clock

MOST_SEARCHES = 50
"""How many illegal actions of one script get their moments."""
MOST_EARLIER = 16
MOST_LATER = 80
"""How many passes are tried."""


def add_to_ruling(clock: Clock, step: Act) -> None:
    """Complete the ruling that has just refused this step."""
    events = clock.journal.events
    for place in range(len(events) - 1, max(len(events) - 3, -1), -1):  # Its note may follow it.
        ruling = events[place].ruling
        if ruling and (ruling.index, ruling.verdict) == (step.index, "illegal"):
            past, coming = earlier(clock, step), later(clock, step)
            if coming and step.before:
                message = say("moment.only_afterwards", what=CardName(step.before), when=coming.message)
                coming = replace(coming, message=message)
            ruling = replace(ruling, earlier=past, later=coming)
            events[place] = replace(events[place], ruling=ruling)


def earlier(clock: Clock, step: Act) -> Opening | None:
    """The latest moment of this turn or the last at which the player could have done it."""
    game, journal = clock.game, clock.journal
    seat, turn = game.seat(step.action.player), game.turn
    wanted = step.action.verb if _declares(game, step) else seat
    chances = [each for each in islice(clock.chances(), MOST_LATER) if each.whose == wanted]
    undone: list[Undone] = []
    story = list(journal.events)
    try:
        for chance in [each for each in chances if each.turn >= turn - 1][:MOST_EARLIER]:
            undone.append(journal.rewind(chance.mark))
            if _works(game, step):
                return _now(game, step, "earlier", story)
    except Undecided:
        pass  # A moment further back might not be the nearest.
    finally:
        for each in reversed(undone):
            journal.redo(each)
    return None


def later(clock: Clock, step: Act) -> Opening | None:
    """The first moment at which the player could do it if everyone passed, up to their next turn."""
    game = clock.game
    seat, here = game.seat(step.action.player), (game.turn, game.step, game.stack)
    with game.trial(), suppress(Undecided):
        for _ in _passing(clock, seat.name):
            ready = game.due == step.action.verb if _declares(game, step) else game.priority is seat
            if ready and _works(game, step):
                return _now(game, step, "passed" if here == (game.turn, game.step, game.stack) else "later")
    return None


def _passing(clock: Clock, player: str) -> Iterator[None]:
    game = clock.game
    order = [seat.name for seat in game.in_order()]
    if player not in order:
        return
    last = game.turn + (order.index(player) or len(order))
    for _ in range(MOST_LATER):
        if game.over or game.turn > last:
            return
        yield
        if game.due:
            game.declare_nothing()
        else:
            game.pass_priority(implied=True)


def _declares(game: AnyGame, step: Act) -> bool:
    return game.vocabulary.verbs[step.action.verb].step is not None


def _works(game: AnyGame, step: Act) -> bool:
    with game.trial():
        try:
            supplies.provide(game, step)
            for _ in range(step.times):
                game.act(step.action)
        except Illegal:
            return False
    return True


def _under(top: Value, story: Sequence[Event], now: int) -> Message:
    """If several spells or abilities of that name resolve in the story, it says which is meant."""
    resolutions = [
        place
        for place, each in enumerate(story)
        if each.kind == "resolve" and top in each.message.values.values()
    ]
    number = sum(place < now for place in resolutions) + 1
    if len(resolutions) < max(2, number):
        return say("moment.under", top=top)
    return say("moment.under_one_of", top=top, number=number, count=len(resolutions))


def _now(game: AnyGame, step: Act, kind: str, story: Sequence[Event] = ()) -> Opening:
    stack = game.stack_views()
    if _declares(game, step):
        situation = say("moment.declaring")
    else:
        situation = _under(stack[0].label, story, len(game.journal.events)) if stack else say("moment.empty")
    facts = {"turn": game.turn, "active": game.active, "step": game.step, "situation": situation}
    return Opening(
        turn=game.turn,
        step=game.step,
        stack=tuple(item.name for item in stack),
        message=say(f"moment.{kind}", player=step.action.player, **facts),
    )
