"""Takes exact sentences straight to the table, and rules on each at the very moment at which it is said."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.names import fold
from judge.play import asking, outlook, parting
from judge.play.adding import Heard, NoRuling
from judge.play.hearing import Hearing
from judge.play.placing import UnknownCard
from judge.play.screen import Screen, is_no_news
from judge.play.table import Table
from judge.record import Event, Message, Problem, Value, say
from judge.referee import rulings
from judge.referee.answers import Unanswered
from judge.scenario.model import Answer, Claim
from judge.talk.draft import Draft


class Standing(NamedTuple):
    """All that it takes to go back to a moment of the call."""

    draft: Draft
    told: Sequence[Event] = ()
    """The events as the user last had them."""
    latest: int = 0
    """Where in them the last step began."""


class Dictation:
    """After a method has raised, `go_back` puts the table right."""

    def __init__(self, draft: Draft, screen: Screen) -> None:
        self.screen, self.table = screen, Table()
        self.draft = self.table.show(draft)
        self.told: Sequence[Event] = ()
        self.latest = 0

    @property
    def standing(self) -> Standing:
        return Standing(self.draft, self.told, self.latest)

    def go_back(self, standing: Standing) -> None:
        draft, self.told, self.latest = standing
        self.draft = self.table.show(draft)

    def begin(self) -> None:
        if self.draft.head.unnamed:
            self.screen.line("play.welcome", indent=0)
            self.told = list(self.table.events)
        else:
            self.report()

    def say(self, sentence: str) -> Heard:
        """Raises `Invalid`, `Undecided` or `NoRuling`."""
        before = self.draft
        heard = parting.hear(self.table, before, sentence)
        if heard.asks and heard.step is None:
            holds = self._answer(heard)
            self.screen.line("play.only_checked", "dim")
            heard = heard._replace(loose=heard.loose or not holds)
        else:
            self._require_ruling(heard)
            self.draft = heard.draft
            self.told = [_with_names(event, heard.names) for event in self.told]
            self._announce(before, heard)
        self.draft = self.table.show(self.draft)
        return heard

    def ask(self, question: str) -> bool | None:
        """Answers yes or no, if that can be told yet. Raises `Invalid` for any other sort of question."""
        if self.table.question:
            raise Invalid(say("play.answer_first"))
        statements, faults = asking.statements(question), []
        for statement in statements:
            try:
                heard = Hearing(self.table, self.table.show(self.draft)).hear(statement, asking=True)
                return self._answer(heard)
            except Invalid as fault:
                faults.append(fault)
        self.table.show(self.draft)
        if asking.is_about_an_action(question):
            with self.screen.held() as steps:
                legal = self.what_if(statements[0])
            if legal is not None:
                self.screen.remarks([say("play.yes" if legal else "play.not_legal")])
            self.screen.release(steps)
            return legal
        plain = (each for each in faults if isinstance(each, UnknownCard) and len(each.name.split()) < 3)
        raise next(plain, None) or Invalid(say("play.cannot_answer"), fix=say("play.ask_otherwise"))

    def what_if(self, text: str) -> bool | None:
        """Plays it and what follows from it, and takes all back. Gives whether it was legal."""
        before = self.draft
        with self._trying():
            for sentence in asking.sentences(text.rstrip("? ")):
                if asking.statements(sentence):
                    self.ask(sentence)
                else:
                    self.say(sentence)
            last = self.table.rulings().get(len(self.draft.lines) - 1) if self.draft != before else None
            if self.draft != before and outlook.is_under_way(self.table) and not (last and last.refused):
                self.play_on()
        return not last.refused if last else None

    def preview(self) -> None:
        self.screen.line("play.see_for_yourself")
        with self._trying():
            self.play_on()

    def play_on(self) -> None:
        """Resolves the stack, and deals combat damage if it is due."""
        before = self.draft
        after = outlook.finished(self.table, before)
        if after is not before:
            self._require_ruling(Heard(after, [], after.lines[-1].step))
            self.draft, self.latest = after, len(self.told)
        if after is not before or self.table.stepper.stuck:
            self.report()
        else:
            self.screen.line("play.nothing_under_way")

    def why(self) -> None:
        events = self.told[self.latest :]
        self.screen.why(next((each.ruling for each in reversed(events) if each.ruling), None), events)

    def drop_last_step(self) -> None:
        """One that came from a file."""
        self.draft = self.table.show(Draft(self.draft.head, self.draft.lines[:-1]))
        if not self.table.stepper.stuck:
            self.told = list(self.table.events)
            self.latest = _last_step_begins(self.told)

    def report(self, new_table: bool = False) -> None:
        stuck = self.table.stepper.stuck
        if stuck and isinstance(stuck.doubt, Unanswered):
            self.screen.question(stuck.doubt)
            return
        self.screen.news(self.told, self.table.events, new_table)
        self.told = list(self.table.events)
        if stuck:
            self.screen.refusal(Problem(cause=stuck.doubt.reason, fix=say("play.mend_first")))

    def _answer(self, heard: Heard) -> bool | None:
        value, text = outlook.answer(self.table, heard.draft, heard.asks)
        self.screen.remarks(text)
        self.screen.assumed(heard.assumed)
        return value

    def _require_ruling(self, heard: Heard) -> None:
        stepper = self.table.stepper
        if stepper.stuck is None or isinstance(stepper.stuck.doubt, Unanswered):
            return
        if heard.step is None:
            raise stepper.stuck.doubt
        raise NoRuling(rulings.ruling_on(stepper.game, heard.step, "undecided", stepper.stuck.doubt.reason))

    def _announce(self, before: Draft, heard: Heard) -> None:
        screen, game = self.screen, self.table.stepper
        screen.assumed(heard.assumed)
        if heard.step and before.head.start != heard.draft.head.start:
            setup, steps = game.scenario.setup, game.game.vocabulary.steps
            other = "upkeep" if "upkeep" in steps else "end"
            screen.assumed([say("play.start", player=setup.active, step=setup.step, other=other)])
        if heard.step is None:
            screen.line("play.noted", "dim")
        elif is_no_news(self.told, self.table.events) and not game.stuck:
            screen.line("play.answer_kept" if isinstance(heard.step, Answer) else "play.no_change", "dim")
        if heard.step and not isinstance(heard.step, Answer):
            self.latest = len(self.told)
        self.report(before.lines != () and before.head is not heard.draft.head)
        facts = heard.asks or (heard.step.facts if isinstance(heard.step, Claim) else ())
        if heard.asks:
            screen.remarks(outlook.answer(self.table, heard.draft, facts)[1])
        elif facts and (afterwards := outlook.later(self.table, heard.draft, facts)):
            screen.remarks([afterwards])
        screen.remarks(heard.remarks)

    @contextmanager
    def _trying(self) -> Iterator[None]:
        kept = self.standing
        try:
            yield
        finally:
            self.go_back(kept)
        self.screen.line("play.not_played", "dim")


def _last_step_begins(events: Sequence[Event]) -> int:
    ruled = [place for place, event in enumerate(events) if event.ruling]
    return ruled[-2] + 1 if len(ruled) > 1 else 0


def _with_names(event: Event, names: Sequence[tuple[str, str]]) -> Event:
    """Naming a seat is no news."""
    if not names:
        return event

    def named(value: Value) -> Value:
        if isinstance(value, Message):
            return Message(value.key, {key: named(each) for key, each in value.values.items()})
        if isinstance(value, tuple):
            return tuple(map(named, value))
        return next((new for old, new in names if isinstance(value, str) and fold(value) == fold(old)), value)

    return replace(event, message=named(event.message))
