"""Unread text of which the judge can tell what it is about, so that it is set aside until that comes up."""

from __future__ import annotations

from judge.games.magic.model.abilities import Unread
from judge.games.magic.model.base import Condition
from judge.games.magic.model.events import On


class Aside(Unread, frozen=True):
    """A static ability. With no field set, it can touch no ruling at all."""

    replaces: On | None = None
    """It does nothing but to replace or prevent some of these events."""
    combat: bool = False
    """It only says who may or must attack or block."""
    mana: bool = False
    """It only says which mana can pay for what."""


class ManaIsAssumed(Condition, frozen=True):
    """Holds the place of a sentence about which mana can pay, and stops the run if mana is tracked."""

    sentence: Unread
