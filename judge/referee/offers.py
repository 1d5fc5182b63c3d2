"""The answers that are on offer: which a question may take, and what becomes of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from judge.kernel.errors import Illegal
from judge.kernel.game import AnyGame
from judge.kernel.journal import Tracked
from judge.kernel.questions import Question
from judge.kernel.things import Seat, Thing, Word, named
from judge.record import say
from judge.referee import rulings
from judge.referee.slips import Row, Slip, references
from judge.scenario.model import Act, Answer, Assign, Choose, Order, Step

A = TypeVar("A", Choose, Order, Assign)


class Parties(Word):
    """Stands for all that have a part in a question. An answer `for` one of them may be meant for another."""

    def __init__(self, things: Iterable[Thing]) -> None:
        super().__init__("", also=[name for thing in things for name in thing.references])


class Offers(Tracked):
    bookkeeping = frozenset({"_first_unused", "_step", "_calm", "_unruled", "objected"})
    game: AnyGame
    slips: list[Slip]
    """Only ever grows: an answer stays on offer when the game backs up."""
    shares_out: Callable[[Choose], bool] | None
    """Whether a list that is too long for one question is used up by the like questions that follow."""
    _first_unused = 0
    objected: tuple[Slip, ...] = ()
    """Those that have an objection, and have yet to be ruled on."""
    _unruled: tuple[Slip, ...] = ()
    _step: Step | None = None
    _calm = (-1, 0)
    """The rank of the latest step that began with an empty stack."""

    def offer(self, answer: Answer, after: Act | None = None) -> None:
        self.slips.append(Slip(self.journal, step=answer, after=after))

    def left_over(self) -> list[Answer]:
        unused = (slip for slip in self.slips if slip.lapsed or not slip.used)
        return [slip.step for slip in unused if not (slip.assigned or slip.taken_by)]

    def withdraw(self, which: Callable[[Answer], bool], lapsed: bool, among: int | None = None) -> None:
        """Take some of the first so many answers off offer. Those that have `lapsed` count as left over."""
        for slip in self.slips[self._first_unused : among]:
            if not slip.used and which(slip.step):
                self.spend(slip)
                slip.lapsed = lapsed

    def begin_step(self, step: Step) -> None:
        self._step = step
        if self.game.stack or isinstance(step, Answer):
            return
        self._calm = step.rank
        for slip in self.unused():
            if slip.row and slip.row.rest:  # No more like questions came.
                slip.row = slip.row._replace(rest=())

    def unused(self) -> Iterator[Slip]:
        self.journal.spend((len(self.slips) - self._first_unused) // 4)
        return (slip for slip in self.slips[self._first_unused :] if not slip.used)

    def of_kind(self, kind: type[A], player: Seat) -> Iterator[tuple[Slip, A]]:
        for slip in self.unused():
            if isinstance(slip.step, kind) and slip.step.player == player.name:
                yield slip, slip.step

    def choices(self, question: Question) -> Iterator[tuple[Slip, Choose]]:
        askers = [question.asker] if question.asker else []
        last_resort = isinstance(question.asker, Parties)
        for slip, answer in self.of_kind(Choose, question.player):
            if answer.asker is not None and not named(answer.asker, askers):
                continue
            if slip.row and not (slip.row.rest and slip.row.goes_on_with(question)):
                continue
            if slip.taken_by and slip.taken_by.asker is not question.asker and not last_resort:
                continue
            if not (question.optional_cost and self.is_stale(slip, answer, question)):
                yield slip, slip.still_to_say(answer)

    def is_stale(self, slip: Slip, answer: Choose, question: Question) -> bool:
        """Whether it is left over from an action that has nothing to do with this question."""
        askers, step = [question.asker] if question.asker else [], self._step
        if slip.after is None or (answer.asker and not named(slip.after.action.subject, askers)):
            return False
        announcing = isinstance(step, Act) and named(step.action.subject, askers)
        return answer.rank < (step.rank if step and announcing else self._calm)

    def use_part(self, slip: Slip, answer: Choose, question: Question, size: int) -> bool:
        """Use the first entries of a list, if it has more and like questions will come for them."""
        rest = references(answer)[size:]
        if not rest or not isinstance(slip.step, Choose):
            return False
        if not (slip.row and slip.row.rest) and not (self.shares_out and self.shares_out(slip.step)):
            return False
        prompts = slip.row.prompts if slip.row else frozenset()
        slip.row, slip.used = Row(rest, question, prompts | {question.prompt.key}), False
        self._first_unused = min(self._first_unused, self.slips.index(slip))
        return True

    def use(self, slip: Slip, for_now: bool = False) -> None:
        """`for_now`: a further question of this step may yet find it wrong."""
        self.spend(slip)
        if for_now and not slip.taken_by:
            slip.unruled = True
            self._unruled += (slip,)
        elif not slip.taken_by:
            self.rule_legal(slip)

    def end_step(self) -> None:
        unruled, self._unruled = self._unruled, ()
        for slip in unruled:
            if slip.unruled:
                self.rule_legal(slip)

    def rule_legal(self, slip: Slip) -> None:
        slip.unruled = False
        rulings.show_note(self.game, slip.step)
        if slip.step.ruling and not isinstance(slip.step, Assign):
            rulings.rule(self.game, slip.step, "legal", say("referee.legal"))

    def note_objection(self, slip: Slip, objection: Illegal) -> None:
        if not slip.objection:
            slip.objection = objection
            self.objected += (slip,)

    def refuse(self, slip: Slip, refusal: Illegal) -> None:
        self.spend(slip)
        rulings.refuse(self.game, slip.step, refusal)

    def spend(self, slip: Slip) -> None:
        slip.used = True
        while self._first_unused < len(self.slips) and self.slips[self._first_unused].used:
            self._first_unused += 1
