"""Choices that are made as an ability resolves, other than of objects: a card name, a number, a pile."""

from __future__ import annotations

from judge.games.magic.model.base import Condition, Effect, Filter, Ref
from judge.games.magic.model.filters import OfChosen
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.model.scope import SetX


class ChooseName(Effect, frozen=True):
    """The source remembers the name, for `HasChosenName`."""

    filter: Filter | None = None
    by: Ref = ACTOR


class HasChosenName(Filter, frozen=True):
    just_now: bool = False
    """ "That name": the same ability chose it."""


class ChooseX(SetX, frozen=True):
    """X for a payment that is about to be made (rule 107.3f). `amount` is the least that it can be."""

    mana: str = "{X}"


class Separate(Effect, frozen=True):
    """Splits the things into two piles, either of which may be empty (rule 700.3)."""

    what: Ref
    by: Ref = ACTOR


class OnePile(Ref, frozen=True):
    """The pile that the actor picks, unless one has been picked already. The other is the `Rest`."""


class UseUp(Effect, frozen=True):
    """ "Do this only once each turn": it has now been done."""


class Unused(Condition, frozen=True):
    """There has been no `UseUp` for this source this turn (rule 603.2h)."""


class OfThat(OfChosen, frozen=True):
    """Of the colour or type that this same ability has had chosen."""
