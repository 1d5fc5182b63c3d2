"""Effects that make an ability trigger an additional time (rule 603.2d), or not at all."""

from __future__ import annotations

from collections.abc import Sequence

from msgspec import Struct

from judge.games.magic.model.continuous import CausesNoTriggers, TriggersAgain
from judge.games.magic.model.events import Kind, On
from judge.games.magic.rules.evaluate import fits, matches
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import Active, active
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State


class TriggerModifiers(Struct, frozen=True):
    """Taken along with the listeners, so that it is as of the same moment (rule 603.10)."""

    again: tuple[Active[TriggersAgain], ...] = ()
    never: tuple[Active[CausesNoTriggers], ...] = ()

    def of(self, source: Obj | None) -> TriggerModifiers:
        """Those that apply to an object's abilities. A delayed trigger is no object's."""
        if not (self.again or self.never):
            return self
        return TriggerModifiers(
            tuple(each for each in self.again if fits(each.effect.source, source, each.context)),
            tuple(each for each in self.never if fits(each.effect.source, source, each.context)),
        )

    def muting(self, on: On, event: Event) -> Obj | None:
        return next((each.source for each in self.never if _caused(each, on, [event])), None)

    def repeating(self, on: On, batch: Sequence[Event]) -> list[Obj]:
        return [each.source for each in self.again if not each.effect.causes or _caused(each, on, batch)]


def trigger_modifiers(game: State) -> TriggerModifiers:
    return TriggerModifiers(tuple(active(game, TriggersAgain)), tuple(active(game, CausesNoTriggers)))


def _caused(each: Active[TriggersAgain] | Active[CausesNoTriggers], on: On, batch: Sequence[Event]) -> bool:
    """Being sacrificed is not dying. Leaving a graveyard by entering can be muted, but is not repeated."""
    leaving = on.origin == "graveyard" and on.destination != "battlefield"
    if on.kind == Kind.MOVE and (on.detail or (leaving and isinstance(each.effect, TriggersAgain))):
        return False
    return any(matches(cause, event, each.context) for cause in each.effect.causes for event in batch)
