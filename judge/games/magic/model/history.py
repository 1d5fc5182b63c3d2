"""Parts that look back at what has happened this turn, or the last."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Effect, Filter, Quantity, Ref
from judge.games.magic.model.events import On


class SpellsLastTurn(Quantity, frozen=True):
    """The most spells that any one player cast last turn."""


class Involved(Ref, frozen=True):
    """Whatever has had that part in such an event this turn."""

    on: On
    role: Literal["subject", "other", "player", "result"] = "subject"
    """`result`: the new object that a move made."""


class CountUse(Effect, frozen=True):
    """Notes that this ability has `resolved`, or that what it may do only once each turn was `done`."""

    how: Literal["resolved", "done"]


class Uses(Quantity, frozen=True):
    """How often this ability has come to such a `CountUse` this turn (rule 603.2h)."""

    how: Literal["resolved", "done"]


class NthThisTurn(Filter, frozen=True):
    """What the nth such event of the turn happened to."""

    on: On
    nth: int
