"""Instructions that set, swap or carry over what players and permanents have."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Effect, Ref
from judge.games.magic.model.refs import ACTOR


class SetLife(Effect, frozen=True):
    amount: Amount
    by: Ref = ACTOR


class ExchangeLife(Effect, frozen=True):
    """Between exactly two players."""

    players: Ref


class ExchangeControl(Effect, frozen=True):
    """Of exactly two permanents."""

    what: Ref


class ClearCounters(Effect, frozen=True):
    kind: str | None
    on: Ref


class DoubleCounters(Effect, frozen=True):
    kind: str | None
    on: Ref


class MoveCounters(Effect, frozen=True):
    kind: str | None
    """None: any kind."""
    count: Amount | None
    """None: all of them."""
    origin: Ref
    to: Ref
    up_to: bool = False


class CopyCounters(Effect, frozen=True):
    """ "Put its counters on...": as many of each kind as `origin` last had (rule 122.8)."""

    origin: Ref
    to: Ref


class Retarget(Effect, frozen=True):
    """ "Choose new targets" for a spell or ability (rule 115.7d)."""

    what: Ref


class RemoveAnyCounters(Effect, frozen=True):
    """The actor picks their kinds; with `up_to`, also how many."""

    count: Amount
    on: Ref
    up_to: bool = False


class DrawFire(Effect, frozen=True):
    """Changes one of the targets of a spell or ability to a given thing, if that is legal (rule 115.7b)."""

    what: Ref
    to: Ref


class ExchangeLifeWithStat(Effect, frozen=True):
    """A player's life total for a creature's `power` or `toughness`."""

    player: Ref
    stat: str
    creature: Ref


class FightEachOther(Effect, frozen=True):
    """If they are exactly two creatures."""

    creatures: Ref
