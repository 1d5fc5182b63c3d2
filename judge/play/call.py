"""Where a call stands: its messages, the table that they were dictated to, and the way back."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from judge.kernel.errors import Invalid, Undecided
from judge.play import messages, outlook
from judge.play.adding import NoRuling
from judge.play.dictation import Dictation, Standing
from judge.play.messages import Said
from judge.play.screen import Screen
from judge.play.story import Story
from judge.record import Reply, Table, say
from judge.talk import limits
from judge.talk.draft import Draft
from judge.talk.restating.endpoint import Endpoint

Refusal = Invalid | Undecided | NoRuling


class Turn(NamedTuple):
    """A line, and what undoing it goes back to."""

    text: str
    messages: tuple[Said, ...]
    standing: Standing


class Call:
    def __init__(
        self, draft: Draft, screen: Screen, language: str | None, model: Endpoint | None = None
    ) -> None:
        self.screen, self.dictation, self.story = screen, Dictation(draft, screen), Story(language, model)
        self.messages: tuple[Said, ...] = ()
        self.history: list[Turn] = []
        self.reply: Reply | None = None
        """The story's, if it had the last word."""
        game = self.dictation.table.stepper.scenario.game
        self.takes_stories = bool(draft.head.unnamed) and game == "magic"
        """A story starts from an empty table, and is about Magic."""

    @property
    def is_a_story(self) -> bool:
        return any(each.fate == "told" for each in self.messages)

    @property
    def can_be_told(self) -> bool:
        return self.takes_stories and (self.is_a_story or not self.story.obstacle(self.messages))

    @property
    def is_all_on_the_table(self) -> bool:
        return all(each.fate in ("dictated", "asked") for each in self.messages)

    @property
    def refused(self) -> list[Said]:
        return messages.refused(self.messages)

    def require_room(self) -> None:
        """For one more message. Raises `limits.OverLimit`."""
        limits.check([""], len(self.messages))

    def half_a_story(self) -> Invalid:
        return Invalid(say("play.half_a_story", words=self.refused[0].text), fix=say("play.mend_it"))

    def turn(self, text: str = "") -> Turn:
        return Turn(text, self.messages, self.dictation.standing)

    def keep(self, said: Said, before: Turn | None, instead_of: Said | None = None) -> None:
        """With no `before`, there is nothing in it to undo."""
        self.history += [before] if before else []
        self.messages = (*(each for each in self.messages if each is not instead_of), said)

    def go_back(self, turn: Turn) -> None:
        self.messages = turn.messages
        self.dictation.go_back(turn.standing)

    def attempt(self, work: Callable[[], object]) -> Refusal | None:
        """If the table refuses, nothing is shown and nothing has changed."""
        before, turns = self.turn(), len(self.history)
        try:
            with self.screen.held() as shown:
                work()
        except (Invalid, Undecided, NoRuling) as fault:
            del self.history[turns:]
            self.go_back(before)
            return fault
        self.screen.release(shown)
        return None

    def story_differs(self) -> bool:
        """Whether the lines that were ruled on end otherwise as a story, which looks for a legal timing."""
        table, draft = self.dictation.table, self.dictation.draft
        if self.is_a_story or not draft.lines or table.stepper.stuck:
            return False
        told = self.story.reply([each for each in self.messages if each.fate == "dictated"])
        if told.outcome != "answered" or told.state is None:
            return False
        try:
            outlook.finished(table, draft)
            return not table.stepper.stuck and _tally(told.state) != _tally(table.snapshot())
        finally:
            table.show(draft)

    def show(self, reply: Reply, differs: bool = False) -> None:
        self.reply = reply
        self.screen.reply(reply)
        if differs:
            self.screen.line("play.story_differs", "bold yellow", indent=0)

    def remind(self) -> None:
        """Of what the table lacks."""
        if self.refused and not self.is_a_story:
            self.screen.line("play.still_without", "yellow", words=self.refused[0].text)


def _tally(table: Table) -> list[tuple[int, int]]:
    """Each player's life and permanents. A story has other names for seats and stand-ins."""
    return sorted((each.life, len(each.zones["battlefield"])) for each in table.players)
