"""Lasting effects on what untaps in an untap step (rule 502.3)."""

from __future__ import annotations

from judge.games.magic.model.base import Continuous, Filter, Ref


class MayStayTapped(Continuous, frozen=True):
    """Its controller may choose not to untap the source."""


class UntapsWithOthers(Continuous, frozen=True):
    """These untap in each other player's untap step."""

    what: Ref


class UntapsAtMost(Continuous, frozen=True):
    player: Ref
    most: int
    kind: Filter
