"""Ways to point at objects and players."""

from __future__ import annotations

from typing import Literal

from judge.games.magic.model.base import Amount, Filter, Node, Ref
from judge.games.magic.model.filters import OPPONENT, PLAYER, Among, ControlledBy, In, Not, OwnedBy, all_of


class Role(Ref, frozen=True):
    """Someone or something known by its part in the game: see the constants below."""

    name: str


class That(Ref, frozen=True):
    """Something mentioned earlier.

    - `subject`, `other`, `player`: that part of the event that triggered, or is being replaced (see `On`).
    - `actor`: the player carrying out the instruction. `each`: the thing that a loop has reached.
    - `result`: what the last instruction acted on.
    - what this ability has `chosen`, `found`, `looked` at, `revealed`, `created`, `drawn`, `milled`,
      `discarded`, `sacrificed`, `destroyed`, `exiled`, `moved`, `tapped`, `countered` or `damaged`, its
      cost included.
    """

    name: str


class AsAGroup(Node, frozen=True):
    """What must be true of several targets as a group. `most` is the limit of a total."""

    rule: Literal["one owner", "different controllers", "different names", "mana value", "power"]
    most: Amount = 0


class Target(Ref, frozen=True):
    """One use of the word "target". A later mention of the same target is an equal node."""

    filter: Filter
    slot: int = 0
    """Its place among the ability's targets."""
    count: Amount | None = 1
    """None: any number."""
    least: int | None = None
    """None: exactly `count`."""
    together: AsAGroup | None = None


class Each(Ref, frozen=True):
    filter: Filter


class Chosen(Ref, frozen=True):
    """Picked when the instruction is carried out, by whoever carries it out unless `by` says otherwise."""

    filter: Filter
    count: Amount | None = 1
    least: int | None = None
    by: Ref | None = None
    at_random: bool = False


class ControllerOf(Ref, frozen=True):
    ref: Ref


class OwnerOf(Ref, frozen=True):
    ref: Ref


class Top(Ref, frozen=True):
    """The top cards of a library."""

    count: Amount
    player: Ref


class Both(Ref, frozen=True):
    refs: tuple[Ref, ...]


class Only(Ref, frozen=True):
    ref: Ref
    filter: Filter


THIS = Role("this")
YOU = Role("you")
HOST = Role("host")
"""What this is attached to."""
ACTIVE_PLAYER = Role("active player")
DEFENDING_PLAYER = Role("defending player")
EXILED_WITH_THIS = Role("exiled with this")
ACTOR = That("actor")
EACH_PLAYER = Each(PLAYER)
OPPONENTS = Each(OPPONENT)
OTHER_PLAYERS = Each(all_of(PLAYER, Not(Among(YOU))))
YOUR_TEAM = Each(all_of(PLAYER, Not(OPPONENT)))

ITSELF = Among(THIS)
OTHER = Not(ITSELF)
YOURS = ControlledBy(YOU)


CARD_IN_HAND = all_of("card", In("hand"), OwnedBy(ACTOR))


class SourceOf(Ref, frozen=True):
    abilities: Ref


class Remembered(Ref, frozen=True):
    """The things, which are `That(name)` from here on."""

    ref: Ref
    name: str


class Own(Ref, frozen=True):
    """Where several players each acted on things of their own, the actor's share of them."""

    ref: Ref


DID = That("did")
"""The players who carried out the last instruction that several were given."""
DID_NOT = That("did not")


class SoleOpponent(Ref, frozen=True):
    """Your opponent, in an instruction that the judge can carry out only if you have just one."""


class FromEach(Ref, frozen=True):
    """The things, taken once for each of the players, who is `That("each")`."""

    players: Ref
    ref: Ref
