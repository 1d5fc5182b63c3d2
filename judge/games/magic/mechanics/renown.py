"""Renown (rule 702.112)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import THIS_HITS_A_PLAYER, number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, when
from judge.games.magic.model.base import Ability
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.effects import Designate, plus_counters
from judge.games.magic.model.filters import Is, Not
from judge.games.magic.model.flow import seq
from judge.games.magic.model.refs import THIS

MECHANIC = Mechanic({"designation.renowned": ("702.112b", None)})
MECHANIC.designation("renowned", "renown.renowned")
MECHANIC.phrases("adjective", {"renowned": Is("renowned")})
MECHANIC.phrases("designation", {"renowned": "renowned"})


@MECHANIC.keyword_with_number("renown")
def _renown(renown: Keyword) -> Iterator[Ability]:
    fame = seq(plus_counters(number(renown)), Designate(THIS, "renowned"))
    yield when(THIS_HITS_A_PLAYER, fame, Fits(THIS, Not(Is("renowned"))))
