"""What the tools return. These types are also the output schemas, so their descriptions are for assistants.

A field that is at its default is left out, which keeps a result short.
"""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

Advice = Annotated[str, Meta(description="What to do with this result.")]
Names = Annotated[dict[str, int], Meta(description="Card name to number of copies.")]


class Result(Struct, frozen=True, omit_defaults=True):
    pass


class Permanent(Result, frozen=True):
    name: str
    types: tuple[str, ...]
    count: Annotated[int, Meta(description="How many are exactly like this.")] = 1
    size: Annotated[str, Meta(description="Power/toughness now, with every effect and counter.")] = ""
    tapped: bool = False
    damage: int = 0
    counters: dict[str, int] = {}
    colors: tuple[str, ...] = ()


class Player(Result, frozen=True):
    life: int
    lost: bool = False
    poison: int = 0
    commander_damage: Annotated[dict[str, int], Meta(description="Taken from each commander.")] = {}
    battlefield: Annotated[tuple[Permanent, ...], Meta(description="What this player controls.")] = ()
    hand: Names = {}
    graveyard: Names = {}
    exile: Names = {}
    command: Names = {}
    library: Annotated[tuple[str, ...], Meta(description="Top first; '3 x Forest' is three in a row.")] = ()


class State(Result, frozen=True):
    """The final position. What is empty, zero or false is left out."""

    turn: int
    step: str
    active: str
    players: dict[str, Player]
    priority: str | None = None
    stack: Annotated[tuple[str, ...], Meta(description="Top first.")] = ()
    draw: Annotated[bool, Meta(description="The game ended in a draw.")] = False


class Problem(Result, frozen=True):
    """Why the scenario is invalid, or why the engine stopped."""

    message: Annotated[str, Meta(description="The cause, then the fix.")]
    line: Annotated[int | None, Meta(description="In the text that was sent, from 1.")] = None
    written: Annotated[str, Meta(description="That line.")] = ""


class Ruling(Result, frozen=True):
    line: int
    attempt: str
    verdict: Literal["legal", "illegal", "upheld", "rejected", "undecided"]
    reason: str = ""
    rules: tuple[str, ...] = ()
    legal_when: Annotated[tuple[str, ...], Meta(description="The nearest moments that allow it.")] = ()
    remedies: Annotated[tuple[str, ...], Meta(description="For an error at an event.")] = ()


class Run(Result, frozen=True):
    outcome: Annotated[
        Literal["clean", "flagged", "invalid", "undecided"],
        Meta(description="clean: played. flagged: played, with a step refused. The others give no ruling."),
    ]
    next: Advice
    problem: Problem | None = None
    rulings: Annotated[tuple[Ruling, ...], Meta(description="One for each action and claim.")] = ()
    failed_expectations: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    assumptions: Annotated[tuple[str, ...], Meta(description="What the engine chose for a player.")] = ()
    events: Annotated[tuple[str, ...], Meta(description="What happened, with rule numbers.")] = ()
    state: State | None = None


class Answer(Result, frozen=True):
    outcome: Literal["answered", "unclear", "needs", "undecided"]
    text: Annotated[str, Meta(description="The answer, or why there is none.")]
    next: Advice
    value: Annotated[
        bool | int | str | None, Meta(description="Yes or no, a number, a size, a zone, a player or a card.")
    ] = None
    rules: tuple[str, ...] = ()
    understood: Annotated[tuple[str, ...], Meta(description="The story that the answer is about.")] = ()
    assumptions: tuple[str, ...] = ()
    ignored: Annotated[tuple[str, ...], Meta(description="Words that were taken not to matter.")] = ()
    steps: Annotated[tuple[str, ...], Meta(description="Every event, if the last message is 'why'.")] = ()
    scenario: Annotated[str | None, Meta(description="The story as YAML, for run_scenario.")] = None
    state: State | None = None


class Face(Result, frozen=True):
    name: str
    type: str
    cost: str | None = None
    size: str = ""
    loyalty: str = ""
    text: str = ""


class Card(Result, frozen=True):
    found: bool
    message: str = ""
    suggestions: Annotated[tuple[str, ...], Meta(description="Full names that may have been meant.")] = ()
    faces: tuple[Face, ...] = ()
    unread: Annotated[
        tuple[str, ...], Meta(description="Text that the engine cannot play; a run stops where it matters.")
    ] = ()
    rulings: Annotated[tuple[str, ...], Meta(description="The first official rulings.")] = ()
    more_rulings: Annotated[int, Meta(description="How many were left out.")] = 0


class Rule(Result, frozen=True):
    number: Annotated[str, Meta(description="Or a term of the glossary.")]
    text: str
    official: Annotated[bool, Meta(description="The rule book's wording, and not the judge's summary.")]


class Rules(Result, frozen=True):
    found: bool
    message: str = ""
    rules: tuple[Rule, ...] = ()
    more: Annotated[tuple[str, ...], Meta(description="Numbers of further matches, to ask for.")] = ()
