"""Says in a few words what an instruction is, for a question about it or a line on why it is not done."""

from __future__ import annotations

from judge.games.magic.model import effects as e
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.model.base import Effect, Filter
from judge.games.magic.model.choices import ChooseX
from judge.games.magic.model.continuous import Boost, CopyOf, Gain, Modify
from judge.games.magic.model.filters import AllOf, ControlledBy, In, OwnedBy, conjuncts
from judge.games.magic.model.flow import Apply, steps_of
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.refs import Chosen, Remembered
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.evaluate import count
from judge.games.magic.rules.unmet import is_plain
from judge.record import CardName, Message, say

_WORDED = frozenset({
    "AddMana", "Attach", "Cast", "CopySpell", "Counter", "Create", "CreateCopy", "Damage", "Destroy",
    "Discard", "Draw", "Fight", "GainLife", "Look", "LoseLife", "Mill", "PutCounters", "RemoveCounters",
    "Reveal", "Sacrifice", "Scry", "Search", "Shuffle", "ShuffleIn", "Tap", "Transform", "Untap",
})  # fmt: skip
"""The instructions that have an entry in the `action` catalogue."""
_PLACES = {0: "top", -1: "bottom"}
_MOST_SYMBOLS = 20


def describe_instruction(effect: Effect, ctx: Context) -> Message:
    match first := steps_of(effect)[0]:
        case ChooseX():
            return say("choice.pay", cost=first.mana)
        case e.PayMana(mana, times):
            mana, times = mana.replace("{X}", f"{{{ctx.x}}}"), count(times, ctx)
            if (generic := mana[1:-1]).isdigit():
                return say("choice.pay", cost=f"{{{int(generic) * times}}}")
            if 0 < times <= _MOST_SYMBOLS:
                return say("choice.pay", cost=mana * times)
        case e.PayLife(amount):
            return say("choice.pay_life", amount=count(amount, ctx))
    return say("choice.action", what=_action(first))


def kind_alone(filter: Filter) -> Message:
    """Without whose it is and where, which go without saying for a sacrifice or a discard."""
    parts = (part for part in conjuncts(filter) if not isinstance(part, ControlledBy | OwnedBy | In))
    return describe(AllOf(tuple(parts)))


def _action(effect: Effect) -> Message | str:
    match effect:
        case e.Move(to="library", position=position):
            return f"to_library_{_PLACES.get(position, 'within')}"
        case e.Move(to=zone):
            return f"to_{zone}"
        case e.Create(token, 1):
            return say("action.create", token=CardName(token.name))
        case e.PutCounters(kind, int(number)):
            return say("action.put_counters", kind=kind, count=number)
        case e.RemoveCounters("energy", int(number)):
            return say("action.pay_energy", count=number)
        case e.Sacrifice(Chosen(filter, 1) | Remembered(Chosen(filter, 1))) if is_plain(kind_alone(filter)):
            return say("action.sacrifice", what=kind_alone(filter))
        case e.Discard(Chosen(_, int(number)) | Remembered(Chosen(_, int(number)))) if number > 1:
            return say("action.discard", count=number)
        case Apply(Modify(_, (Gain(Keyword(name, quality=None)),))):
            return say("action.give", keyword=name)
        case CopyCard():
            return "CopySpell"
        case Apply(Modify(_, (CopyOf(), *_))):
            return "copy"
        case Apply(Modify(_, (Boost(int(power), int(toughness)),))):
            return say("action.boost", size=f"{power:+}/{toughness:+}")
    name = type(effect).__name__
    return name if name in _WORDED else "other"
