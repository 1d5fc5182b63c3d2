"""`repeat`: plays a loop, and skips the rounds that would only change numbers or add tokens (rule 732.2a).

Three like laps show the pace of every number. The shortcut stops short of any threshold that one of them
would meet, and the lap after it is played: unless that goes as foreseen, a shorter one is tried.
"""

from __future__ import annotations

from collections import deque
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from msgspec.structs import replace

from judge.kernel import drift
from judge.kernel.budget import WORK
from judge.kernel.errors import Exhausted, Undecided
from judge.kernel.game import AnyGame
from judge.kernel.survey import Survey, Surveyor
from judge.record import Event, Message, say
from judge.referee import rulings, unrolling
from judge.referee.answers import Answers
from judge.scenario.limits import LIMITS
from judge.scenario.model import Repeat, Step, written

FEW = 30
"""So many rounds are simply played."""
LONGEST_LAP = 12
"""A lap is the rounds after which the same things happen again: usually one."""


class Referee(Protocol):
    game: AnyGame
    answers: Answers
    current: Step | None

    def take(self, step: Step) -> None: ...
    def offer_answers(self, after: Step | None) -> None: ...
    def checkpoint(self) -> Any: ...
    def go_back(self, checkpoint: Any) -> None: ...


class Lap(NamedTuple):
    trace: drift.Trace
    levels: drift.Levels
    survey: Survey
    objects: int


class _Ended(Exception):
    """No further step of any enclosing loop is played."""


def play(referee: Referee, repeat: Repeat) -> None:
    if repeat.tick is not None:  # It is within another, which is ruled on.
        _Loop(referee, repeat).play()
        return
    game, loop = referee.game, _Loop(referee, repeat)
    with suppress(_Ended):
        loop.play()
        game.log("loop", "loop.ends", count=repeat.times)
        _rule_legal(referee, repeat)
        return
    assert referee.current
    last = replace(repeat, tick=repeat.length - 1)
    if referee.current.tick != last.tick:  # The answers that were never reached give way to the next.
        referee.answers.offers.withdraw(lambda answer: answer.tick is not None, lapsed=False)
        if not any(each.index > repeat.index for each in referee.answers.left_over()):
            referee.offer_answers(after=last)
    loop.sum_up()


def _rule_legal(referee: Referee, repeat: Repeat) -> None:
    expected = next((step for step in written(repeat.steps) if step.ruling == "illegal"), repeat)
    whole = replace(repeat, ruling=expected.ruling, rules=expected.rules)
    rulings.rule(referee.game, whole, "legal", say("referee.legal"))


