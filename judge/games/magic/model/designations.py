"""Marks on permanents and players that are neither counters nor abilities: monstrous, the monarch, day."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Condition, Effect, Quantity, Ref
from judge.games.magic.model.refs import ACTOR, Role

MARKS = ("monstrous", "renowned", "saddled", "solved", "suspected", "paid tribute")
"""Each is also a word for `Is`."""


class Designate(Effect, frozen=True):
    """Gives permanents one of the `MARKS`, which is an event of kind `designate` with it as the detail."""

    what: Ref
    mark: str


class Pair(Effect, frozen=True):
    """Pairs this creature with another (rule 702.95)."""

    other: Ref


PARTNER = Role("paired creature")


class GainLevel(Effect, frozen=True):
    """This Class's level becomes the number."""

    level: int


class Level(Quantity, frozen=True):
    """This Class's level."""


class BeginSaga(Effect, frozen=True):
    """This Saga enters with its lore counters (rule 714.3)."""


class NewlyControlled(Condition, frozen=True):
    """This came under your control since the beginning of your last upkeep."""


class BecomeMonarch(Effect, frozen=True):
    by: Ref = ACTOR


MONARCH = Role("monarch")


class Ascend(Effect, frozen=True):
    pass


class Blessed(Condition, frozen=True):
    """You have the city's blessing."""


class Speed(Quantity, frozen=True):
    """Yours."""


class SpeedUp(Effect, frozen=True):
    pass


class RingTempts(Effect, frozen=True):
    pass


RING_BEARER = Role("ring-bearer")


class SetDaytime(Effect, frozen=True):
    time: Literal["day", "night"]


class Daytime(Condition, frozen=True):
    time: Literal["day", "night", "neither"]


class EnterBackFaceUp(Effect, frozen=True):
    """This permanent, which is about to enter, does so transformed if it can."""


class Prepare(Effect, frozen=True):
    """The permanents become prepared, or with `undo` unprepared (rule 722.3)."""

    what: Ref
    undo: bool = False
