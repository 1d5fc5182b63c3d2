"""Tribute (rule 702.104)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, entering
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.effects import Designate, plus_counters
from judge.games.magic.model.filters import OPPONENT, Is, Not
from judge.games.magic.model.flow import May, seq
from judge.games.magic.model.refs import THIS, Chosen

MECHANIC = Mechanic({"designation.paid tribute": ("702.104a", "702.103a")})
MECHANIC.designation("paid tribute", "tribute.paid_tribute")


@MECHANIC.keyword_with_number("tribute")
def _tribute(tribute: Keyword) -> Iterator[Ability]:
    paying = seq(plus_counters(number(tribute)), Designate(THIS, "paid tribute"))
    yield entering(May(paying, Chosen(OPPONENT)))


MECHANIC.phrases("condition", {"tribute wasn't paid": Fits(THIS, Not(Is("paid tribute")))})
