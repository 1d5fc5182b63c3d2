"""Banding (rule 702.22): forming bands. Blocking one and assigning damage are in `rules/combat/`."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.effects import BecomeBlocked
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.combat.block import BAND
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.pinning import These
from judge.games.magic.rules.evaluate import execute
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal
from judge.kernel.questions import Question
from judge.record import say

MECHANIC = Mechanic({"keyword.banding": ("702.22c", "702.21c")})
MECHANIC.asked_by_name("banding")


@MECHANIC.after(Kind.ATTACK)
def _form_bands(game: State, attacks: Sequence[Event]) -> None:
    free = subjects(attacks)
    for obj in game.battlefield:
        if BAND[obj]:
            BAND[obj] = ()
    while len(free) > 1 and (leaders := [obj for obj in free if obj.has("banding")]):
        question = Question(game.active, leaders[0], say("banding.ask"), "keyword.banding")
        band = game.chooser.pick(question, free, 0, len(free), usual=())
        if len(band) < 2:
            return
        if len(others := [obj for obj in band if obj not in leaders]) > 1:
            raise Illegal("keyword.banding", "banding.too_many", cards=others)
        if len({obj.attacking for obj in band}) > 1:  # 702.22d
            raise Illegal("keyword.banding", "banding.apart", cards=band)
        game.log("attack", "banding.band", rule="keyword.banding", cards=band)
        for obj in band:
            BAND[obj] = tuple(band)
        free = [obj for obj in free if obj not in band]


@MECHANIC.after(Kind.BLOCKED)
def _blocked_together(game: State, events: Sequence[Event]) -> None:  # 702.22i
    for obj in subjects(events):
        if BAND[obj]:
            execute(BecomeBlocked(These(BAND[obj])), Context(game, obj))
