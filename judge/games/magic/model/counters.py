"""Instructions that do more with counters than put on or remove so many of a kind."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Effect, Ref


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

    origin: Ref | None
    """None: each permanent's own, which doubles them."""
    to: Ref
    kind: str | None = None


# 122.1b
KEYWORD_COUNTERS = frozenset({
    "flying", "first strike", "double strike", "deathtouch", "decayed", "exalted", "haste", "hexproof",
    "indestructible", "lifelink", "menace", "reach", "shadow", "trample", "vigilance",
})  # fmt: skip
