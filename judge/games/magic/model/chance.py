"""Coins and dice. The scenario says how they come up."""

from __future__ import annotations

from judge.games.magic.model.base import Condition, Effect, Ref
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.model.scope import Tally


class FlipCoin(Effect, frozen=True):
    by: Ref = ACTOR


class WonFlip(Condition, frozen=True):
    """Or with `lost`, it was lost. With no flip, it was neither."""

    lost: bool = False


class RollDie(Effect, frozen=True):
    sides: int


ROLLED = Tally("rolled")
