"""One table call, kept open: takes each typed line, and never lets a bad one cost the game so far."""

from __future__ import annotations

import gc
from collections.abc import Iterator

from msgspec.structs import replace

from judge.kernel.errors import Invalid
from judge.play import commands, looking, routing, warming
from judge.play.call import Call
from judge.play.saving import Saver
from judge.play.screen import Screen
from judge.record import say
from judge.scenario.repair import tidy
from judge.talk import limits
from judge.talk.draft import Draft, as_yaml
from judge.talk.restating.endpoint import Endpoint
from judge.talk.table import Table

SHORT_NAME = 2
"""In words. More after `why`, if they name no permanent, are a question."""


class Session:
    def __init__(
        self, draft: Draft, screen: Screen, language: str | None = None, model: Endpoint | None = None
    ) -> None:
        """Raises `Invalid` or `Undecided` if the draft's position cannot be laid out."""
        self.screen, self.call = screen, Call(draft, screen, language, model)
        self._saver = Saver()

    @property
    def table(self) -> Table:
        return self.call.dictation.table

    @property
    def draft(self) -> Draft:
        return self.call.dictation.draft

    def begin(self) -> None:
        self.call.dictation.begin()
        self.screen.page.flush()

    def warm_up(self) -> Iterator[None]:
        """Each step of this loads a little of what the lines will need."""
        for _ in warming.warm_up(self.call.takes_stories, self.table.stepper.scenario.game == "magic"):
            gc.freeze()  # It stays for good, so no search for garbage need go through it.
            yield

    def take(self, typed: str) -> bool:
        """False when the user is done."""
        call, command = self.call, ""
        before, history = call.turn(), list(call.history)
        try:
            limits.check([typed], min(len(call.messages), limits.MOST_MESSAGES - 1))
            text = " ".join(tidy(typed).split()).removeprefix("- ")
            command, argument = commands.split(text)
            if command:
                self._command(command, argument, text)
            elif text and not text.startswith("#"):
                routing.hear(call, text)
        except (Exception, KeyboardInterrupt) as fault:
            call.history = history
            call.go_back(before)
            self.screen.fault(fault)
        self.screen.page.flush()
        return command != "quit"

    def _command(self, command: str, argument: str, text: str) -> None:
        call = self.call
        match command:
            case "quit":
                pass
            case "help":
                self.screen.line("play.help", indent=0)
            case "undo":
                self._undo()
            case "skip":
                self._skip(text)
            case "what_if" if not argument:
                raise Invalid(say("play.what_if_what"))
            case "what_if":
                routing.what_if(call, argument, text)
            case "what_happens":
                routing.what_happens(call, text)
            case "save":
                self._save(argument)
            case "why" if argument:
                self._why(argument, text)
            case "why" if call.reply:
                notes = call.reply.notes[-1:] * (call.reply.heard_by == "model")
                self.screen.reply(replace(call.reply, notes=notes, in_full=True))
            case "why":
                call.dictation.why()
            case _:
                looking.look(call, command, argument)

    def _undo(self) -> None:
        call, lines = self.call, self.draft.lines
        if call.history:
            call.go_back(turn := call.history.pop())
            self.screen.notes([say("reply.undone", words=turn.text)])
        elif lines:
            call.dictation.drop_last_step()
            key = "reply.undone" if lines[-1].said else "play.step_undone"
            self.screen.notes([say(key, words=lines[-1].said, number=len(lines))])
        else:
            raise Invalid(say("play.nothing_to_undo"))
        call.reply = None
        if call.is_a_story:
            call.show(call.story.last_word(call.messages, with_notes=False))
        elif self.table.stepper.stuck:
            call.dictation.report()
        else:
            looking.look(call, "stack")

    def _skip(self, text: str) -> None:
        call = self.call
        if not call.refused:
            raise Invalid(say("play.nothing_to_skip"))
        self.screen.notes(say("reply.left_out", words=each.text) for each in call.refused)
        call.history.append(call.turn(text))
        call.messages = tuple(each for each in call.messages if each.fate != "refused")

    def _why(self, card: str, text: str) -> None:
        call = self.call
        fault = call.attempt(lambda: looking.look(call, "why", card))
        if not fault:
            return
        if (len(card.split()) <= SHORT_NAME and not text.endswith("?")) or not call.can_be_told:
            raise fault
        if not routing.answered_by_story(call, text):
            routing.tell(call, text)

    def _save(self, name: str) -> None:
        call = self.call
        scenario = call.story.last_word(call.messages).scenario if call.is_a_story else as_yaml(self.draft)
        if scenario is None:
            raise Invalid(say("play.no_table"))
        self.screen.line("play.saved", path=str(self._saver.save(scenario, name)))
        call.remind()
