"""Instructions that make new objects, other than a token that is spelled out in full."""

from __future__ import annotations

from judge.games.magic.model.base import Ability, Amount, Effect, Filter, Ref
from judge.games.magic.model.card import Face
from judge.games.magic.model.continuous import Change, Outcome
from judge.games.magic.model.refs import ACTOR


class CreateCopy(Effect, frozen=True):
    """`count` tokens for each of the originals."""

    original: Ref
    count: Amount = 1
    by: Ref = ACTOR
    tapped: bool = False
    attacking: bool = False
    exceptions: tuple[Change, ...] = ()
    defender: Ref | None = None
    """With `attacking`: the tokens attack that player or a planeswalker that they control."""


class CreateEmblem(Effect, frozen=True):
    abilities: tuple[Ability, ...]
    by: Ref = ACTOR


class CopyCard(Effect, frozen=True):
    """The copy, `That("copy")`, is made in the card's zone, to be cast from there (rule 707.12)."""

    what: Ref


class CopyForEach(Effect, frozen=True):
    """A copy of the spell aimed at each other such permanent that it could target (rule 707.10d)."""

    spell: Ref
    permanents: Filter


class OtherTokens(Outcome, frozen=True):
    """For each token that would be created, one of each of these; with `as_well`, that one too."""

    tokens: tuple[Face, ...]
    as_well: bool = False
