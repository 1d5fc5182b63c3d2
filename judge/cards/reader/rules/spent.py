"""The mana that was spent to cast a spell."""

from __future__ import annotations

from judge.cards.model.base import Condition, Ref
from judge.cards.model.conditions import AllTrue, Compare, Untrue
from judge.cards.model.mana import COLORS, symbols
from judge.cards.model.measures import ColorsSpent, ManaSpent
from judge.cards.reader.grammar import phrases, rule
from judge.cards.reader.rules.amounts import countable

phrases("mana_letter", {color: letter for letter, color in COLORS.items()} | {"colorless": "C"})
rule("bare_amount", "the amount of mana spent to cast <known_object>")(ManaSpent)
countable("color# of mana spent to cast <known_object>")(ColorsSpent)
rule("condition", "<threshold> [<mana_letter>] mana was spent to cast <known_object>")(
    lambda threshold, letter, spell: Compare(ManaSpent(spell, letter), *threshold)
)


@rule("condition", "<mana> (was|were) spent to cast <known_object>")
def _was_spent(mana: str, spell: Ref) -> Condition | None:
    letters = list(symbols(mana))
    if not set(letters) <= {*COLORS, "C"}:
        return None
    each = tuple(Compare(ManaSpent(spell, one), ">=", letters.count(one)) for one in dict.fromkeys(letters))
    return each[0] if len(each) == 1 else AllTrue(each)


rule("condition", "<mana> wasn't spent to cast <known_object>")(
    lambda mana, spell: (spent := _was_spent(mana, spell)) and Untrue(spent)
)
