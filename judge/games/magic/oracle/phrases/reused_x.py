"""An X that is defined in one sentence and used again in a later one."""

from __future__ import annotations

from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Amount, Effect, walk
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.flow import Later, seq, steps_of
from judge.games.magic.model.refs import ACTOR, Target
from judge.games.magic.model.scope import Do, SetX
from judge.games.magic.oracle.phrasebook import Phrasebook

PHRASES = Phrasebook()
rule = PHRASES.rule


@rule("sentence", "<sentence> , where x is <amount>", cost=5)
def _where_x_is(effect: Effect, amount: Amount) -> Effect | None:
    """The dearer reading: it wins only where the usual one would leave a later X without a meaning."""
    steps = steps_of(effect)
    first = next((place for place, step in enumerate(steps) if X in walk(step)), None)
    if first is None or ACTOR in walk(amount):
        return None
    for part in walk(effect):
        if isinstance(part, Later | PayMana | Do) or (isinstance(part, Target) and X in walk(part)):
            return None
    return seq(*steps[:first], SetX(amount), *steps[first:])
