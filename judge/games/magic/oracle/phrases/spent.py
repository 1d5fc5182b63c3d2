"""The mana that was spent to cast a spell."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.model.amounts import Sum, Times
from judge.games.magic.model.base import Condition, Ref
from judge.games.magic.model.casting import ColorsSpent, ManaSpent
from judge.games.magic.model.conditions import AllTrue, Compare, Untrue
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.history import Involved
from judge.games.magic.model.mana import symbols
from judge.games.magic.model.refs import YOU, That
from judge.games.magic.oracle.phrasebook import Phrasebook

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


phrases("mana_letter", {color: letter for letter, color in COLORS.items()} | {"colorless": "C"})
rule("bare_amount", "the amount of mana spent to cast <spell_in_question>")(ManaSpent)
PHRASES.countable("color# of mana spent to cast <spell_in_question>")(ColorsSpent)
rule("condition", "<threshold> [<mana_letter>] mana was spent to cast <spell_in_question>")(
    lambda threshold, letter, spell: Compare(ManaSpent(spell, letter), *threshold)
)


@rule("condition", "<mana> (was|were) spent to cast <spell_in_question>")
def _was_spent(mana: str, spell: Ref) -> Condition | None:
    letters = list(symbols(mana))
    if not set(letters) <= {*COLORS, "C"}:
        return None
    each = tuple(Compare(ManaSpent(spell, one), ">=", letters.count(one)) for one in dict.fromkeys(letters))
    return each[0] if len(each) == 1 else AllTrue(each)


rule("condition", "<mana> wasn't spent to cast <spell_in_question>")(
    lambda mana, spell: (spent := _was_spent(mana, spell)) and Untrue(spent)
)


@rule("player_does", "expend <number>")
def _expend(total: int) -> On:
    """The spell that takes the mana spent on this turn's spells up to that number (rule 700.14)."""
    spent = ManaSpent(Involved(On(Kind.CAST, player=YOU)))
    before = Sum((spent, Times(-1, ManaSpent(That("subject")))))
    return On(Kind.CAST, whilst=AllTrue((Compare(spent, ">=", total), Compare(before, "<", total))))


rule("counted", "mana spent to cast <spell_in_question>")(ManaSpent)
