"""Effects on how often abilities trigger."""

from __future__ import annotations

from judge.games.magic.model.base import Continuous, Filter
from judge.games.magic.model.events import On


class TriggersAgain(Continuous, frozen=True):
    """Abilities of such a source trigger once more; with `causes`, only when one of those sets them off."""

    source: Filter
    causes: tuple[On, ...] = ()


class CausesNoTriggers(Continuous, frozen=True):
    causes: tuple[On, ...]
    source: Filter | None = None
