"""Parts that make an exception to a rule of the game."""

from __future__ import annotations

from judge.games.magic.model.base import Condition, Continuous, Cost, Effect, Filter, Ref
from judge.games.magic.model.events import On
from judge.games.magic.model.flow import Modal


class NoLegendRule(Continuous, frozen=True):
    permanents: Filter


class AsThoughInfect(Continuous, frozen=True):
    """Damage to the player gives poison counters, whatever its source."""

    player: Ref


class AsThoughNoHexproof(Continuous, frozen=True):
    """Such permanents can be targeted by what these players control."""

    permanents: Filter
    players: Ref


class LeavesAttached(Continuous, frozen=True):
    """The protection from `quality` that this Aura gives does not make these fall off (rule 702.16n)."""

    quality: Filter
    attachments: Filter


class Surcharge(Continuous, frozen=True):
    """Such a `cast` or `activate` has an additional cost that is not mana."""

    on: On
    cost: Cost


class RepeatableModal(Modal, frozen=True):
    """A mode may be chosen several times, each with its own targets (rule 700.2d)."""


class ResolvesAnyway(Effect, frozen=True):
    """The ability resolves even if all its targets have become illegal."""


class CantPayWith(Continuous, frozen=True):
    """No player can pay life, or sacrifice such a permanent, to cast a spell or activate an ability."""

    permanents: Filter


class OnlyAlone(Continuous, frozen=True):
    """Such an `attack` has to be the only one that is declared."""

    on: On


class CastInHaste(Condition, frozen=True):
    """This was cast when a sorcery could not have been, by leave of its own text."""


class AsThoughWither(Continuous, frozen=True):
    """All damage to creatures gives -1/-1 counters, whatever its source."""
