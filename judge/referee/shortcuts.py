"""`propose`: a player offers to skip ahead, and the others accept or say where they stop it."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from judge.kernel.errors import Illegal, Undecided
from judge.kernel.game import AnyGame
from judge.referee.clock import Clock
from judge.scenario.model import Act, Moment, Propose


def check(clock: Clock, proposal: Propose) -> None:
    game = clock.game
    seat, shortcut = game.seat(proposal.player), game.shortcut(proposal.shortcut)
    if game.over:
        raise Illegal("game.over", "priority.game_over", player=seat)
    if seat is not game.active:
        raise Illegal("shortcut", "referee.not_your_shortcut", player=seat, active=game.active)
    if not shortcut.next_turn and clock.is_past(Moment(shortcut.ends_in, game.turn)):
        raise Illegal("turn.order", "referee.past", step=shortcut.ends_in, turn=game.turn, now=game.step)


def accept(clock: Clock, proposal: Propose) -> None:
    game = clock.game
    shortcut = game.shortcut(proposal.shortcut)
    game.log("shortcut", "referee.accepted")
    clock.go_to(Moment(shortcut.ends_in, game.turn + shortcut.next_turn), implied=True)


def interruption(clock: Clock, proposal: Propose, step: Act) -> Moment:
    """Where another player's action happens, when it does not say."""
    game = clock.game
    shortcut = game.shortcut(proposal.shortcut)
    here, usual = Moment(game.step, game.turn), Moment(shortcut.interrupted_in, game.turn)
    if clock.is_past(usual):
        return here
    if shortcut.unless_it_stops_a_trigger and game.step != usual.step:
        steps = game.vocabulary.steps
        earlier = Moment(steps[steps.index(usual.step) - 1], game.turn)

        def act_early() -> None:
            clock.go_to_act(game.seat(step.action.player), earlier)
            game.act(step.action)

        with suppress(Illegal, Undecided):
            if _triggers_at(clock, usual, lambda: None) > _triggers_at(clock, usual, act_early):
                game.log("shortcut", "referee.stops_a_trigger", rule="shortcut.tournament", step=earlier.step)
                return earlier
    return usual


def _triggers_at(clock: Clock, moment: Moment, first: Callable[[], None]) -> int:
    """How many abilities trigger as that step begins, whether or not they then find a target."""
    game: AnyGame = clock.game
    with game.trial():
        since = len(game.journal.events)
        first()
        clock.go_to(moment, implied=True)
        return sum((each.kind, each.step) == ("trigger", moment.step) for each in game.journal.events[since:])