class _Loop:
    def __init__(self, referee: Referee, repeat: Repeat) -> None:
        self.referee, self.game, self.repeat = referee, referee.game, repeat
        self.done = 0
        self.obstacle = "numbers" if self.game.cite("game.loop") else "rules"
        self._shapes: deque[int] = deque(maxlen=2 * LONGEST_LAP)
        self._first: Surveyor | None = None
        self._offered = 0
        """How many answers had been offered when the last round began."""
        self._since = 0
        """How many events came before the latest step."""

    def play(self) -> None:
        game, times = self.game, self.repeat.times
        rulings.show_note(game, self.repeat)
        game.log("loop", "loop.begins", count=times)
        patience = 3
        try:
            while self.done < times:
                self._rounds(min(patience, times - self.done))
                if self.obstacle != "rules" and times - self.done > FEW and not self._take_shortcuts():
                    patience *= 2
        except Exhausted as doubt:
            if self.repeat.tick is None and self.done > FEW:
                why = say(f"loop.why_{self.obstacle}")
                doubt.explain(say("loop.no_shortcut", done=self.done, count=times, why=why))
            raise
        except _Ended:
            if self.repeat.tick is not None:
                game.log("loop", "loop.stops", count=self.done)
            raise
        if self.repeat.tick is not None:
            game.log("loop", "loop.ends", count=times)

    def sum_up(self) -> None:
        """After a refusal, or the end of the game."""
        game, repeat, events = self.game, self.repeat, self.game.journal.events
        facts = {"round": self.done + 1, "count": repeat.times}
        place = self._fault()
        if place is None or (ruling := events[place].ruling) is None:
            game.tell("loop", say("loop.game_over", **facts))
            _rule_legal(self.referee, repeat)
            return
        reason = say("word.sentences", parts=[ruling.reason, say("loop.refused", **facts)])
        ruling = replace(ruling, reason=reason)
        if ruling.annotation is None:
            ruling = replace(ruling, annotation=repeat.ruling, annotated_rules=repeat.rules)
        events[place] = replace(events[place], ruling=ruling)
        game.log("loop", "loop.stops", count=self.done)

    def _fault(self) -> int | None:
        """The place of the event in which the latest step was refused, or not ruled as annotated."""
        events = self.game.journal.events
        for place in reversed(range(self._since, len(events))):
            ruling = events[place].ruling
            if ruling and ruling.index == self.repeat.index and (ruling.refused or ruling.flagged):
                return place
        return None

    def _rounds(self, count: int) -> list[Event]:
        referee, game, events = self.referee, self.game, self.game.journal.events
        happened = []
        for _ in range(count):
            self._lapse_answers()
            game.log("round", "loop.round", round=self.done + 1)
            start = len(events)
            for step in unrolling.round_of(self.repeat, self.done):
                self._since, was_over = len(events), game.over
                referee.take(step)
                if self._fault() is not None or (game.over and not was_over):
                    raise _Ended
            self.done += 1
            happened += events[start:]
            self._shapes.append(hash(tuple(event.message.key for event in events[start:])))
        return happened

    def _lapse_answers(self) -> None:
        """What a whole round has gone by without asking for is left over."""
        offers = self.referee.answers.offers
        if not self.game.stack:
            offers.withdraw(lambda each: each.rank >= self.repeat.rank, lapsed=True, among=self._offered)
        self._offered = len(offers.slips)

    def _lap(self, rounds: int) -> Lap:
        game = self.game
        surveyor = game.surveyor(self._first)
        self._first = self._first or surveyor
        trace = drift.trace(self._rounds(rounds))
        survey = Survey(game, surveyor)
        game.journal.spend(WORK["survey"] * len(survey.shape) + WORK["view"] * game.population())
        return Lap(trace, game.levels(), survey, game.population())

    def _take_shortcuts(self) -> bool:
        """Play on for as long as the laps are alike. True if any were skipped."""
        size = drift.period(list(self._shapes)[1:], LONGEST_LAP) or 1
        laps: deque[Lap] = deque(maxlen=4)
        skipped, self._first = False, None
        while (left := (self.repeat.times - self.done) // size) > FEW // size + 3:
            laps.append(self._lap(size))
            if len(laps) < 4:
                continue
            _, first, second, third = laps
            traces = [first.trace, second.trace, third.trace]
            course = drift.course([lap.levels for lap in laps], traces, self.done // size)
            clear = course.laps_to_threshold() if course else 0
            pace = third.objects - second.objects
            self._check_room(third.objects, pace, left - 1 if clear is None else min(left - 1, clear))
            if not first.survey.shape == second.survey.shape == third.survey.shape:
                self.obstacle = "objects"
                break
            if not (
                course and drift.in_step(first.survey.numbers, second.survey.numbers, third.survey.numbers)
            ):
                self.obstacle = "numbers"
                break
            count = left - 3 if clear is None else min(left - 3, clear - 2)
            while count > 2 and not self._skip(count, size, second, third):
                count //= 2
            if count > 2:
                skipped = True
                laps.clear()
        return skipped

    def _check_room(self, objects: int, pace: int, laps: int) -> None:
        if pace > 0 and objects + pace * laps > LIMITS["cards"]:
            facts = {"pace": pace, "count": self.repeat.times, "limit": LIMITS["cards"]}
            parts: list[Message] = [say("loop.too_many_objects", **facts)]
            parts += [say("loop.piles_up")] if len(self.game.stack) >= self.done else []
            raise Undecided("word.sentences", parts=parts)

    def _skip(self, count: int, size: int, before: Lap, now: Lap) -> bool:
        """Skip so many laps and play one more. Unless that goes like the last, nothing has happened."""
        referee, done = self.referee, self.done
        checkpoint, shapes, offered = referee.checkpoint(), self._shapes.copy(), self._offered
        now.survey.move_on(before.survey, count)
        try:
            self.done += count * size
            said = say("loop.skipped", first=done + 1, last=self.done)
            self.game.tell("loop", said, rules=("shortcut", "shortcut.loop"))
            then = self._lap(size)
            if (
                (then.trace.shape, then.survey.shape) == (now.trace.shape, now.survey.shape)
                and drift.in_step(before.trace.numbers, now.trace.numbers, then.trace.numbers, count + 1)
                and drift.in_step(before.survey.numbers, now.survey.numbers, then.survey.numbers, count + 1)
            ):
                return True
        except Exhausted:
            raise
        except (_Ended, Undecided):
            pass
        referee.go_back(checkpoint)
        self.done, self._shapes, self._offered = done, shapes, offered
        return False
