"""Parts that look back at what has happened this turn, or the last."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Condition, Effect, Filter, Quantity, Ref
from judge.games.magic.model.events import On


class SpellsLastTurn(Quantity, frozen=True):
    """The most spells that any one player cast last turn."""


class Involved(Ref, frozen=True):
    """Whatever has had that part in such an event this turn."""

    on: On
    role: Literal["subject", "other", "player", "result"] = "subject"
    """`result`: the new object that a move made."""


class NoteResolution(Effect, frozen=True):
    """Comes first in an ability that asks for `TimesResolved`."""


class TimesResolved(Quantity, frozen=True):
    """How often this ability has resolved this turn, this time included."""


class TimesThisStep(Quantity, frozen=True):
    on: On


class NthThisTurn(Filter, frozen=True):
    """What the nth such event of the turn happened to."""

    on: On
    nth: int


class FirstDrawIsDue(Condition, frozen=True):
    """It is the player's draw step, and they have not drawn a card in it."""

    player: Ref
