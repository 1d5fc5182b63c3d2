"""Choices that a permanent goes on remembering, and the parts that ask what was chosen (rule 607.2d)."""

from __future__ import annotations

from judge.games.magic.model.base import Condition, Effect, Filter, Quantity
from judge.games.magic.model.refs import Role


class ChoosePlayer(Effect, frozen=True):
    kind: Filter


class WasChosen(Condition, frozen=True):
    option: str


CHOSEN_PLAYER = Role("chosen player")


class ChosenNumber(Quantity, frozen=True):
    """The word of a `ChooseWord` whose aspect is `number`."""
