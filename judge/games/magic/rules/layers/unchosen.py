"""The choices that a permanent makes as it enters, and whether they are still to come."""

from __future__ import annotations

from judge.games.magic.model.choices import ChooseName, ChoosePlayer
from judge.games.magic.model.continuous import AsItEnters, Replace
from judge.games.magic.model.effects import ChooseWord
from judge.games.magic.model.refs import ITSELF
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.state import State

Choice = ChooseWord | ChooseName | ChoosePlayer
SET_UP = "set-up choices"


def entering_choices(obj: Obj) -> list[Choice]:
    steps = [
        step
        for ability in obj.kit.static
        for effect in ability.effects
        if isinstance(effect, Replace)
        and effect.on.subject == ITSELF
        and isinstance(effect.outcome, AsItEnters)
        for step in getattr(effect.outcome.effect, "effects", (effect.outcome.effect,))
    ]
    return [step for step in steps if isinstance(step, Choice)]


def aspect_of(choice: Choice) -> str:
    """The key under which the permanent remembers it."""
    return "card name" if isinstance(choice, ChooseName) else getattr(choice, "aspect", "player")


def yet_to_choose(obj: Obj) -> bool:
    """Until it has chosen, its static abilities change nothing."""
    due = obj in obj.game.entering or being_set_up(obj.game)
    return due and any(aspect_of(choice) not in obj.chosen for choice in entering_choices(obj))


def being_set_up(game: State) -> bool:
    """True until the first step begins, when the script's answers are first on offer."""
    return game.checked < 0 and not game.times_used(SET_UP)
