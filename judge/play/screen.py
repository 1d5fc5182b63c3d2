"""What `judge play` prints."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from judge.kernel.errors import Invalid, Undecided
from judge.kernel.things import Word
from judge.play.adding import NoRuling
from judge.record import CardName, Event, Message, Problem, Reply, Ruling, say
from judge.referee.answers import Unanswered
from judge.referee.faults import cause_of
from judge.render import reply as replies
from judge.render.page import Draft
from judge.render.story import story
from judge.render.terminal import Terminal
from judge.talk.limits import OverLimit
from judge.wording import words_in


class Screen(Terminal):
    def line(self, key: str, style: str = "", /, indent: int = 2, **facts: object) -> None:
        self.page.write(self.words.sentence(say(key, **facts)), style, indent)

    @contextmanager
    def held(self) -> Iterator[Draft]:
        """What is written meanwhile is shown only if it is released."""
        page, self.page = self.page, self.page.aside()
        try:
            yield self.page
        finally:
            self.page = page

    def release(self, held: Draft) -> None:
        self.page.add(held)

    def reply(self, reply: Reply) -> None:
        """As `judge ask` prints it. But while the table is only being described, there is nothing to ask."""
        if reply.text and reply.text[0].key == "talk.nothing_happened":
            reply = replace(reply, text=(say("play.go_on"),), hints=(), excerpts=())
        words = self.words if reply.language == self.words.language else words_in(reply.language)
        replies.write(reply, self.page, words)

    def notes(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.page.write(self.words.sentence(message), "cyan", 2)

    def assumed(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.line("view.assumed", "yellow", text=message)

    def remarks(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.page.write(self.words.sentence(message), "bold", 2)

    def refusal(self, problem: Problem) -> None:
        said = (self.words.sentence(each) for each in (problem.cause, problem.fix) if each)
        self.page.write(" ".join(said), indent=2, lead="! ", lead_style="bold red")

    def fault(self, fault: BaseException) -> None:
        match fault:
            case NoRuling():
                self.ruling(fault.ruling)
            case Invalid():
                self.refusal(fault.problem)
            case Undecided() | OverLimit():
                self.refusal(Problem(cause=fault.reason))
            case Exception():
                self.refusal(Problem(cause=cause_of(fault), fix=say("play.left_out")))
            case _:
                self.line("play.left_out")

    def news(self, old: Sequence[Event], new: Sequence[Event], new_table: bool) -> None:
        """Tell what the new events add to the old, from where the two part."""
        same = next(
            (place for place, pair in enumerate(zip(old, new, strict=False)) if not _alike(*pair)),
            min(len(old), len(new)),
        )
        if any(new_table or event.kind not in ("step", "priority") for event in old[same:]):
            self.line("play.retold", "bold yellow")
        self.beats(story(new[same:], told=new[:same]))
        for event in new[same:]:
            if event.kind == "warning":
                self.page.write(self.words.sentence(event.message), "yellow", 2)
        rulings = [event.ruling for event in new[same:] if event.ruling]
        for ruling in rulings[-1:]:
            if ruling.verdict == "legal" and not ruling.flagged:
                self.verdict(ruling)

    def question(self, asked: Unanswered) -> None:
        facts = asked.reason.values
        among: Sequence[Any] = asked.among
        holders = Counter((each.name, each.controller.name) for each in among if _is_card(each))
        names = Counter(name for name, _ in holders)
        if asked.reason.key == "ask.needs_assign":
            message = say("play.assign", player=facts["player"], what=facts["what"], to=facts["to"])
        else:
            options = [self._option(each, names) for each in among] if len(among) < 9 else facts["options"]
            message = say("play.choose", player=facts["player"], what=facts["what"], options=options)
        self.page.write(self.words.sentence(message), "bold yellow", 2, "? ", "bold yellow")
        for name in (name for (name, _), count in holders.items() if count > 1):
            self.line("play.namesakes", name=name)

    def _option(self, option: Any, names: Counter[str]) -> object:
        if isinstance(option, Word) and self.words.text(option.label) != option.word:
            return say("play.option", label=option.label, word=option.word)
        if _is_card(option) and names[option.name] > 1:
            return say("play.owned", player=option.controller, card=CardName(option.name))
        return option

    def why(self, ruling: Ruling | None, events: Sequence[Event]) -> None:
        self.beats(beat for beat in story(events, verbose=True) if not isinstance(beat, Ruling))
        if ruling and ruling.verdict == "legal":
            self.verdict(ruling)
        elif ruling:
            self.ruling(ruling)


def is_no_news(old: Sequence[Event], new: Sequence[Event]) -> bool:
    return len(old) == len(new) and all(map(_alike, old, new))


def _alike(one: Event, other: Event) -> bool:
    return one is other or (one.kind, one.message) == (other.kind, other.message)


def _is_card(option: object) -> bool:
    return hasattr(option, "controller") and hasattr(option, "name")
