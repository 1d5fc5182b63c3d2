"""Instructions that change the course of turns, or take permanents out of it."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Condition, Effect, Ref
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
