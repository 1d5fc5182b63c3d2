"""Suspect (rule 701.60)."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, static
from judge.games.magic.model.continuous import Cant, Gain, Modify
from judge.games.magic.model.effects import Designate
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Is
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.state import State

MECHANIC = Mechanic({"designation.suspected": ("701.60c", None)})
MECHANIC.designation("suspected", "suspect.suspected")
MECHANIC.phrases("adjective", {"suspected": Is("suspected")})


_SUSPICION = (Gain(Keyword("menace")), Gain(static(Cant(On(Kind.BLOCK, ITSELF)))))


MECHANIC.rule("action", "suspect <one_object>")(lambda what: Designate(what, "suspected"))


@MECHANIC.after(Kind.DESIGNATE)
def _has_menace_and_cant_block(game: State, events: Sequence[Event]) -> None:  # 701.60c
    for obj in subjects(each for each in events if each.detail == "suspected"):
        execute(Apply(Modify(THIS, _SUSPICION), "forever"), Context(game, obj))
