"""How a game asks a player something. Rules code just calls and gets the answer; it never suspends."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from judge.kernel.things import Seat, T, Thing, named
from judge.record import Message

Shares = dict[Thing, int]


class Question(NamedTuple):
    player: Seat
    asker: Thing | None
    """The card or ability that asks; None when the rules do."""
    prompt: Message
    """What is to be decided, as a noun phrase: "whether to pay {1}"."""
    rule: str = "choice"
    """The rule that an impossible answer breaks."""
    wants_name: bool = False
    """It asks for a card's name, so a card on the table is an answer of the right kind."""
    optional_cost: bool = False
    """It offers another way to cast a spell, which no answer left over from an earlier action takes up."""
    guess: bool = True
    """What is assumed for a yes or no that goes unanswered."""


class Chooser:
    """Answers offhand with the first thing that fits. Trials use this; a referee overrides every method."""

    assuming = True
    """Whether the judge may fill in what the script leaves open."""

    def confirm(
        self, question: Question, objects: Callable[[], Sequence[Thing]] = tuple, usual: bool | None = None
    ) -> bool:
        """Yes or no. Naming one of `objects` says yes. Unanswered, it is `usual` if there is one."""
        return question.guess if usual is None else usual

    def pick(
        self,
        question: Question,
        options: Sequence[T],
        least: int = 1,
        most: int = 1,
        *,
        usual: Sequence[T] | None = None,
        ordered: bool = False,
    ) -> list[T]:
        """Some of the options, best guesses first. Unanswered, `usual` is taken as an assumption."""
        return list(options[:most] if usual is None else usual)

    def number(self, question: Question, least: int, most: int | None, usual: int | None = None) -> int:
        return least if usual is None else usual

    def order(self, player: Seat, triggers: Sequence[T]) -> list[T]:
        """A player's simultaneous triggers, first onto the stack first."""
        return list(triggers)

    def assign(
        self, question: Question, recipients: Sequence[Thing], check: Callable[[Shares], None], usual: Shares
    ) -> Shares:
        """How the asker's combat damage is divided. `check` raises `Illegal` for a wrong division."""
        return usual

    def forced_assign(
        self, question: Question, check: Callable[[Shares], None], only: Shares, last: bool
    ) -> None:
        """The asker's damage can go only one way. `last`: it deals no more in this combat."""

    def listed(self, question: Question, fits: Callable[[Sequence[str]], bool]) -> Sequence[str] | None:
        """One list that answers a whole run of questions, if such an answer is waiting."""
        return None

    def has_more_to_say(self) -> bool:
        """Whether any written answer is still on offer."""
        return False

    def names_waiting(self, question: Question) -> list[str]:
        """The names and words on offer as answers to it. None is used up."""
        return []

    def names_one_of(self, question: Question, things: Sequence[Thing]) -> bool:
        return any(named(name, things) for name in self.names_waiting(question))

    def one_of(self, question: Question, matches: Sequence[T]) -> T:
        """Which of several things a reference means."""
        return matches[0]
