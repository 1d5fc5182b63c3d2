"""A lesson on a terminal, a moment at a time: the quiz, and the stepped run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise

from judge.record import Message, Record, Ruling, StackView, Table, Value, say
from judge.render import explanation, handout, prose
from judge.render.catalogue import Catalogue
from judge.render.lesson import Lesson, Moment, Question
from judge.render.page import Page
from judge.render.story import HEADLINES, Beat, Line, Stack
from judge.render.terminal import Terminal


def step_through(
    record: Record, moments: Sequence[Moment], page: Page, words: Catalogue, wait: Callable[[], bool]
) -> None:
    """`wait` is called between moments, until it returns False."""
    terminal = Terminal(page, words)
    _introduce(record, moments[0].table, terminal)
    waiting = True
    for before, moment in pairwise(moments):
        page.flush()
        waiting = waiting and wait()
        terminal.beats(moment.beats)
        _stack_if_changed(moment.table.stack, before.table.stack, terminal)
    terminal.table(moments[-1].table, "view.end")
    for each in record.explanations:
        explanation.write(each, page, words)
    terminal.summary(record)
    page.flush()


def show_cards(lessons: Sequence[Lesson], page: Page, words_of: Callable[[str], Catalogue]) -> None:
    for lesson in lessons:
        words = words_of(lesson.record.game)
        _write_cards(lesson.title, handout.described(lesson, lesson.cards, words), page, words)
    page.flush()


class Quiz:
    """A lesson's title, introduction and notes give its point away, so they come after its questions."""

    def __init__(
        self, page: Page, words_of: Callable[[str], Catalogue], read: Callable[[str], str | None]
    ) -> None:
        """`words_of` gives a game's catalogue. `read` shows a prompt, and gives None at the end of input."""
        self.page, self.words_of, self.read = page, words_of, read
        self.right = self.asked = self.total = 0
        self.cards_shown: set[handout.Card] = set()
        self.missed: list[Message] = []

    def run(self, lessons: Sequence[Lesson]) -> None:
        self.total = sum(len(lesson.questions) for lesson in lessons)
        for number, lesson in enumerate(lessons, 1):
            if not self._lesson(lesson, number):
                break
        words = self.words_of("magic")
        self.page.gap()
        if self.missed:
            self.page.write(words.text(say("quiz.to_review")), "bold")
        for each in self.missed:
            self.page.write(words.text(each), indent=2)
        self.page.write(words.text(say("quiz.score", right=self.right, asked=self.asked)), "bold")
        self.page.flush()

    def _lesson(self, lesson: Lesson, number: int) -> bool:
        page, words = self.page, self.words_of(lesson.record.game)
        terminal = Terminal(page, words)
        if not lesson.questions:
            _introduce(lesson.record, lesson.moments[0].table, terminal)
            page.write(words.text(say("quiz.none")), "dim")
            return True
        page.gap()
        page.write(words.text(say("replay.situation", number=number)), "bold underline")
        if lesson.premises:
            page.write(" ".join(map(words.sentence, lesson.premises)))
        self._position(lesson.moments[0].table, "view.start", words)
        self.cards_shown = set()
        narrator = _Narrator(lesson, terminal)
        shown: tuple[StackView, ...] = ()
        for place, moment in enumerate(lesson.moments):
            told = 0
            for question in (each for each in lesson.questions if each.moment == place):
                narrator.tell(moment.beats[told : question.told])
                told = question.told
                if question.needs_the_position:
                    self._set_out(lesson, question, words)
                    shown = question.table.stack
                if not self._ask(question, words, explain=not lesson.is_ruled_next(question)):
                    return False
                ruled = lesson.is_ruled_next(question)
                narrator.tell(moment.beats[told : told + ruled])
                told += ruled
                narrator.one_is_answered()
            narrator.tell(moment.beats[told:])
            _stack_if_changed(moment.table.stack, shown, terminal)
            shown = moment.table.stack
        page.gap()
        page.write(words.text(lesson.title), "bold")
        page.write(words.text(lesson.record.about or ""))
        narrator.catch_up(notes=True)
        return True

    def _set_out(self, lesson: Lesson, question: Question, words: Catalogue) -> None:
        """Each card's text is shown once in a lesson."""
        unread = [card for card in handout.cards(lesson, [question], words) if card not in self.cards_shown]
        self.cards_shown.update(unread)
        _write_cards(say("replay.cards"), unread, self.page, words)
        if question.table.players != lesson.moments[0].table.players:
            self._position(question.table, "quiz.position", words)
        self.page.gap()
        self.page.write(" ".join(handout.facts(question, words)), "dim")

    def _position(self, table: Table, heading: str, words: Catalogue) -> None:
        self.page.gap()
        self.page.write(words.text(say(heading)), "bold")
        for seat in handout.seats(table, words):
            self.page.write(f"{seat.name} · {seat.standing}", indent=2)
            width = max(map(len, seat.zones), default=0) + 2
            for zone, cards in seat.zones.items():
                self.page.write(cards, indent=4, lead=zone.ljust(width), lead_style="dim")

    def _ask(self, question: Question, words: Catalogue, explain: bool) -> bool:
        page, letters = self.page, list(prose.LETTERS[: len(question.options)])
        page.gap()
        page.write(words.text(say("quiz.question", number=self.asked + 1, total=self.total)), "bold cyan")
        page.write(words.sentence(question.prompt), "bold", 2)
        for letter, option in zip(letters, question.options, strict=True):
            page.write(words.sentence(option), indent=2, lead=f"{letter}. ", lead_style="cyan")
        chosen = self._choice(question, letters, words)
        if chosen is None:
            return False
        self.asked += 1
        if chosen == question.answer:
            self.right += 1
            page.write(words.text(say("quiz.right")), "bold green", 2, "✓ ", "bold green")
        else:
            right = say(
                "quiz.wrong", letter=letters[question.answer], option=question.options[question.answer]
            )
            page.write(words.text(right), "bold red", 2, "✗ ", "bold red")
            if belief := question.mistakes.get(chosen):
                page.write(words.sentence(belief), indent=4)
            answer = question.options[question.answer]
            self.missed.append(say("quiz.missed", number=self.asked, prompt=question.prompt, option=answer))
        if explain and (reason := prose.reason(question, words)):
            page.write(reason, indent=4)
        page.gap()
        return True

    def _choice(self, question: Question, letters: list[str], words: Catalogue) -> int | None:
        """An option is chosen by its letter or by its text."""
        span = {"first": letters[0], "last": letters[-1]}
        texts = [words.text(option).upper() for option in question.options]
        while True:
            self.page.flush()
            reply = self.read("  " + words.text(say("quiz.your_answer", **span)))
            if reply is None or (reply := reply.strip().upper()) == "Q":
                return None
            for spellings in (letters, texts):
                if reply in spellings:
                    return spellings.index(reply)
            self.page.write(words.text(say("quiz.not_an_option", **span)), "yellow", 2)


