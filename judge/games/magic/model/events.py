"""Patterns over things that happen. One pattern serves triggers, replacements, "can't" and "this turn"."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Condition, Filter, Node, Ref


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
    | `search`, `shuffle`, `scry`, `surveil`, `chaos` | | | who does | |
    | `counters`, `remove_counters` | what has them | | who does it | their kind |
    | `tap`, `untap` | the permanent | | its controller | `untap step` |
    | `mana` | what was tapped for it | | who tapped it | |
    | `destroy` | the permanent | | its controller | `regenerable` |
    | `counter` | the spell or ability | what counters it | | |
    | `create` | a token like those to come | | who creates them | |
    | `state` | | | | a state trigger, whose `whilst` is the state |
    | `turn_up`, `transform`, `planeswalk` | the object | | its controller | |

    ¹ `sacrifice`, `discard`, `destroy`, `mill`, `counter` or nothing.
    """

    kind: str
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
    return On("move", subject, destination="battlefield")


def dies(subject: Filter) -> On:
    return On("move", subject, origin="battlefield", destination="graveyard")


def beginning_of(step: str, player: Ref | None = None) -> On:
    return On("step", player=player, detail=step)
