"""Parts that say who is acting, and that name things for the rest of an ability."""

from __future__ import annotations

from judge.games.magic.model.base import Amount, Effect, Filter, Quantity, Ref
from judge.games.magic.model.refs import That


class Do(Effect, frozen=True):
    """Each of the players carries out the effect, in turn order, as its actor."""

    by: Ref
    effect: Effect


class Remembered(Ref, frozen=True):
    """The things, which are `That(name)` from here on."""

    ref: Ref
    name: str


class SetX(Effect, frozen=True):
    """ "Where X is...": worked out once, for all that follows."""

    amount: Amount


class Own(Ref, frozen=True):
    """Where several players each acted on things of their own, the actor's share of them."""

    ref: Ref


class Note(Effect, frozen=True):
    """Only works out the reference, so that a `Remembered` in it holds whichever way the ability goes on."""

    ref: Ref


class Together(Effect, frozen=True):
    """Damage that is all dealt at once (`Damage`, or `ForEach` of it), or tokens that are created at once."""

    effects: tuple[Effect, ...]


class Tally(Quantity, frozen=True):
    """What this ability has come to so far: `life lost`, `damage dealt`, `counters removed`, `rolled`."""

    name: str


DID = That("did")
"""The players who carried out the last instruction that several were given."""
DID_NOT = That("did not")


class EvenShare(Quantity, frozen=True):
    """The amount divided by the number of things, rounded down."""

    amount: Amount
    among: Ref


class SoleOpponent(Ref, frozen=True):
    """Your opponent, in an instruction that the judge can carry out only if you have just one."""


class GreatestShare(Quantity, frozen=True):
    """How many of the cards belong to the player who owns the most of them."""

    cards: Ref


class SpellMadeOf(Filter, frozen=True):
    """The spell that one of the cards became (rule 400.7h)."""

    cards: Ref


class OpponentOf(Filter, frozen=True):
    player: Ref


class Process(Effect, frozen=True):
    """Starts over each time that it reaches an `Again`."""

    effect: Effect


class Again(Effect, frozen=True):
    pass


class FromEach(Ref, frozen=True):
    """The things, taken once for each of the players, who is `That("each")`."""

    players: Ref
    ref: Ref
