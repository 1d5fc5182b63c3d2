"""A scenario, typed, with the line of everything in it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from judge.kernel.setup import Action, Setup
from judge.record import Message, Prose


class Moment(Struct, frozen=True):
    step: str
    turn: int | None = None
    player: str | None = None
    """Whose turn it is then."""


class Fact(Struct, frozen=True):
    """One leaf of an `expect` or a `claim`.

    | path | value |
    | --- | --- |
    | `priority`, `active`, `step` | a word (`priority` may be None) |
    | `turn` | a number |
    | `stack`, `lost` | a tuple of references |
    | `life` or `poison`, a player or team | a number |
    | `zones`, a player, a zone | a size, a tuple of references (all of it), or a dict of counts |
    | `cards`, a reference, an attribute | a word, number or flag; a tuple for `colors` and `has`; a dict |
    | | for `counters`; a flag or a reference for `attacking` and `blocking` |
    """

    path: tuple[str, ...]
    value: Any


class Step(Struct, frozen=True, kw_only=True):
    index: int = 0
    tick: int | None = None
    """While a `repeat` is played, its steps have its `index`, and this counts them through all rounds."""
    line: int = 0
    note: Prose | None = None
    ruling: str | None = None
    """The author's annotation."""
    rules: tuple[str, ...] = ()
    """What the author expects its refusal to cite; for an `expect`, the refusal before it."""

    @property
    def length(self) -> int:
        """How many steps it stands for."""
        return 1

    @property
    def rank(self) -> tuple[int, int]:
        """Orders the steps as they are played."""
        return self.index, self.tick or 0

    def follows(self, other: Step) -> bool:
        """Whether it is written straight after the other."""
        return self.rank in ((other.index + 1, 0), (other.index, (other.tick or 0) + 1))


class Act(Step, frozen=True, kw_only=True):
    action: Action
    at: Moment | None = None
    before: str | None = None
    hold: bool = False
    times: int = 1
    assumed: bool = False
    """The player has the card in hand, whether or not the set-up says so."""


class Propose(Step, frozen=True, kw_only=True):
    player: str
    shortcut: str


Reply: TypeAlias = bool | int | str | tuple[str, ...]


class Choose(Step, frozen=True, kw_only=True):
    player: str
    reply: Reply
    asker: str | None = None


class Order(Step, frozen=True, kw_only=True):
    player: str
    triggers: tuple[str, ...]


class Assign(Step, frozen=True, kw_only=True):
    player: str
    damage: dict[str, dict[str, int]]


class Claim(Step, frozen=True, kw_only=True):
    player: str
    facts: tuple[Fact, ...]


class Expect(Step, frozen=True, kw_only=True):
    facts: tuple[Fact, ...]


class Pass(Step, frozen=True, kw_only=True):
    players: tuple[str, ...]


class Resolve(Step, frozen=True, kw_only=True):
    what: str
    """`top`, `all` or a reference."""


class GoTo(Step, frozen=True, kw_only=True):
    moment: Moment


class Stop(Step, frozen=True, kw_only=True):
    pass


class Manual(Step, frozen=True, kw_only=True):
    action: Action
    """Its `player` is empty if none was written."""


class Missed(Step, frozen=True, kw_only=True):
    player: str
    source: str
    turn: int | None = None


class Noticed(Step, frozen=True, kw_only=True):
    """An earlier action is said to have been illegal, and to have stood."""

    what: str
    """Its card, or `attack` or `block`."""
    player: str | None = None


class Repeat(Step, frozen=True, kw_only=True, dict=True):
    times: int
    steps: tuple[Step, ...]

    @cached_property
    def starts(self) -> tuple[int, ...]:
        """How many steps of a round are played before each of `steps`, and then in all."""
        return (0, *accumulate(step.length for step in self.steps))

    @property
    def length(self) -> int:
        return self.times * self.starts[-1]


Answer: TypeAlias = Choose | Order | Assign


def written(script: Iterable[Step]) -> Iterator[Step]:
    """Each step once, with those of a `repeat` in its place."""
    for step in script:
        yield from written(step.steps) if isinstance(step, Repeat) else (step,)


def rewritten(script: Iterable[Step], change: Callable[[Step], Step]) -> tuple[Step, ...]:
    """With a change made to every step, within a `repeat` too."""
    return tuple(
        change(replace(step, steps=rewritten(step.steps, change)) if isinstance(step, Repeat) else step)
        for step in script
    )


class OwnQuestion(Struct, frozen=True, kw_only=True):
    ask: Prose
    options: tuple[Prose, ...]
    """Empty for yes or no."""
    answer: int
    why: Prose | None = None
    after: int | None = None
    """How many steps of the script come before it."""
    line: int = 0
    checks: dict[int, tuple[Fact, ...]] = {}
    """What some of the options say, by their place, for the engine to test."""
    check_after: int | None = None
    """How many steps of the script come before that test. None: all."""


QUESTION_KINDS = ("legal", "claim", "outcome", "stack", "next", "priority")
LEVELS = (1, 2, 3)
"""For a new player, a regular player, a judge."""


class Scenario(Struct, frozen=True, kw_only=True):
    file: str
    setup: Setup
    script: tuple[Step, ...]
    document: int | None = None
    title: Prose | None = None
    about: Prose | None = None
    quiz: tuple[OwnQuestion, ...] = ()
    auto_questions: tuple[str, ...] = QUESTION_KINDS
    topic: str | None = None
    level: int = 2
    fixed_rules: bool = False
    """It makes its point only under its own edition, whichever is asked for."""
    game: str = "magic"
    passes: Literal["implied", "explicit", "tournament"] = "implied"
    choices: Literal["ask", "assume"] = "ask"
    assumed: tuple[Message, ...] = ()
    """What the loader put on the table that the set-up does not list."""
    warnings: tuple[Message, ...] = ()
    """What is written and was not read."""
