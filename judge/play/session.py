"""One table call: takes each typed line, and never lets a bad one cost the game so far."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from judge.kernel.errors import Invalid, Undecided
from judge.names import fold
from judge.play import asking, looking, outlook, parting
from judge.play.adding import Heard
from judge.play.hearing import Hearing
from judge.play.placing import UnknownCard
from judge.play.screen import Screen
from judge.record import Event, Message, Problem, Value, say
from judge.referee import faults, rulings
from judge.referee.answers import Unanswered
from judge.scenario.model import Answer, Claim
from judge.scenario.repair import tidy
from judge.talk.draft import Draft, as_yaml
from judge.talk.table import Table

COMMANDS = {
    "undo": ("undo", "annuler"),
    "why": ("why", "pourquoi"),
    "board": ("board", "table", "plateau"),
    "stack": ("stack", "pile"),
    "options": ("options",),
    "what_if": ("what if", "et si"),
    "what_happens": ("what happens", "que se passe-t-il"),
    "save": ("save", "enregistrer"),
    "help": ("help", "aide", "?"),
    "quit": ("quit", "exit", "quitter"),
}
_COMMAND = {word: command for command, spellings in COMMANDS.items() for word in spellings}
_SPLIT = re.compile(rf"({'|'.join(map(re.escape, _COMMAND))})(?: ?[.?!])?(?:[ ,]+(.*))?", re.IGNORECASE)
_WITH_ARGUMENT = ("why", "options", "what_if", "save")


class Session:
    def __init__(self, draft: Draft, screen: Screen) -> None:
        """Raises `Invalid` or `Undecided` if the draft's position cannot be laid out."""
        self.screen, self.table = screen, Table()
        self.draft = self.table.show(draft)
        self.history: list[Draft] = []
        self.told: Sequence[Event] = ()
        """The events as the user last had them."""
        self.latest = 0
        """Where in them the last step began."""
        self.saved: set[Path] = set()

    def begin(self) -> None:
        if self.draft.head.unnamed:
            self.screen.line("play.welcome", indent=0)
            self.told = list(self.table.events)
        else:
            self._report()
        self.screen.page.flush()

    def take(self, typed: str) -> bool:
        """False when the user is done."""
        text = " ".join(tidy(typed).split()).removeprefix("- ")
        found = _SPLIT.fullmatch(text)
        command, argument = (_COMMAND[found[1].lower()], found[2] or "") if found else ("", "")
        if argument and command not in _WITH_ARGUMENT:
            command = ""
        if not command:
            command, argument = asking.command(text) or ("", "")
        try:
            if command and command != "quit":
                self._command(command, argument)
            elif not command and text and not text.startswith("#"):
                self._say(text)
        except Invalid as fault:
            self.screen.refusal(fault.problem)
        except Undecided as doubt:
            self.screen.refusal(Problem(cause=doubt.reason, fix=say("play.left_out")))
        except KeyboardInterrupt:
            self.screen.line("play.left_out")
        except Exception as fault:
            self.screen.refusal(Problem(cause=faults.cause_of(fault), fix=say("play.left_out")))
        self.draft = self.table.show(self.draft)
        self.screen.page.flush()
        return command != "quit"

    def _command(self, command: str, argument: str) -> None:
        match command:
            case "undo":
                self._undo()
            case "what_if":
                self._what_if(argument)
            case "what_happens":
                self._what_happens()
            case "save":
                self._save(argument)
            case "help":
                self.screen.line("play.help", indent=0)
            case "why" if not argument:
                events = self.told[self.latest :]
                self.screen.why(next((each.ruling for each in reversed(events) if each.ruling), None), events)
            case _:
                looking.LOOKS[command](self.table, self.screen, argument)

    def _say(self, text: str) -> None:
        for sentence in [text] if "{" in text else filter(None, map(str.strip, text.split(";"))):
            if statements := asking.statements(sentence):
                self._ask(sentence, statements)
                continue
            before = self.draft
            heard = parting.hear(self.table, before, sentence)
            if heard.asks and heard.step is None:
                self._answer(heard)
                self.screen.line("play.only_checked", "dim")
            elif self._stands(heard):
                self.history.append(before)
                self.draft = heard.draft
                self.told = [_with_names(event, heard.names) for event in self.told]
                self._announce(before, heard)
            else:
                return
            self.draft = self.table.show(self.draft)

    def _ask(self, question: str, statements: list[str]) -> None:
        """A question of fact is answered, and one about an action is tried. Neither changes the game."""
        if self.table.question:
            raise Invalid(say("play.answer_first"))
        faults = []
        for statement in statements:
            try:
                self._answer(Hearing(self.table, self.table.show(self.draft)).hear(statement, asking=True))
                return
            except Invalid as fault:
                faults.append(fault)
        if asking.is_about_an_action(question):
            self.table.show(self.draft)
            self._what_if(statements[0])
            return
        plain = (each for each in faults if isinstance(each, UnknownCard) and len(each.name.split()) < 3)
        self.table.show(self.draft)
        if (unknown := next(plain, None)) or not outlook.is_under_way(self.table):
            raise unknown or Invalid(say("play.cannot_answer"), fix=say("play.ask_otherwise"))
        self.screen.line("play.see_for_yourself")
        with self._trying():
            self._what_happens()

    def _answer(self, heard: Heard) -> None:
        self.screen.assumed(heard.assumed)
        self.screen.remarks(outlook.answer(self.table, heard.draft, heard.asks))

    def _what_happens(self) -> None:
        before = self.draft
        after = outlook.finished(self.table, before)
        step = after.lines[-1].step if after is not before else None
        if step is None and not self.table.stepper.stuck:
            self.screen.line("play.nothing_under_way")
        elif step is None:
            self._report()
        elif self._stands(Heard(after, [], step)):
            self.history.append(before)
            self.draft, self.latest = after, len(self.told)
            self._report()

    def _stands(self, heard: Heard) -> bool:
        """A line is not kept if the judge cannot rule on it."""
        stepper, step = self.table.stepper, heard.step
        stuck = stepper.stuck
        if stuck is None or isinstance(stuck.doubt, Unanswered):
            return True
        if step is None:
            raise stuck.doubt
        self.screen.ruling(rulings.ruling_on(stepper.game, step, "undecided", stuck.doubt.reason))
        self.screen.line("play.left_out")
        return False

    def _announce(self, before: Draft, heard: Heard) -> None:
        screen, game = self.screen, self.table.stepper
        screen.assumed(heard.assumed)
        if heard.step and before.head.start != heard.draft.head.start:
            setup, steps = game.scenario.setup, game.game.vocabulary.steps
            other = "upkeep" if "upkeep" in steps else "end"
            screen.assumed([say("play.start", player=setup.active, step=setup.step, other=other)])
        if heard.step is None:
            screen.line("play.noted", "dim")
        elif list(self.told) == self.table.events and not game.stuck:
            screen.line("play.answer_kept" if isinstance(heard.step, Answer) else "play.no_change", "dim")
        if heard.step and not isinstance(heard.step, Answer):
            self.latest = len(self.told)
        self._report(before.lines != () and before.head is not heard.draft.head)
        facts = heard.asks or (heard.step.facts if isinstance(heard.step, Claim) else ())
        if heard.asks:
            screen.remarks(outlook.answer(self.table, heard.draft, facts))
        elif facts and (afterwards := outlook.later(self.table, heard.draft, facts)):
            screen.remarks([afterwards])
        screen.remarks(heard.remarks)

    def _report(self, new_table: bool = False) -> None:
        stuck = self.table.stepper.stuck
        if stuck and isinstance(stuck.doubt, Unanswered):
            self.screen.question(stuck.doubt)
            return
        self.screen.news(self.told, self.table.events, new_table)
        self.told = list(self.table.events)
        if stuck:
            self.screen.refusal(Problem(cause=stuck.doubt.reason, fix=say("play.mend_first")))

    def _undo(self) -> None:
        if not self.history and not self.draft.lines:
            raise Invalid(say("play.nothing_to_undo"))
        earlier = self.history.pop() if self.history else Draft(self.draft.head, self.draft.lines[:-1])
        self.draft = self.table.show(earlier)
        self.screen.line("play.undone")
        if self.table.stepper.stuck:
            self._report()
        else:
            self.told = list(self.table.events)
            self.latest = _last_step_begins(self.told)
            looking.stack(self.table, self.screen, "")

    def _what_if(self, text: str) -> None:
        if not text:
            raise Invalid(say("play.what_if_what"))
        before = self.draft
        with self._trying():
            self._say(text.rstrip("? "))
            last = self.table.rulings().get(len(self.draft.lines) - 1)
            if self.draft != before and outlook.is_under_way(self.table) and not (last and last.refused):
                self._what_happens()

    @contextmanager
    def _trying(self) -> Iterator[None]:
        kept = (self.draft, list(self.history), self.told, self.latest)
        try:
            yield
        finally:
            self.draft, self.history, self.told, self.latest = kept
        self.screen.line("play.not_played", "dim")

    def _save(self, name: str) -> None:
        path = Path(name.strip("\"'") or "table-call.yaml").expanduser()
        path = path if path.suffix or path.is_dir() else path.with_name(f"{path.name}.yaml")
        if not name:
            numbered = (Path(f"table-call-{number}.yaml") for number in range(2, 10_000))
            path = next(each for each in (path, *numbered) if each in self.saved or not each.exists())
        elif path.is_file() and path.stat().st_size and path not in self.saved:
            self.saved.add(path)
            raise Invalid(say("play.file_exists", path=str(path)))
        try:
            path.write_text(as_yaml(self.draft), encoding="utf-8")
        except OSError as error:
            raise Invalid(say("play.cannot_save", path=str(path), reason=error.strerror or "")) from error
        self.saved.add(path)
        self.screen.line("play.saved", path=str(path))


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
