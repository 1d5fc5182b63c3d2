"""Entering untapped. Its order with an effect that taps the permanent is a choice (rule 616.1)."""

from __future__ import annotations

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.continuous import Outcome
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event

MECHANIC = Mechanic()


class EntersUntapped(Outcome, frozen=True):
    pass


@MECHANIC.outcome(EntersUntapped)
def _enters_untapped(outcome: EntersUntapped, event: Event, ctx: Context, _: object) -> list[Event]:
    assert event.result
    if event.result.tapped:
        ctx.game.log("rule", "enters_untapped.does", rule="replacement", source=ctx.source, card=event.result)
    event.result.tapped = False
    return [event]
