"""The choices that a permanent of the set-up would have made as it entered."""

from __future__ import annotations

from judge.cards.model.continuous import AsItEnters, Replace
from judge.cards.model.effects import ChooseWord
from judge.cards.model.naming import ChooseAmong, ChooseName, ChoosePlayer
from judge.cards.model.refs import ITSELF
from judge.games.magic.objects import Obj
from judge.games.magic.state import State, base_traits
from judge.games.magic.traits import kit_of

Choice = ChooseWord | ChooseAmong | ChooseName | ChoosePlayer
SET_UP = "set-up choices"


def entering_choices(obj: Obj) -> list[Choice]:
    steps = [
        step
        for ability in kit_of(base_traits(obj).abilities).static
        for effect in ability.effects
        if isinstance(effect, Replace)
        and effect.on.subject == ITSELF
        and isinstance(effect.outcome, AsItEnters)
        for step in getattr(effect.outcome.effect, "effects", (effect.outcome.effect,))
    ]
    return [step for step in steps if isinstance(step, Choice)]


def being_set_up(game: State) -> bool:
    """True until the first step begins, when the script's answers are first on offer."""
    return game.checked < 0 and not game.times_used(SET_UP)
