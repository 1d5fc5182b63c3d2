"""Exchanges (rule 701.12)."""

from __future__ import annotations

from judge.games.magic.model.base import Effect, Ref


class ExchangeLife(Effect, frozen=True):
    """Between exactly two players."""

    players: Ref


class ExchangeControl(Effect, frozen=True):
    """Of exactly two permanents."""

    what: Ref


class ExchangeLifeWithStat(Effect, frozen=True):
    """A player's life total for a creature's `power` or `toughness`."""

    player: Ref
    stat: str
    creature: Ref
