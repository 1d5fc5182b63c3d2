"""Choices other than of objects, what a permanent remembers of them (rule 607.2d), and chance."""

from __future__ import annotations

from judge.games.magic.model.amounts import Tally
from judge.games.magic.model.base import Condition, Effect, Filter, Quantity, Ref
from judge.games.magic.model.flow import SetX
from judge.games.magic.model.refs import ACTOR, Role


class ChooseName(Effect, frozen=True):
    """The source remembers the name, for `OfChosen`."""

    filter: Filter | None = None
    by: Ref = ACTOR


class ChooseX(SetX, frozen=True):
    """X for a payment that is about to be made (rule 107.3f). `amount` is the least that it can be."""

    mana: str = "{X}"


class Separate(Effect, frozen=True):
    """Splits the things into two piles, either of which may be empty (rule 700.3)."""

    what: Ref
    by: Ref = ACTOR


class OnePile(Ref, frozen=True):
    """The pile that the actor picks, unless one has been picked already. The other is the `Rest`."""


class ChoosePlayer(Effect, frozen=True):
    kind: Filter


class WasChosen(Condition, frozen=True):
    option: str


CHOSEN_PLAYER = Role("chosen player")


class ChosenNumber(Quantity, frozen=True):
    """The word of a `ChooseWord` whose aspect is `number`."""


# Coins and dice. The scenario says how they come up.
class FlipCoin(Effect, frozen=True):
    by: Ref = ACTOR


class WonFlip(Condition, frozen=True):
    """Or with `lost`, it was lost. With no flip, it was neither."""

    lost: bool = False


class RollDie(Effect, frozen=True):
    sides: int


ROLLED = Tally("rolled")
