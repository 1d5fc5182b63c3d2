"""A lesson on a terminal, a moment at a time: the quiz, and the stepped run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from judge.record import Record, StackView, Table, say
from judge.render import explanation, handout, prose
from judge.render.catalogue import Catalogue
from judge.render.lesson import Lesson, Moment, Question
from judge.render.page import Page
from judge.render.story import Stack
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


class Quiz:
    def __init__(
        self, page: Page, words_of: Callable[[str], Catalogue], read: Callable[[str], str | None]
    ) -> None:
        """`words_of` gives a game's catalogue. `read` shows a prompt, and gives None at the end of input."""
        self.page, self.words_of, self.read = page, words_of, read
        self.right = self.asked = self.total = 0
        self.cards_shown: set[str] = set()

    def run(self, lessons: Sequence[Lesson]) -> None:
        self.total = sum(len(lesson.questions) for lesson in lessons)
        for lesson in lessons:
            if not self._lesson(lesson):
                break
        self.page.gap()
        self.page.write(
            self.words_of("magic").text(say("quiz.score", right=self.right, asked=self.asked)), "bold"
        )
        self.page.flush()

    def _lesson(self, lesson: Lesson) -> bool:
        terminal = Terminal(self.page, self.words_of(lesson.record.game))
        self.cards_shown = set()
        _introduce(lesson.record, lesson.moments[0].table, terminal)
        if not lesson.questions:
            self.page.write(terminal.words.text(say("quiz.none")), "dim")
            return True
        shown: tuple[StackView, ...] = ()
        for place, moment in enumerate(lesson.moments):
            told = 0
            for question in (each for each in lesson.questions if each.moment == place):
                terminal.beats(moment.beats[told : question.told])
                told = question.told
                if question.needs_the_position:
                    if question.table.players != lesson.moments[0].table.players:
                        terminal.table(question.table, "quiz.position")
                        shown = question.table.stack
                    self._read_out(handout.card_texts(lesson, [question], terminal.words), terminal.words)
                if not self._ask(question, terminal.words, explain=not lesson.is_ruled_next(question)):
                    return False
            terminal.beats(moment.beats[told:])
            _stack_if_changed(moment.table.stack, shown, terminal)
            shown = moment.table.stack
        return True

    def _read_out(self, cards: dict[str, str], words: Catalogue) -> None:
        """Each card's text is shown once in a lesson."""
        if unread := [name for name in cards if name not in self.cards_shown]:
            self.cards_shown.update(unread)
            self.page.gap()
            self.page.write(words.text(say("replay.cards")), "bold")
        for name in unread:
            self.page.write(name, indent=2)
            self.page.write(cards[name], "dim", 4)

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
