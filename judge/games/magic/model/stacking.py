"""Modes and targets that cannot be settled until an ability goes on the stack."""

from __future__ import annotations

from judge.games.magic.model.base import Amount
from judge.games.magic.model.flow import Modal, Reflexive


class CountedModal(Modal, frozen=True):
    """ "Choose up to X": the most is worked out as the modes are chosen."""

    up_to: Amount = 0


class OwnTargets(Reflexive, frozen=True):
    """As the effect of a `Later`: the delayed trigger's targets are chosen each time that it triggers."""
