"""Costs and mana."""

from __future__ import annotations

from judge.cards.model.abilities import AdditionalCost, CastOnly, Static
from judge.cards.model.base import Continuous, Effect, Filter, walk
from judge.cards.model.continuous import Cant, CostChange
from judge.cards.model.effects import (
    TAP,
    AddMana,
    Discard,
    Mill,
    Move,
    PayLife,
    PayMana,
    PutCounters,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Tap,
    TapSymbol,
    Untap,
)
from judge.cards.model.events import On
from judge.cards.model.filters import SPELL
from judge.cards.model.mana import ANY_COLOR, symbols
from judge.cards.model.refs import ITSELF, YOU
from judge.cards.reader.grammar import phrases, rule, same, series

rule("action", "pay[s] <mana>")(PayMana)

PAYABLE: set[type[Effect]] = {
    Sacrifice,
    Discard,
    Move,
    PayLife,
    PayMana,
    Tap,
    Untap,
    RemoveCounters,
    PutCounters,
    Mill,
    Reveal,
}
"""The instructions that know how to fail as a cost."""

rule("cost_part", "<mana>")(PayMana)
phrases("cost_part", {"{t}": TAP, "{q}": TapSymbol(untap=True)})
rule("cost_part", "<action>")(lambda effect: effect if type(effect) in PAYABLE else None)
rule("cost", "<cost_part>")(lambda part: (part,))
rule("cost", "<cost> , <cost_part>")(lambda earlier, part: (*earlier, part))


@rule("mana_option", "<mana>")
def _(mana: str) -> str | None:
    letters = "".join(symbols(mana))
    return letters if set(letters) <= set("WUBRGC") else None


series("mana_options", "mana_option", "or")
rule("mana_added", "<mana_option>")(lambda option: AddMana((option,)))
rule("mana_added", "<mana_option> <for_each>")(lambda option, each: AddMana((option,), each))
rule("mana_added", "<mana_options>")(AddMana)
rule("mana_added", "<count> mana of any one color")(lambda count: AddMana(ANY_COLOR, count))
phrases("mana_added", {"one mana of any color": AddMana(ANY_COLOR)})
same("action", "add[s] <mana_added>")

rule("line", "as an additional cost to cast this spell , <cost_part> .")(lambda part: AdditionalCost((part,)))
rule("line", "cast this spell only <timing> .")(CastOnly)
rule("line", "this spell can't be countered .")(
    lambda: Static((Cant(On("counter", ITSELF)),), zones=("stack",))
)
phrases("more_or_less", {"more": 1, "less": -1})


@rule("lasting", "<plural> [?you cast] cost <mana> <more_or_less> to cast")
def _(spells: Filter, yours: bool, mana: str, sign: int) -> tuple[Continuous, ...] | None:
    if SPELL not in walk(spells) or not symbols(mana)[0].isdigit():
        return None
    return (CostChange(On("cast", spells, player=YOU if yours else None), mana, sign),)
