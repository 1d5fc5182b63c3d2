"""A story once it is known who is who: the cards in it, what was done with them, and what is asked."""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, field

from judge.kernel.profile import Power, Profile
from judge.record import Message
from judge.talk.frames import Frame

SPELL_TYPES = frozenset({"Instant", "Sorcery"})


class Sketch(Struct, eq=False):
    """All that is said of a card that is not named."""

    noun: str = "creature"
    size: tuple[int, int] | None = None
    keywords: list[str] = field(default_factory=list)
    colors: list[str] = field(default_factory=list)
    kinds: list[str] = field(default_factory=list)
    mana_value: int | None = None
    text: str = ""


class Card(Struct, eq=False):
    """One card or token of the story."""

    name: str
    profile: Profile
    holder: str
    zone: str = ""
    """Where it is at the start. Nothing until the story shows it."""
    sure: bool = True
    """Whether the story says whose it is."""
    placed: bool = False
    """Whether the story says where it is."""
    owner: str = ""
    sketch: Sketch | None = None
    status: dict[str, Any] = field(default_factory=dict)
    """Keys of its set-up entry, such as `tapped` or `counters`."""
    host: Card | str | None = None
    made: bool = False
    """It stands for the tokens or copies that come to be in the course of play."""
    count: int | None = 1
    """How many of those; None for all."""
    used: bool = False
    """A beat has needed it where it is."""
    played: bool = False
    supplied: bool = False
    """It turns up in its player's hand when it is played, and is not part of the set-up."""
    singled: bool = False
    """Something is said of it that does not go for its namesakes."""
    taken_by: str = ""

    @property
    def controller(self) -> str:
        return self.taken_by or self.holder

    @property
    def kinds(self) -> frozenset[str]:
        return frozenset(self.sketch.kinds) if self.sketch else self.profile.kinds

    @property
    def is_spell(self) -> bool:
        return bool(self.kinds & SPELL_TYPES)


class Ability(Struct, frozen=True):
    source: Card
    kind: str = ""
    """`triggered`, `activated`, or nothing for either."""
    power: Power | None = None


Party: TypeAlias = "str | Card | Ability"
"""A string is a player."""


class Time(NamedTuple):
    order: str = ""
    turn: str = ""
    step: str = ""
    whose: str = ""
    to: Party | None = None


class Beat(Struct, eq=False, kw_only=True):
    time: Time = Time()
    text: str = ""
    message: int = 0


class Act(Beat, kw_only=True):
    player: str
    asked: bool = False
    """Whether it is legal is the question, so nothing is supplied that would hide a fault of timing."""
    past: bool = False
    live: bool = False
    """It was called out by itself, and happens now."""


class Play(Act, kw_only=True):
    verb: str
    card: Card
    power: Power | None = None
    targets: list[Party] = field(default_factory=list)
    paying: list[Card] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    """Other keys of its script step."""
    color: str = ""
    """That of the mana which it is said to make."""
    done: bool = False
    """It is told by its result, so what comes next is no response to it."""
    supposed: bool = False
    """The question takes it for granted, so if it is illegal the answer is no."""
    guessed: bool = False
    """Its targets are only the obvious ones."""

    @property
    def is_unaimed(self) -> bool:
        return self.guessed or not self.targets


class Attacks(Act, kw_only=True):
    pairs: list[tuple[Card, Party | None]]


class Blocks(Act, kw_only=True):
    pairs: list[tuple[Card, Card]]


class Loop(Act, kw_only=True):
    """Those plays and all that came of them, so many times more."""

    plays: list[Play]
    times: int


class Hint(Beat, kw_only=True):
    """What a player chose, for whenever the game asks."""

    player: str
    reply: list[Party] | bool | int | str
    topic: str = ""
    asker: Card | None = None
    amount: int | None = None
    needed: bool = True
    """Whether the story is wrong if nothing ever comes of it."""


class GoOn(Beat, kw_only=True):
    verb: str = "time"
    """`time`, `pass`, `resolve`, `resolve_all`, `damage`, `first_strike`, `end_turn` or `track_mana`."""
    player: str = ""
    what: Party | None = None
    alone: bool = False
    """It was a message by itself."""


class Step(Beat, kw_only=True):
    """A script step, as it was written."""

    data: dict[str, Any]


class Sort(NamedTuple):
    """A description to count by: "Zombie tokens"."""

    kinds: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()
    size: tuple[int, int] | None = None
    player: str = ""


class Query(Struct, eq=False, kw_only=True):
    """An outcome, with its parties."""

    measure: str
    subjects: list[Party] = field(default_factory=list)
    others: list[Party] = field(default_factory=list)
    sources: list[Party] = field(default_factory=list)
    sort: Sort | None = None
    detail: str = ""
    value: Any = None
    negated: bool = False
    all: bool = False
    """It is said of all its subjects together: "do they both die?"."""
    each: bool = False
    """An amount is what each of them gets."""


class Told(Beat, kw_only=True):
    """An outcome that is part of the story. It has to come about, or else be made to."""

    query: Query
    follows: bool = False
    """It has to come of what was told, and is never made to."""
    at_once: bool = False
    """It holds at that point, with nothing more resolved."""


class Said(Struct, eq=False, kw_only=True):
    """A claim, which is checked once the story is over."""

    by: str
    outcome: Frame | None = None
    allowed: bool | None = None
    """What it says of whether an action is legal: `doing`, or else the last one."""
    doing: Frame | None = None
    focus: list[list[Party]] = field(default_factory=list)
    """What was in mind when it was made."""


class Asked(Beat, kw_only=True):
    kind: str
    query: Query | None = None
    subjects: list[Party] = field(default_factory=list)
    negated: bool = False
    extreme: str = ""
    by_name: bool = False
    """The card's name was the verb, so "can I" may ask whether it is legal or whether it works."""
    claimant: str = ""
    """Who has claimed what is asked about."""
    rival: str = ""
    """Who is right if the claimant is not, for "who is right?"."""


class Story(Struct):
    players: list[str] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    totals: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By player: `life`, `poison`, `commander_damage`, and the sizes of `hand` and `library`."""
    settings: dict[str, Any] = field(default_factory=dict)
    start: dict[str, Any] = field(default_factory=dict)
    beats: list[Beat] = field(default_factory=list)
    claims: list[Said] = field(default_factory=list)
    question: Asked | None = None
    ignored: list[str] = field(default_factory=list)
    assumed: list[Message] = field(default_factory=list)
    filled: bool = False
    """The game has asked what an unnamed card is, so such cards are tried as lands and as creatures."""
    graveyard_types: int | None = None
    """How many card types the graveyards hold, by the size of a creature that counts them."""
