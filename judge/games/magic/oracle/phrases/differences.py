""" "If you have fewer than seven cards in hand, draw cards equal to the difference"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.base import Condition, Effect, Quantity, has
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.flow import If, steps_of
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import minus

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


class _Difference(Quantity, frozen=True):
    """Stands for the amount until the condition that gives it is known."""


phrases("bare_amount", {"the difference": _Difference()})


def _worked_out(condition: Condition | None, effect: Effect) -> Effect | None:
    if (
        not isinstance(condition, Compare)
        or condition.comparison not in ("<", ">")
        or not has(effect, _Difference)
    ):
        return None
    sides = (condition.left, condition.right)
    more, less = sides if condition.comparison == ">" else sides[::-1]
    if len(steps_of(effect)) > 1:
        return None  # An earlier instruction could change it.
    result: Effect = substituted(effect, _Difference(), minus(more, less))
    return result


rule("sentence", "if <condition> , <clause>", cost=1)(
    lambda condition, effect: (known := _worked_out(condition, effect)) and If(condition, known)
)
rule("line", "<triggered>")(
    lambda ability: (
        (known := _worked_out(ability.condition, ability.effect)) and replace(ability, effect=known)
    )
)
