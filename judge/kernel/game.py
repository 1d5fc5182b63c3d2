"""Priority, the stack and waiting triggers, once for every game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeAlias, TypeVar

from judge.kernel.budget import WORK
from judge.kernel.camera import StackCamera
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.incidents import Deadline, Incident
from judge.kernel.journal import Journal, Tracked
from judge.kernel.questions import Chooser, Question
from judge.kernel.setup import Action, Setup
from judge.kernel.things import Seat, StackItem, T, Thing, distinct, named
from judge.kernel.vocabulary import Shortcut, Vocabulary
from judge.record import Advice, Event, Explanation, Message, Occurrence, PlayerView, StackView, Table, say

if TYPE_CHECKING:
    from judge.kernel.drift import Levels
    from judge.kernel.survey import Surveyor

S = TypeVar("S", bound=Seat)
Item = TypeVar("Item", bound=StackItem)

MOST_ROUNDS_OF_CHECKS = 500
PATIENCE = 16


def is_time_to_watch(rounds: int) -> bool:
    """For a loop: after so many rounds, and again each time that they have doubled."""
    return rounds >= PATIENCE and rounds.bit_count() == 1


class Game(Tracked, ABC, Generic[S, Item]):
    """Between calls the game is at rest: someone holds priority, a declaration is due, or it is over."""

    vocabulary: ClassVar[Vocabulary]
    bookkeeping = frozenset({"priority", "passes", "why", "just_declared", "chooser", "plans", "overlooked"})

    seats: tuple[S, ...]
    active: S
    turn: int
    step: str
    agenda: tuple[str, ...]
    """The steps still to come this turn."""
    stack: tuple[Item, ...] = ()
    """Bottom first."""
    waiting: tuple[Item, ...] = ()
    """Triggers that are not on the stack yet."""
    priority: S | None = None
    why = "first"
    """Why that player holds priority: `first`, `resolved`, `kept`, `passed`, or `vacant` (the turn)."""
    passes = 0
    due: str | None = None
    """The verb of the declaration that the game is waiting for."""
    just_declared = False
    over = False
    looped = False
    """The game ended in a draw because of a loop."""
    waived: frozenset[str] = frozenset()
    """The kinds of check that are set aside for an illegal action that stood, until it is complete."""
    overlooked: Callable[[StackItem], bool] | None = None
    """Whether its controller missed a trigger, which then never goes on the stack."""
    chooser = Chooser()
    plans: Sequence[Action] = ()
    """What the players will do next, so that automatic payments can spare what they need."""
    filming: Container[int] = ()
    """The places of the events that carry the whole table, if they give priority or refuse something."""
    _camera: StackCamera

    def __init__(self, journal: Journal, seats: Sequence[S], setup: Setup) -> None:
        super().__init__(journal, seats=tuple(seats), turn=setup.turn, step=setup.step, _camera=StackCamera())
        steps = self.vocabulary.steps
        self.active = self.seat(setup.active)
        self.agenda = steps[steps.index(setup.step) :]

    # What each game supplies.

    @abstractmethod
    def begin_step(self) -> bool:
        """Do what `self.step` starts with. True if players get priority in it (after `due`, if set)."""

    @abstractmethod
    def check_state(self) -> bool:
        """Make the game's automatic checks once. True if they changed anything."""

    @abstractmethod
    def stack_trigger(self, trigger: Item) -> None:
        """Put a trigger on the stack, with its choices made, or drop it if it cannot go there."""

    @abstractmethod
    def resolve(self, item: Item) -> None:
        """Resolve the top of the stack, and take it off."""

    @abstractmethod
    def act(self, action: Action) -> None:
        """Take an action and run on until the game is at rest. After `Illegal` the caller rewinds."""

    @abstractmethod
    def things(self) -> Iterable[Thing]:
        """Everything that a reference could point to now."""

    @abstractmethod
    def check_reference(self, reference: str, line: int) -> None:
        """Raise `Invalid` unless this could ever name something in the game."""

    @abstractmethod
    def player_view(self, seat: S) -> PlayerView: ...

    @abstractmethod
    def cite(self, rule: str) -> str | None:
        """The number that a rule's stable name has in this game's rule book, if it has one."""

    def population(self) -> int:
        """How many things there are."""
        return sum(1 for _ in self.things())

    def declare_nothing(self) -> None:
        """Make the due declaration for players who wrote none."""
        self.declared()

    def skips(self, step: str) -> bool:
        """Whether the step that is about to begin does not happen."""
        return False

    def end_step(self) -> None:
        """Do what the end of `self.step` brings."""

    def begin_turn(self) -> None:
        self.active = self.after(self.active)

    def lies_ahead(self, step: str) -> bool:
        """Whether passing could still reach that step this turn."""
        return step in self.agenda

    def can_reach(self, verb: str) -> bool:
        """Whether passing could still make that declaration due this turn."""
        return self.lies_ahead(self.vocabulary.verbs[verb].step or "")

    def shortcut(self, name: str) -> Shortcut:
        return self.vocabulary.shortcuts[name]

    def supply(self, seat: S, card: str, count: int) -> bool:
        """See to it that a player's hand has so many of a card. True if any had to be put there."""
        raise Undecided("sentence.cannot_supply", card=card)

    def parties_to(self, asker: Thing | None) -> Iterable[Thing]:
        """What else a player might name as the source of its question, or of the ability that it is."""
        return ()

    def proposed(self, shortcut: str) -> None:
        """Say whatever goes with the offer of a shortcut."""

    def quote(self, numbers: tuple[str, ...]) -> dict[str, str]:
        """The official text of those rules, as far as it is at hand."""
        return {}

    def quote_notes(self, numbers: tuple[str, ...]) -> dict[str, Message]:
        """Where the text at hand is older than one of those rules, or numbers it differently."""
        return {}

    def explain(self, reference: str) -> list[Explanation]:
        """How each permanent of that name came by its characteristics, in a game that has layers."""
        return []

    def occurrences(self) -> Iterator[Occurrence]:
        """What has happened, latest first, in a game that keeps count."""
        return iter(())

    # For a game that has rules for loops, and so cites `game.loop`.

    def levels(self) -> Levels:
        raise NotImplementedError

    def surveyor(self, first: Surveyor | None) -> Surveyor:
        """For the lap that is about to begin. `first` is that of the first lap to be compared with it."""
        raise NotImplementedError

    # For a game whose vocabulary has `manual` steps or `has_policy`.

    def adjust(self, action: Action, line: int) -> None:
        """Make a manual change, leaving the game's checks for later."""
        raise NotImplementedError

    def is_handled_by_hand(self, item: Item) -> bool:
        return False

    def force(self, action: Action) -> None:
        """`act`, for an illegal action that stood."""
        raise NotImplementedError

    def has_trigger(self, seat: S, reference: str) -> bool:
        """Whether the player has a card of that name on the table with a triggered ability."""
        return False

    def deadline(self, trigger: Item) -> Deadline:
        return "visible"

    def advise(self, incident: Incident) -> tuple[Advice, ...]:
        return ()

    # Seats.

    def seat(self, name: str) -> S:
        return next(seat for seat in self.seats if seat.name == name)

    def in_order(self, first: S | None = None) -> list[S]:
        """The players still in the game, in turn order from `first` or the active player."""
        start = self.seats.index(first or self.active)
        return [seat for seat in self.seats[start:] + self.seats[:start] if not seat.lost]

    def after(self, seat: S) -> S:
        return next((other for other in self.in_order(seat) if other is not seat), seat)

    # Priority.

    def advance(self) -> None:
        """Begin the next steps, up to the first one that gives priority or needs a declaration."""
        while not self.over:
            if not self.agenda:
                self.turn += 1
                self.agenda = self.vocabulary.steps
                self.begin_turn()
            step, self.agenda = self.agenda[0], self.agenda[1:]
            if self.skips(step):
                continue
            self.enter(step)
            if self.begin_step():
                if not self.due:
                    self.give_priority(self.active, "first")
                return
            self.end_step()

    def enter(self, step: str) -> None:
        """Be in that step from now on. A resolution may call this, to open a window of its own."""
        self.step = step
        self.just_declared = False
        self.log("step", "flow.step", self.active, turn=self.turn, step=step)

    def give_priority(self, seat: S, why: str) -> None:
        self.priority = None
        if self.waived:
            self.waived = frozenset()
        if self.settle() or why != "passed":
            self.passes = 0
        if self.over:
            return
        if seat.lost and why in ("first", "resolved"):
            why = "vacant"
        self.priority = seat = self.after(seat) if seat.lost else seat
        self.why = why
        seat.last_priority_turn = self.turn
        self.journal.events.append(
            Event(
                kind="priority",
                turn=self.turn,
                step=self.step,
                player=seat.name,
                message=say(f"priority.{why}", player=seat),
                rules=self.numbers(f"priority.{why}"),
                stack=self._camera.shoot(self.stack, self.journal.version),
                table=self.frame(),
            )
        )

    def catch_up(self) -> None:
        """After a change that nobody needed priority for: make the checks, and hand priority back."""
        seat = self.priority
        if seat and self.settle():
            self.passes = 0
            self.give_priority(seat, self.why)

    def settle(self) -> bool:
        """What comes before anyone gets priority: checks, then triggers. True if anything happened."""
        for rounds in range(MOST_ROUNDS_OF_CHECKS):
            if is_time_to_watch(rounds):
                self.watch_for_loop(self._check_once)
            if not self._check_once():
                return self.over or rounds > 0
        raise Undecided("flow.endless")

    def _check_once(self) -> bool:
        if self.over:
            return False
        self.journal.spend(WORK["check"] + self.population() // 16)
        return self.check_state() or self._stack_waiting_triggers()

    def watch_for_loop(self, go_on: Callable[[], bool]) -> bool:
        """Play on while `go_on` says there is more. A loop that nobody can stop ends the game in a draw.

        True if it is seen to use something up, and so may yet end.
        """
        from judge.kernel import loops

        mark = self.journal.mark()
        prospect = loops.watch(self, go_on) if self.cite("game.loop") else "unknown"
        if prospect == "up to a player":
            self.journal.rewind(mark)
            raise Undecided("flow.endless_by_choice")
        if prospect in ("repeats", "grows"):
            self.journal.rewind(mark)
            self.over, self.looped, self.priority, self.due = True, True, None, None
            self.log("game", "flow.growing_loop" if prospect == "grows" else "flow.loop", rule="game.loop")
        return prospect == "runs down"

    def _stack_waiting_triggers(self) -> bool:
        if not self.waiting:
            return False
        waiting, self.waiting = self.waiting, ()
        if overlooked := self.overlooked:
            waiting = tuple(each for each in waiting if not overlooked(each))
        turns = [(seat, [each for each in waiting if each.controller is seat]) for seat in self.in_order()]
        turns = [(seat, triggers) for seat, triggers in turns if triggers]
        if len(turns) > 1:
            self.log("order", "flow.trigger_order", rule="trigger.order", players=[seat for seat, _ in turns])
        for seat, triggers in turns:
            for trigger in self.chooser.order(seat, triggers):
                self.stack_trigger(trigger)
        return True

    def pass_priority(self, implied: bool = False) -> None:
        seat = self.priority
        assert seat is not None
        self.log("pass", "priority.implied_pass" if implied else "priority.pass", seat)
        self.passed(seat)
        self.passes += 1
        if self.passes < len(self.in_order()):
            self.give_priority(self.after(seat), "passed")
            return
        self.priority = None
        self.just_declared = False
        if self.stack:
            step = self.step
            self.resolve(self.stack[-1])
            self.give_priority(self.active, "resolved" if self.step == step else "first")
        else:
            self.close_window()

    def passed(self, seat: S) -> None:
        """Announce whatever goes with a pass."""

    def close_window(self) -> None:
        """Everyone has passed on an empty stack."""
        self.end_step()
        self.advance()

    def declared(self) -> None:
        """The due declaration is complete."""
        self.due = None
        self.just_declared = True
        self.give_priority(self.active, "first")

    def require_priority(self, seat: S, rule: str) -> None:
        if self.priority is seat:
            return
        if self.over:
            raise Illegal("game.over", "priority.game_over", player=seat)
        if seat.lost:
            raise Illegal("game.leave", "priority.lost", player=seat)
        holder = self.priority
        if holder is None:
            raise Illegal((rule, "priority.first"), "priority.nobody", player=seat)
        facts = [say(f"priority.holds_{self.why}", player=seat, holder=holder)]
        if seat.last_priority_turn != self.turn:
            facts.append(say("priority.not_yet", player=seat))
        if self.stack and seat in self.in_order(holder)[len(self.in_order()) - self.passes :]:
            facts.append(say("priority.already_passed", player=seat, top=self.stack[-1]))
        elif not self.stack:
            facts.append(say("priority.nothing_to_answer", player=seat, holder=holder))
        raise Illegal((rule, f"priority.{self.why}"), "word.sentences", parts=facts)

    # Services for the rules code.

    @contextmanager
    def trial(self, chooser: Chooser | None = None) -> Iterator[None]:
        """Try something without asking anyone, and undo it."""
        mark = self.journal.mark()
        self.chooser = chooser or Chooser()
        if self.filming:
            self.filming = ()
        try:
            yield
        finally:
            self.journal.rewind(mark)

    def refer(
        self, player: S, reference: str, among: Iterable[T], check: Callable[[T], object] | None = None
    ) -> T | None:
        """What a reference means among some things, keeping those for which `check` raises no `Illegal`."""
        matches = distinct(named(reference, among))
        refusals: list[Illegal] = []
        legal = []
        for match in matches:
            try:
                if check:
                    check(match)
                legal.append(match)
            except Illegal as refusal:
                refusals.append(refusal)
        if not legal:
            if refusals:
                raise refusals[0]
            return None
        return self.chooser.one_of(Question(player, None, say("ask.which", name=reference)), legal)

    def numbers(self, *rules: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(number for rule in rules if (number := self.cite(rule))))

    def log(
        self, kind: str, key: str, player: Seat | None = None, /, rule: str = "", **facts: object
    ) -> None:
        """Narrate something. The message may use `{player}`."""
        if player:
            facts["player"] = player
        self.tell(kind, say(key, **facts), player, (rule,) if rule else ())

    def tell(
        self, kind: str, message: Message, player: Seat | None = None, rules: Sequence[str] = ()
    ) -> None:
        self.journal.spend(WORK["telling"])
        self.journal.events.append(
            Event(
                kind=kind,
                turn=self.turn,
                step=self.step,
                message=message,
                player=player.name if player else None,
                rules=self.numbers(*rules),
            )
        )

    def stack_views(self) -> tuple[StackView, ...]:
        return tuple(item.stack_view() for item in reversed(self.stack))

    def frame(self) -> Table | None:
        """For the next event."""
        return self.snapshot() if len(self.journal.events) in self.filming else None

    def snapshot(self) -> Table:
        self.journal.spend(WORK["view"] * self.population())
        return Table(
            turn=self.turn,
            step=self.step,
            active=self.active.name,
            priority=self.priority.name if self.priority else None,
            stack=self.stack_views(),
            players=tuple(self.player_view(seat) for seat in self.seats),
            drawn=self.looped or (self.over and all(seat.lost for seat in self.seats)),
        )


AnyGame: TypeAlias = Game[Any, Any]
