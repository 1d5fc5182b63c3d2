"""Choices that are made as an ability resolves, other than of objects: a card name, a number, a pile."""

from __future__ import annotations

from judge.games.magic.model.base import Effect, Filter, Ref
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.model.scope import SetX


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
