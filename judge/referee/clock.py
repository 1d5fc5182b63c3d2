"""Moves the game on by making players pass, and remembers each pass so that `before` can find it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from judge.kernel.errors import Illegal, Undecided
from judge.kernel.game import AnyGame, is_time_to_watch
from judge.kernel.journal import Mark, Tracked
from judge.kernel.things import Seat, StackItem
from judge.scenario.model import Moment

MOST_RESOLUTIONS = 2000
"""How often in one step the stack may fail to shrink, with nothing running out, before the judge gives up."""


class Window(NamedTuple):
    """A moment at which a player held priority and passed."""

    seat: Seat
    mark: Mark
    turn: int
    step: str
    cause: int
    """The script step that made the pass."""
    implied: bool


class Chance(NamedTuple):
    """A moment at which a player held priority, or a declaration was due."""

    whose: Seat | str | None
    """The player, or the declaration's verb."""
    mark: Mark
    turn: int


class Clock(Tracked):
    bookkeeping = frozenset({"_latest", "_chance", "index"})
    game: AnyGame
    index = 0
    _latest: tuple[Window, object] | None = None
    _chance: tuple[Chance, object] | None = None

    def chances(self) -> Iterator[Chance]:
        """Latest first."""
        link = self._chance
        while link:
            chance, link = link  # type: ignore[assignment]
            yield chance

    def note_chance(self) -> None:
        game = self.game
        self._chance = (Chance(game.due or game.priority, self.journal.mark(), game.turn), self._chance)

    def windows(self) -> Iterator[Window]:
        """Every pass so far, latest first."""
        link = self._latest
        while link:
            window, link = link  # type: ignore[assignment]
            yield window

    def pass_once(self, implied: bool) -> None:
        game = self.game
        assert game.priority is not None
        window = Window(game.priority, self.journal.mark(), game.turn, game.step, self.index, implied)
        self._latest = (window, self._latest)
        self.note_chance()
        game.pass_priority(implied)
        if game.due:
            self.note_chance()

    def close_declaration(self) -> None:
        while self.game.due and not self.game.over:
            self.game.declare_nothing()

    def run_until(self, arrived: Callable[[], bool], implied: bool) -> None:
        game = self.game
        place, rounds, hopeful = None, 0, False

        def go_round() -> bool:
            """One pass for each player. False once there is no more to do in this step."""
            for _ in game.in_order():
                if game.over or arrived() or place != (game.turn, game.step):
                    return False
                if game.due:
                    game.declare_nothing()
                else:
                    self.pass_once(implied)
            return True

        while not game.over and not arrived():
            if place != (game.turn, game.step):
                place, rounds = (game.turn, game.step), 0
            height = len(game.stack)
            if go_round() and len(game.stack) >= height:
                rounds += 1
                if is_time_to_watch(rounds):
                    hopeful = game.watch_for_loop(go_round)
                if rounds > MOST_RESOLUTIONS and not hopeful:
                    raise Undecided("flow.endless")

    def resolve(self, item: StackItem, implied: bool = False) -> None:
        self.run_until(lambda: item not in self.game.stack, implied)

    def empty_stack(self) -> None:
        self.run_until(lambda: not self.game.stack, implied=False)

    def hand_to(self, seat: Seat) -> None:
        """Imply the passes that bring priority to a player, unless they would complete the round."""
        game = self.game
        self.close_declaration()
        if game.priority is None or seat.lost:
            return
        order = game.in_order(game.priority)
        if game.passes + order.index(seat) < len(order):
            self.run_until(lambda: game.priority is seat, implied=True)

    def turn_of(self, moment: Moment) -> int:
        game = self.game
        if moment.turn is not None:
            return moment.turn
        turns = int(moment.step != game.step and not game.lies_ahead(moment.step))
        order = [seat.name for seat in game.in_order()]
        if moment.player in order:
            vacant = int(game.active.lost)  # This turn goes on, but is nobody's.
            turns = max(turns, vacant)
            turns += (order.index(moment.player) + vacant - turns) % len(order)
        return game.turn + turns

    def is_past(self, moment: Moment) -> bool:
        game, turn = self.game, self.turn_of(moment)
        if turn != game.turn:
            return turn < game.turn
        return moment.step != game.step and not game.lies_ahead(moment.step)

    def go_to(self, moment: Moment, implied: bool) -> bool:
        """Pass until that step has begun or been gone by. True if the game is at rest in it."""
        game = self.game
        goal = Moment(moment.step, self.turn_of(moment))

        def there() -> bool:
            return (game.turn, game.step) == (goal.turn, goal.step)

        self.run_until(lambda: there() or self.is_past(goal), implied)
        return there()

    def go_to_act(self, seat: Seat, moment: Moment) -> None:
        """What `at` does: go to the step, then move priority on to the player."""
        game = self.game
        if self.is_past(moment):
            raise Illegal("turn.order", "referee.past", step=moment.step, turn=moment.turn, now=game.step)
        since, turn = len(self.journal.events), self.turn_of(moment)
        if self.go_to(moment, implied=True) or game.over:
            self.hand_to(seat)
            return
        begun = {(event.turn, event.step) for event in self.journal.events[since:] if event.kind == "step"}
        if (turn, moment.step) in begun:
            raise Illegal(("priority.first", f"quiet.{moment.step}"), "referee.no_window", step=moment.step)
        raise Illegal("turn.skipped", "referee.skipped", step=moment.step)

    def go_to_declare(self, verb: str, turn: int | None) -> None:
        """Go on to where a declaration is due, if that can still be reached."""
        game = self.game
        if turn is not None and turn < game.turn:
            raise Illegal("turn.order", "referee.past_turn", turn=turn, now=game.turn)
        goal = game.turn if turn is None else turn
        if goal == game.turn and game.due != verb and not game.can_reach(verb) and self._comes_again(verb):
            self.run_until(lambda: game.due == verb, implied=True)
        self.run_until(
            lambda: (
                game.turn > goal or (game.turn == goal and (game.due == verb or not game.can_reach(verb)))
            ),
            implied=True,
        )

    def _comes_again(self, verb: str) -> bool:
        """Whether something that has yet to resolve will bring that declaration round once more this turn."""
        game, turn = self.game, self.game.turn
        with game.trial(game.chooser), suppress(Undecided):
            self.run_until(lambda: game.turn > turn or game.due == verb, implied=True)
            return game.turn == turn and game.due == verb
        return False
