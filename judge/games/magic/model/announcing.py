"""Unusual ways to choose modes and targets (rules 601.2b, 601.2c and 601.7)."""

from __future__ import annotations

from msgspec.structs import astuple

from judge.games.magic.model.base import Condition, Effect, Filter, Node, Quantity, Ref, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.continuous import Modify
from judge.games.magic.model.effects import Choose, Damage, Destroy, Move, PutCounters, Sacrifice, Tap, Untap
from judge.games.magic.model.filters import Among
from judge.games.magic.model.flow import Modal, Reflexive
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.piles import ExileUntil
from judge.games.magic.model.refs import SoleOpponent, Target


class PerPlayer(Ref, frozen=True):
    """In a target's description: there is such a target for each of the players, who is "that player"."""

    players: Ref


class ChosenBy(Filter, frozen=True):
    """In a target's description: that player chooses it. Of several, the controller says which does."""

    player: Ref


class Chooser(Ref, frozen=True):
    """In the same description: the player who chooses."""


class WeightedModal(Modal, frozen=True):
    """The weights of the chosen modes add up to no more than `most` (rule 700.2i)."""

    weights: tuple[int, ...] = ()


_ON_ALL_ALIKE = (
    Among, CastOneOf, Choose, CreateCopy, Destroy, ExileUntil, Modify, Move, PutCounters, Sacrifice,
    Tap, Untap,
)  # fmt: skip


def is_per_player(part: object) -> bool:
    return isinstance(part, Target) and has(part.filter, PerPlayer, SoleOpponent)


def acts_on_all_alike(effect: Effect | None) -> bool:
    """Whether each player's target can be dealt with at once, with nothing else said of it or its player."""

    def plain(part: object, holder: Node | None) -> bool:
        if is_per_player(part):
            return isinstance(holder, _ON_ALL_ALIKE) or (isinstance(holder, Damage) and part != holder.source)
        if isinstance(part, tuple):
            return all(plain(each, holder) for each in part)
        if isinstance(part, PerPlayer | SoleOpponent | Reflexive):
            return False
        if isinstance(part, Quantity | Condition):
            return not has(part, PerPlayer, SoleOpponent)
        return not isinstance(part, Node) or plain(astuple(part), part)

    return any(map(is_per_player, walk(effect))) and plain(effect, None)
