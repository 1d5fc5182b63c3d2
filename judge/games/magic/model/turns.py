"""Parts that change the course of turns, and of the untap step."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Condition, Continuous, Effect, Filter, Ref
from judge.games.magic.model.refs import ACTOR


class ExtraTurn(Effect, frozen=True):
    count: Amount = 1
    by: Ref = ACTOR


class ExtraCombat(Effect, frozen=True):
    """An additional combat phase after this phase."""

    then_main: bool = False
    after_main_only: bool = False
    """ "After this main phase": in any other phase, nothing is added."""


class SkipTurn(Effect, frozen=True):
    count: Amount = 1
    by: Ref = ACTOR


class EndTurn(Effect, frozen=True):
    pass


class InExtraTurn(Condition, frozen=True):
    """It is the extra turn that this ability created."""


# What untaps in an untap step (rule 502.3).
class MayStayTapped(Continuous, frozen=True):
    """Its controller may choose not to untap the source."""


class UntapsWithOthers(Continuous, frozen=True):
    """These untap in each other player's untap step."""

    what: Ref


class UntapsAtMost(Continuous, frozen=True):
    player: Ref
    most: int
    kind: Filter