class _Narrator:
    """Tells a quiz's story. What would give an answer away is told once that answer is in."""

    def __init__(self, lesson: Lesson, terminal: Terminal) -> None:
        self.lesson, self.terminal = lesson, terminal
        self.answered = 0
        self.latest: Message | None = None
        self.waiting: list[tuple[Message | None, Beat]] = []
        """Each with the action that it followed."""

    def tell(self, beats: Sequence[Beat]) -> None:
        told = []
        for beat in beats:
            if self.lesson.held_for(beat) > self.answered:
                self.waiting.append((self.latest, beat))
            else:
                told.append(beat)
            if isinstance(beat, Ruling):
                self.latest = say("quiz.after_attempt", attempt=beat.attempt)
            elif isinstance(beat, Line) and beat.kind in HEADLINES and beat.kind != "stacked":
                self.latest = say("quiz.after_line", line=beat.message)
        self.terminal.beats(told)

    def one_is_answered(self) -> None:
        self.answered += 1
        self.catch_up(notes=False)

    def catch_up(self, notes: bool) -> None:
        page, words = self.terminal.page, self.terminal.words
        due = [
            (after, beat)
            for after, beat in self.waiting
            if self.lesson.held_for(beat) <= self.answered
            and (notes or not (isinstance(beat, Line) and beat.kind == "note"))
        ]
        self.waiting = [each for each in self.waiting if each not in due]
        for after, group in groupby(due, key=lambda each: each[0]):
            page.gap()
            page.write(words.text(after or say("quiz.at_first")), "dim", 2)
            self.terminal.beats([beat for _, beat in group])
            page.gap()


def _write_cards(heading: Value, cards: Sequence[handout.Card], page: Page, words: Catalogue) -> None:
    if cards:
        page.gap()
        page.write(words.text(heading), "bold")
    for card in cards:
        page.write(f"{card.name} · {card.frame}", indent=2)
        for text in filter(None, (card.text, card.oracle)):
            page.write(text, "dim", 4)


def _introduce(record: Record, start: Table, terminal: Terminal) -> None:
    page, words = terminal.page, terminal.words
    page.gap()
    page.write(words.text(record.title or record.file), "bold underline")
    if record.about:
        page.write(words.text(record.about))
    terminal.table(start, "view.start")


def _stack_if_changed(
    stack: tuple[StackView, ...], before: tuple[StackView, ...], terminal: Terminal
) -> None:
    if stack and stack != before:
        terminal.stack(Stack(stack))
