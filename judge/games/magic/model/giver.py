"""A granted ability that names the card which grants it (rule 201.5a)."""

from __future__ import annotations

from judge.games.magic.model.base import Ref
from judge.games.magic.model.continuous import Gain


class Giver(Ref, frozen=True):
    """The object that grants the ability."""


class GainFromGiver(Gain, frozen=True):
    """The ability speaks of its `Giver`."""
