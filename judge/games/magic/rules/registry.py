"""What a module adds to the game, and the sum of all that is in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, lru_cache, partial
from operator import attrgetter
from typing import Any, TypeAlias, TypeVar

from msgspec import Struct

from judge.games.magic.model.abilities import Keyword, Unread
from judge.games.magic.model.base import (
    Ability,
    Condition,
    Continuous,
    Cost,
    Effect,
    Filter,
    Node,
    Palette,
    Quantity,
    Ref,
)
from judge.games.magic.model.card import Card
from judge.games.magic.model.continuous import Change, Outcome
from judge.games.magic.model.events import EventKind
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.state import State
from judge.games.magic.rules.traits import Kit, Traits
from judge.record import Message

F = TypeVar("F", bound=Callable[..., Any])
Register: TypeAlias = Callable[[F], F]
Numbers: TypeAlias = tuple[str | None, str | None]
"""A rule's number in today's Comprehensive Rules, and in those of May 2014. None: there is no such rule."""
Meaning: TypeAlias = Callable[[Keyword], Iterable[Ability]]
Listener: TypeAlias = Callable[[State, Sequence[Event]], None]
GameAction: TypeAlias = Callable[[State], None]


class Tax(Struct, frozen=True):
    """What a rule adds to the cost of a spell, and why."""

    cost: Cost
    rule: str
    reason: Message


class Addition(Struct, frozen=True):
    """What a mechanic adds to a spell as it is cast."""

    text: Effect
    cost: Cost = ()


class Rules:
    """The one value that a module of rules exports. Filling it changes nothing until a `Ruleset` has it."""

    def __init__(self, citations: Mapping[str, Numbers] = {}) -> None:
        self.citations = dict(citations)
        """By the stable name that the code cites."""
        self.meanings: dict[type[Node], Callable[..., Any]] = {}
        self.layers: dict[type[Change], str] = {}
        self.keywords: dict[str, Meaning] = {}
        self.statuses: dict[str, Callable[[Obj], object]] = {}
        """Words for `Is` that can be seen of an object without knowing which card it is."""
        self.qualities: dict[str, Callable[[Obj], object]] = {}
        """The other words for `Is`."""
        self.roles: dict[str, Callable[[Context], Sequence[Thing]]] = {}
        self.designations: dict[str, str] = {}
        """Those of permanents, each with the message for getting it."""
        self.markers: dict[str, Card] = {}
        """The designations of players, by name. Each is held as an emblem is."""
        self.causes: dict[EventKind, str] = {}
        self.losses: dict[str, Callable[[Player, State], bool]] = {}
        """The state-based reasons to lose the game. Each has the rule `state.<name>`."""
        self.listeners: list[tuple[EventKind, Listener]] = []
        self.turn_based_actions: list[tuple[str, GameAction]] = []
        self.state_based_actions: list[Callable[[State], Iterable[Event | None]]] = []
        """Each gives the moves to make, all at once; for anything else, it does it and gives None."""
        self.derived_effects: list[Callable[[Obj], tuple[Continuous, ...]]] = []
        """What is in force because of how a permanent is, whatever its abilities."""
        self.last_replacements: list[Callable[[State, Event], Event]] = []
        """What the rules make of a move, after every replacement effect."""
        self.permissions: list[Callable[[Player, Obj], bool]] = []
        """Whether the player may cast the card from where it is."""
        self.taxes: list[Callable[[Player, Obj], Tax | None]] = []
        """Asked once, as the player casts the card."""
        self.additions: list[Callable[[Context, Mapping[str, Any]], Iterable[Addition]]] = []
        """Asked as a spell is cast, with its context and what the script says (rule 601.2b)."""
        self.special_actions: dict[str, Callable[[Player, Obj, Any, int | None], None]] = {}
        """By the script's verb. Each is given the player, the card, the request and the face (rule 116)."""
        self.merges: list[Callable[[Obj, Context], bool]] = []
        """Asked as a permanent spell resolves. True if it has joined a permanent, and so does not enter."""
        self.placings: list[Callable[[Obj, str], None]] = []
        """Told of each permanent of a starting position, with the name by which the scenario lists it."""
        self.set_up: list[GameAction] = []
        """What a starting position implies, once it is laid out."""

    def effect(self, *kinds: type[Effect]) -> Register[Callable[[Any, Context], None]]:
        return _entering(self.meanings, kinds)

    def filter(self, kind: type[Filter]) -> Register[Callable[[Any, Thing, Context], bool]]:
        return _entering(self.meanings, [kind])

    def ref(self, kind: type[Ref]) -> Register[Callable[[Any, Context], Sequence[Thing]]]:
        return _entering(self.meanings, [kind])

    def quantity(self, kind: type[Quantity]) -> Register[Callable[[Any, Context], int]]:
        return _entering(self.meanings, [kind])

    def condition(self, kind: type[Condition]) -> Register[Callable[[Any, Context], bool]]:
        return _entering(self.meanings, [kind])

    def outcome(self, kind: type[Outcome]) -> Register[Callable[[Any, Event, Context, Any], list[Event]]]:
        return _entering(self.meanings, [kind])

    def palette(self, kind: type[Palette]) -> Callable[[F], F]:
        return _entering(self.meanings, [kind])

    def change(self, kind: type[Change], layer: str) -> Register[Callable[[Any, Traits, Context], Traits]]:
        self.layers[kind] = layer
        return _entering(self.meanings, [kind])

    def keyword(self, *names: str) -> Register[Meaning]:
        """The function gives the abilities that the keyword stands for."""
        return _entering(self.keywords, names)

    def designation(self, word: str, message: str) -> None:
        """One that `Designate` gives and `Is` asks about. Its rule is `designation.<word>`."""
        self.designations[word] = message
        self.statuses[word] = lambda obj: word in obj.designations

    def event(self, name: str, cause: str) -> EventKind:
        """A new kind of event. `cause` is the message that says why it made something trigger."""
        self.causes[EventKind(name)] = cause
        return EventKind(name)

    def after(self, *kinds: EventKind) -> Register[Listener]:
        """The function is called at once with each batch of such events, when triggers have seen it."""
        return _listing(self.listeners, kinds)

    def at(self, *steps: str) -> Register[GameAction]:
        """A turn-based action, done as the step begins (rule 703)."""
        return _listing(self.turn_based_actions, steps)


