"""What a clause can say: a position, an action, an outcome, a question, or nothing of the game."""

from __future__ import annotations

from typing import Any

from msgspec import Struct

from judge.record import Message
from judge.talk.phrases import Amount, CardWord, Mention, When

Traits = tuple[tuple[str, Any], ...]


class Frame(Struct, frozen=True, kw_only=True):
    text: str = ""
    """The clause, as it was typed."""
    joint: str = ""
    """How it hangs on the one before: `and`, `then`, `if`, `to`, `which`..."""
    when: When = When()
    past: bool = False
    intended: bool = False
    """Somebody only wants to."""
    ahead: tuple[Mention, ...] = ()
    """What its pronouns may point forward to, in the clause that it was moved before."""


# Positions.


class Table(Frame, frozen=True, kw_only=True):
    format: str = ""
    seats: int = 0
    players: tuple[Mention, ...] = ()


class Moment(Frame, frozen=True, kw_only=True):
    """It is, or has become, the time in `when`."""

    moved_on: bool = False


class Holding(Frame, frozen=True, kw_only=True):
    things: Mention
    holder: Mention | None = None
    zone: str = ""
    only: bool = False
    listed: bool = False
    """It is only a name, which may go on with the list or the verb before it."""
    likewise: bool = False
    """Its subject is "theirs" or "mine", so its zone is that of the holding before it."""


class Standing(Frame, frozen=True, kw_only=True):
    """How a thing is. For what cannot be set up, such as a real card's size, it is checked."""

    subject: Mention
    traits: Traits


class Total(Frame, frozen=True, kw_only=True):
    """A player's life, poison, mana, hand or commander damage; or a permanent's loyalty."""

    subject: Mention | None
    amount: Amount
    source: Mention | None = None
    zone: str = ""


# Actions.


class Deed(Frame, frozen=True, kw_only=True):
    """Something done with a card."""

    verb: str
    """`cast`, `play`, `use`, `activate`, `sacrifice`, `discard`, `tap`, `equip`, `crew` or `put`."""
    actor: Mention | None = None
    card: Mention | None = None
    """None if the story leaves it out: "he kills my Bears"."""
    targets: Mention | None = None
    paying: Mention | None = None
    effect: str = ""
    """What it is said to do to its targets."""
    zone: str = ""
    """Where the card comes from."""
    passive: bool = False
    hows: Traits = ()


class Attack(Frame, frozen=True, kw_only=True):
    actor: Mention | None = None
    attackers: Mention | None = None
    defender: Mention | None = None
    negated: bool = False
    hows: Traits = ()


class Block(Frame, frozen=True, kw_only=True):
    actor: Mention | None = None
    blockers: Mention | None = None
    attacker: Mention | None = None
    negated: bool = False
    hows: Traits = ()


class Choice(Frame, frozen=True, kw_only=True):
    """An answer to what a card or a rule asks."""

    actor: Mention | None = None
    reply: Mention | bool | int | str
    topic: str = ""
    """What it is about, if the words tell: `pay`, `command`, `search`, `copy`, `order`, `assign`."""
    amount: int | None = None
    asker: Mention | None = None
    refused: bool = False


class Flow(Frame, frozen=True, kw_only=True):
    verb: str
    """`pass`, `resolve`, `end_turn`, `untap` or `draw`."""
    actor: Mention | None = None
    what: Mention | None = None


class Written(Frame, frozen=True, kw_only=True):
    """A script step or a setting, as a file would have it."""

    data: dict[str, Any]
    symbol: str = "step"


# Outcomes and questions.


class Outcome(Frame, frozen=True, kw_only=True):
    """Something that the game brings about. `judge.talk.measuring` has a function for each `measure`."""

    measure: str
    subject: Mention | None = None
    other: Mention | None = None
    """Whom or what it is done to, or what is had or made."""
    source: Mention | None = None
    detail: str = ""
    value: Any = None
    """What it is said to come to. None for "at all"."""
    negated: bool = False
    times: int | None = None
    on_entering: bool = False
    """It is about a permanent as it arrives."""
    doing: Frame | None = None
    """The action whose cost it is about."""


class Question(Frame, frozen=True, kw_only=True):
    kind: str
    """`may`, `must`, `whether`, `value`, `who`, `which`, `what`, `why`, `right`, `when` or `look_up`."""
    about: Frame | None = None
    subject: Mention | None = None
    negated: bool = False
    extreme: str = ""
    """`most` or `least`."""
    keywords: tuple[str, ...] = ()
    """Those that it is about, without saying what has them."""
    asked: bool = True
    """False for a mere remark on what can or must be."""


class Claim(Frame, frozen=True, kw_only=True):
    """What somebody says or thinks. It is checked, and never taken as fact."""

    by: Mention | None
    said: tuple[Frame, ...] = ()
    asking: bool = False
    """It brings in a question: "I wonder whether"."""


class Opinion(Frame, frozen=True, kw_only=True):
    """A part of a claim that was not understood."""


class Cause(Frame, frozen=True, kw_only=True):
    """ "Does it let me", "does that stop": the next clause says what."""

    verb: str
    """`let`, `force` or `stop`."""
    by: Mention | None = None
    """The player who makes another do it."""
    asking: bool = False
    keywords: tuple[str, ...] = ()


class Gap(Frame, frozen=True, kw_only=True):
    """A clause that goes on with the verb before it: "and the other with a Wall", "and 6 from Krenko"."""

    first: Mention | Amount
    prep: str
    second: Mention


class Chatter(Frame, frozen=True, kw_only=True):
    governs: bool = False
    """It leads into the next clause: "I let"."""
    by: Mention | None = None
    """The player that it is about, as the next clause may be."""
    about: Mention | None = None
    """A card that it names, which a later "it" may mean."""
    wonders: bool = False
    """It brings in what the speaker is unsure of."""


class Aside(Frame, frozen=True, kw_only=True):
    """A remark that changes nothing, provided that the cards of the story bear out its words."""

    cards: tuple[CardWord, ...] = ()
    words: tuple[str, ...] = ()
    """Keywords, types and nouns."""
    denies: bool = False
    by: Mention | None = None
    """As for chatter."""


class Unclear(Frame, frozen=True, kw_only=True):
    words: tuple[str, ...] = ()
    """Those that mean nothing to the judge, if that is the trouble."""
    reason: Message | None = None
    names_a_spell: bool = False


class SideQuestion(Unclear, frozen=True, kw_only=True):
    """One that was not understood and tells nothing, so that it matters only if it is the last."""


Action = Deed | Attack | Block


def is_asked(frame: Frame) -> bool:
    return isinstance(frame, Question) and frame.asked


def is_of_commander(frame: Frame) -> bool:
    return isinstance(frame, Table) and frame.format == "commander"
