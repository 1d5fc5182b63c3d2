"""Patterns over things that happen. One pattern serves triggers, replacements, "can't" and "this turn"."""

from __future__ import annotations

from typing import Final, Literal, NewType

from judge.games.magic.model.base import Condition, Filter, Node, Ref

EventKind = NewType("EventKind", str)


class Kind:
    """The general kinds of event; `On` says what each involves. A mechanic declares its own."""

    MOVE: Final = EventKind("move")
    STEP: Final = EventKind("step")
    CAST: Final = EventKind("cast")
    PLAY: Final = EventKind("play")
    COPY: Final = EventKind("copy")
    ACTIVATE: Final = EventKind("activate")
    DAMAGE: Final = EventKind("damage")
    ATTACK: Final = EventKind("attack")
    BLOCK: Final = EventKind("block")
    BLOCKED: Final = EventKind("blocked")
    UNBLOCKED: Final = EventKind("unblocked")
    TARGET: Final = EventKind("target")
    DRAW: Final = EventKind("draw")
    GAIN_LIFE: Final = EventKind("gain_life")
    LOSE_LIFE: Final = EventKind("lose_life")
    LOSE: Final = EventKind("lose")
    WIN: Final = EventKind("win")
    SEARCH: Final = EventKind("search")
    SHUFFLE: Final = EventKind("shuffle")
    SCRY: Final = EventKind("scry")
    SURVEIL: Final = EventKind("surveil")
    COUNTERS: Final = EventKind("counters")
    REMOVE_COUNTERS: Final = EventKind("remove_counters")
    TAP: Final = EventKind("tap")
    UNTAP: Final = EventKind("untap")
    MANA: Final = EventKind("mana")
    PAY: Final = EventKind("pay")
    DESTROY: Final = EventKind("destroy")
    REGENERATE: Final = EventKind("regenerate")
    PREVENT: Final = EventKind("prevent")
    COUNTER: Final = EventKind("counter")
    CREATE: Final = EventKind("create")
    ATTACH: Final = EventKind("attach")
    STATE: Final = EventKind("state")
    TURN_UP: Final = EventKind("turn_up")
    TRANSFORM: Final = EventKind("transform")
    LOSE_CONTROL: Final = EventKind("lose_control")
    DESIGNATE: Final = EventKind("designate")
    CHANGE: Final = EventKind("change")
    """A permanent is new, or not as it was: the layers did that. Only the rules listen for it."""
    TRIGGER: Final = EventKind("trigger")
    RESOLVE: Final = EventKind("resolve")
    FIZZLE: Final = EventKind("fizzle")


class On(Node, frozen=True):
    """A field left out matches anything.

    | kind | subject | other | player | detail |
    | --- | --- | --- | --- | --- |
    | `move` | the object | the spell or ability that moves it | who moves it, or gets it | how¹ |
    | `step` | | | the active player | the step |
    | `cast`, `play`, `copy` | the spell, land, copy | | who does it | how it is cast |
    | `activate` | the source | the ability | who does it | `mana`, `loyalty`, `other` |
    | `damage` | what is dealt it | the source | the subject or its controller | `combat`, `noncombat` |
    | `attack` | the attacker | what it attacks | its controller | |
    | `block` | the blocker | the attacker | its controller | |
    | `blocked`, `unblocked` | the attacker | | its controller | |
    | `target` | the target | the spell or ability | its controller | |
    | `draw` | the card | | who draws | |
    | `gain_life`, `lose_life`, `lose`, `win` | | | who does | |
    | `search`, `shuffle`, `scry`, `surveil` | | | who does | |
    | `counters`, `remove_counters` | what has them | | who does it | their kind |
    | `tap`, `untap` | the permanent | the player who does it | its controller | `untap step` |
    | `mana` | what was tapped for it | | who tapped it | |
    | `destroy` | the permanent | | its controller | `regenerable` |
    | `counter` | the spell or ability | what counters it | | |
    | `create` | a token like those to come | | who creates them | |
    | `attach` | the Aura or Equipment | its host | | |
    | `state` | | | | a state trigger, whose `whilst` is the state |
    | `turn_up`, `transform` | the object | | its controller | |

    ¹ `sacrifice`, `discard`, `destroy`, `mill`, `counter` or nothing.
    """

    kind: EventKind
    subject: Filter | None = None
    other: Filter | None = None
    player: Ref | None = None
    detail: str | None = None
    origin: str | None = None
    destination: str | None = None
    batch: bool = False
    """"One or more": once for all that happen together."""
    nth: int | None = None
    """Only the nth such event of the turn."""
    per: Literal["subject", "other", "amount"] | None = None
    """A batch for each thing in that role; or with `amount`, once for each counter."""
    least: int = 0
    """What a trigger's amounts must add up to. Where an event has no amount, it counts as one."""
    whilst: Condition | None = None
    """What must be true as it happens."""
    swapped: bool = False
    """`That("subject")` is the event's `other`, and the reverse."""


def enters(subject: Filter) -> On:
    return On(Kind.MOVE, subject, destination="battlefield")


def dies(subject: Filter) -> On:
    return On(Kind.MOVE, subject, origin="battlefield", destination="graveyard")


def beginning_of(step: str, player: Ref | None = None) -> On:
    return On(Kind.STEP, player=player, detail=step)