class Ruleset(Rules):
    """Several `Rules` as one. What they list is done in their order, and no two may define the same thing.

    Given `whole`, it begins with only `modules`, and takes those of `whole` when it is asked for more.
    """

    def __init__(self, *modules: Rules, whole: Callable[[], Ruleset] | None = None) -> None:
        super().__init__()
        for name, table in vars(self).items():
            for added in filter(None, map(attrgetter(name), modules)):
                if isinstance(table, list):
                    table += added
                elif twice := table.keys() & added.keys():
                    raise ValueError(f"defined twice among the {name}: {twice}")
                else:
                    table |= added
        self.kit: Callable[[tuple[Ability, ...]], Kit] = lru_cache(8192)(partial(Kit, meaning=self.meaning))
        self._whole, self._keywords, self._citations = whole, self.keywords, self.citations
        if whole:
            del self.keywords, self.citations, self.markers

    # Whoever looks through one of these tables needs all of it.
    keywords = cached_property(lambda self: self.complete().keywords)
    citations = cached_property(lambda self: self.complete().citations)
    markers = cached_property(lambda self: self.complete().markers)

    @property
    def is_whole(self) -> bool:
        return self._whole is None

    def complete(self) -> Ruleset:
        if self._whole:
            whole = self._whole()
            self.meanings |= whole.meanings  # In place, since each `Context` holds this table.
            vars(self).update(vars(whole), meanings=self.meanings, kit=self.kit)
        return self

    def meaning(self, keyword: Keyword) -> Iterable[Ability]:
        known = self._keywords.get(keyword.name) or self.keywords.get(keyword.name)
        return known(keyword) if known else (Unread(keyword.name),)

    def number(self, rule: str, edition: str) -> str | None:
        numbers: Numbers = self._citations.get(rule) or self.citations[rule]
        return numbers[edition == "2014"]


def _entering(table: dict[Any, Any], keys: Iterable[object]) -> Callable[[F], F]:
    def register(function: F) -> F:
        table.update(dict.fromkeys(keys, function))
        return function

    return register


def _listing(table: list[Any], keys: Iterable[object]) -> Callable[[F], F]:
    def register(function: F) -> F:
        table.extend((key, function) for key in keys)
        return function

    return register
