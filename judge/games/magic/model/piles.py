"""Cards that an ability sets apart and comes back to: those it looks at, reveals, mills or exiles."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Continuous, Effect, Filter, Node, Ref
from judge.games.magic.model.effects import Move
from judge.games.magic.model.refs import ACTOR, THIS, Each, Remembered, That, Top

PILE = That("pile")
"""The cards that were last looked at, revealed, milled, exiled or found as a group: "from among them"."""


class Rest(Ref, frozen=True):
    """The cards of the pile that no instruction has singled out or moved."""


class Exiled(Ref, frozen=True):
    """ "The exiled card": what this ability exiled, or else the ability linked to it (rule 607.2a)."""


class Dig(Effect, frozen=True):
    """Reveals or exiles a library's top cards until `count` of them fit, which become `That("found")`."""

    moves_library_cards = True

    filter: Filter
    count: Amount = 1
    exiling: bool = False
    by: Ref = ACTOR


class ShuffleIn(Effect, frozen=True):
    """Shuffles cards into their owners' libraries. With `own`, the actor shuffles even if there are none."""

    moves_library_cards = True

    what: Ref
    own: bool = True
    by: Ref = ACTOR


class ExileUntil(Effect, frozen=True):
    """Exiles things until `jailer` leaves the battlefield (rule 610.3)."""

    what: Ref
    jailer: Ref = THIS
    by: Ref = ACTOR


def is_whole(ref: Ref) -> bool:
    """Whether the reference is to a group as such, which becomes the pile, and not to a pick from one."""
    inner = ref.ref if isinstance(ref, Remembered) else ref
    return isinstance(inner, Top | Each)


def exiles(part: Node) -> bool:
    return (
        isinstance(part, ExileUntil)
        or (isinstance(part, Move) and part.to == "exile")
        or (isinstance(part, Dig) and part.exiling)
    )


class SearchesTop(Continuous, frozen=True):
    """When these players search a library, they search only so many cards from its top."""

    players: Ref
    count: int


class Sees(Continuous, frozen=True):
    """Hidden cards that you may look at, or that all players see. A scenario hides nothing anyway."""

    cards: Ref
    revealed: bool = False
