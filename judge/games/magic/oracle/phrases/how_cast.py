"""How a spell was cast and what was spent on it, and giving spells keywords."""

from __future__ import annotations

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import Keyword, entering
from judge.games.magic.model.amounts import Sum, Times
from judge.games.magic.model.base import Condition, Continuous, Effect, Filter, Ref
from judge.games.magic.model.casting import ColorsSpent, ManaSpent, NextSpell, PaidFor, PayManaCost, WasCast
from judge.games.magic.model.conditions import AllTrue, Compare, Fits, Untrue, was_paid
from judge.games.magic.model.continuous import Cant, Gain, Modify
from judge.games.magic.model.effects import PutCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import Among, all_of
from judge.games.magic.model.flow import Apply
from judge.games.magic.model.history import Involved, NthThisTurn
from judge.games.magic.model.mana import symbols
from judge.games.magic.model.refs import OTHER, YOU, Each, That
from judge.games.magic.model.word_lists import listed
from judge.games.magic.oracle.discourse import Another, transform
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.lasting import Lasts, applied

PHRASES = Phrasebook()
rule, phrases = PHRASES.rule, PHRASES.phrases


# How it was cast.
phrases("cost_name", {name: name for name in (*listed("alternative costs"), "additional", "buyback")})
rule("condition", "<its> <cost_name> cost was paid")(lambda spell, name: Fits(spell, PaidFor(name)))
phrases(
    "object_state",
    {
        "(was|is|'s) bargained": PaidFor("bargain"),
        "was foretold": PaidFor("foretell"),
        "was cast using teamwork": PaidFor("teamwork"),
        "escaped": PaidFor("escape"),
        "was cast using web-slinging": PaidFor("web-slinging"),
    },
)
rule("line", "<self> escapes with <count> <counter_kind> counter[s] on it .")(
    lambda this, count, kind: replace(entering(PutCounters(kind, count, this)), condition=was_paid("escape"))
)

# Giving these keywords to other cards.
_WORK_ON_THE_STACK = listed("keywords of spells")


@rule("lasting", "<castings> (have|has) <keywords>", cost=-1)
def _spells_have_keywords(on: On, keywords: tuple[Keyword, ...]) -> tuple[Continuous, ...] | None:
    if not on.player or not on.subject or any(each.name not in _WORK_ON_THE_STACK for each in keywords):
        return None
    if on.nth and any(each.name not in ("cascade", "storm") for each in keywords):
        return None  # The others work before the spell counts as cast.
    which = NthThisTurn(replace(on, nth=None), on.nth) if on.nth else WasCast(by=on.player)
    return (Modify(Each(all_of(on.subject, which)), tuple(map(Gain, keywords))),)


@rule("statement", "the next <one_spell> you cast this turn has <keywords>")
def _next_spell_has_keywords(spell: Filter, keywords: tuple[Keyword, ...]) -> Effect | None:
    if any(each.name not in _WORK_ON_THE_STACK for each in keywords):
        return None
    return Apply(NextSpell(spell, Modify(That("next"), tuple(map(Gain, keywords)))), once=True)


rule("statement", "the next <one_spell> you cast this turn can't be countered")(
    lambda spell: Apply(NextSpell(spell, Cant(On(Kind.COUNTER, Among(That("next"))))), once=True)
)

_ITS_COST = "cost is equal to (its|that card 's|the card 's) mana cost"
phrases(
    "graveyard_way",
    {name: name for name in ["flashback", "escape", "harmonize", "mayhem", "scavenge", "encore", "embalm"]},
)


def _granted(cards: Ref, name: str, again: str, more: Effect | None) -> Modify | None:
    more = transform(more, lambda node: OTHER if isinstance(node, Another) else None)
    keyword = Keyword(name, (PayManaCost(), more) if more else (PayManaCost(),))
    return Modify(cards, (Gain(keyword),)) if name == again else None


_AT_ITS_COST = f"(the|its) <graveyard_way> {_ITS_COST} [plus <deed_as_cost>]"


@rule("statement", f"<objects> gain[s] <graveyard_way> <lasts> . {_AT_ITS_COST}")
def _gains_a_way_to_cast(
    cards: Ref, name: str, lasts: Lasts, again: str, more: Effect | None
) -> Effect | None:
    change = _granted(cards, name, again, more)
    return applied((change,), *lasts) if change else None


rule("lasting", f"<group> (has|have) <graveyard_way> . {_AT_ITS_COST}")(
    lambda *what: (change,) if (change := _granted(*what)) else None
)

# The mana that was spent to cast it.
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


@rule("player_does", "expend <number>")
def _expend(total: int) -> On:
    """The spell that takes the mana spent on this turn's spells up to that number (rule 700.14)."""
    spent = ManaSpent(Involved(On(Kind.CAST, player=YOU)))
    before = Sum((spent, Times(-1, ManaSpent(That("subject")))))
    return On(Kind.CAST, whilst=AllTrue((Compare(spent, ">=", total), Compare(before, "<", total))))


rule("condition", "<mana> wasn't spent to cast <spell_in_question>")(
    lambda mana, spell: (spent := _was_spent(mana, spell)) and Untrue(spent)
)
