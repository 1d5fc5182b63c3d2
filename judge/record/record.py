"""Everything that a run produced."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from judge.names import fold
from judge.record.advice import Advice
from judge.record.explanation import Explanation
from judge.record.message import Message, Prose
from judge.record.table import StackView, Table

Verdict = Literal["legal", "illegal", "upheld", "rejected", "undecided"]
Outcome = Literal["clean", "flagged", "invalid", "undecided"]
EXIT_CODES: dict[Outcome, int] = {"clean": 0, "flagged": 1, "invalid": 2, "undecided": 3}


class Opening(Struct, frozen=True, kw_only=True):
    """A moment at which an illegal action would have been legal."""

    turn: int
    step: str
    stack: tuple[str, ...]
    message: Message


class Ruling(Struct, frozen=True, kw_only=True):
    index: int
    line: int
    player: str | None
    verdict: Verdict
    attempt: Message
    """What the player said they do."""
    reason: Message
    rules: tuple[str, ...] = ()
    earlier: Opening | None = None
    later: Opening | None = None
    evidence: tuple[Event, ...] = ()
    """The events that made a rejected claim false."""
    annotation: str | None = None
    """The verdict that the author expected."""
    annotated_rules: tuple[str, ...] = ()
    """The rules that the author expected it to cite."""
    advice: tuple[Advice, ...] = ()
    quotes: dict[str, str] = {}
    """For a refusal: the official text of its rules, by number, if the user has imported it."""
    quote_notes: dict[str, Message] = {}
    """By number too: why a rule is not quoted from the imported book, or which number it has there."""

    @property
    def refused(self) -> bool:
        return self.verdict in ("illegal", "rejected")

    @property
    def flagged(self) -> bool:
        """Refused when the author did not say so, or not ruled as annotated."""
        if self.annotation is None:
            return self.refused
        return self.verdict != self.annotation or bool(self.uncited(self.annotated_rules))

    def uncited(self, rules: tuple[str, ...]) -> tuple[str, ...]:
        """Those of an author's rules that this does not cite, itself or by a subrule."""
        return tuple(rule for rule in rules if not any(_covers(rule, cited) for cited in self.rules))


def _covers(rule: str, cited: str) -> bool:
    """`702` and `702.16` cover `702.16b`, and `702.1` does not."""
    rule, cited = (fold(each).removeprefix("cr").replace(" ", "").rstrip(".") for each in (rule, cited))
    if not rule or not cited.startswith(rule):
        return False
    rest = cited.removeprefix(rule)
    return not rest or rest[0] == "." or (rule[-1].isdigit() and rest.isalpha())


class Event(Struct, frozen=True, kw_only=True):
    """One thing that happened. docs/output.md lists the kinds."""

    kind: str
    turn: int
    step: str
    message: Message
    player: str | None = None
    rules: tuple[str, ...] = ()
    stack: Sequence[StackView] | None = None
    ruling: Ruling | None = None
    table: Table | None = None


class Problem(Struct, frozen=True, kw_only=True):
    """Why a file is invalid or a run is undecided."""

    cause: Message
    line: int | None = None
    fix: Message | None = None


class Record(Struct, frozen=True, kw_only=True):
    file: str
    outcome: Outcome
    document: int | None = None
    game: str = "magic"
    title: Prose | None = None
    about: Prose | None = None
    steps: tuple[str, ...] = ()
    """The steps of a turn in this game."""
    problem: Problem | None = None
    internal: bool = False
    events: tuple[Event, ...] = ()
    rulings: tuple[Ruling, ...] = ()
    start: Table | None = None
    end: Table | None = None
    explanations: tuple[Explanation, ...] = ()

    def messages(self, kind: str) -> list[Message]:
        """The distinct messages of one kind of event, such as `assumption` or `warning`."""
        found = {repr(event.message): event.message for event in self.events if event.kind == kind}
        return list(found.values())
