"""Unread text of which the judge knows enough to tell when it starts to matter. It is still `Unread`."""

from __future__ import annotations

from judge.games.magic.model.abilities import BATTLEFIELD, Unread
from judge.games.magic.model.base import Condition
from judge.games.magic.model.events import On


class UnreadTrigger(Unread, frozen=True):
    """A triggered ability whose event was read. It stops the run when it would trigger.

    With no event, it is text that works only before the game begins.
    """

    on: tuple[On, ...] = ()
    listens_in: tuple[str, ...] = BATTLEFIELD


class UnreadMana(Unread, frozen=True):
    """An activated ability that makes mana, which a payment might have used unasked."""


class Unknowable(Condition, frozen=True):
    """Stops the run when it is asked."""

    clause: str
