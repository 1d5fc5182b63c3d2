"""Amplify (rule 702.38)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import number
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, entering
from judge.games.magic.model.amounts import Times, Variable
from judge.games.magic.model.base import Ability
from judge.games.magic.model.effects import Reveal, plus_counters
from judge.games.magic.model.filters import In, Is, Not, OwnedBy, Shares, all_of
from judge.games.magic.model.flow import seq
from judge.games.magic.model.refs import THIS, YOU, Chosen

MECHANIC = Mechanic()


@MECHANIC.keyword_with_number("amplify")
def _amplify(amplify: Keyword) -> Iterator[Ability]:
    kin = all_of("card", In("hand"), OwnedBy(YOU), Not(Is("about to enter")), Shares("creature type", THIS))
    yield entering(seq(Reveal(Chosen(kin, None)), plus_counters(Times(number(amplify), Variable("result")))))


MECHANIC.statuses["about to enter"] = lambda obj: any(each.key == obj.key for each in obj.game.entering)
