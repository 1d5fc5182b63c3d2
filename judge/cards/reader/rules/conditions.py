"""Conditions: "you control three or more artifacts", "it was kicked", "during your turn"."""

from __future__ import annotations

from collections.abc import Callable

from judge.cards.model.amounts import Count, Devotion, Stat, TimesThisTurn
from judge.cards.model.base import Condition, Filter, Ref
from judge.cards.model.conditions import (
    AllTrue,
    Compare,
    During,
    Fits,
    SorceryTiming,
    Untrue,
    there_is,
    was_paid,
)
from judge.cards.model.events import On, dies
from judge.cards.model.filters import CREATURE, Comparison, ControlledBy, Has, In, Not, OwnedBy, Such, all_of
from judge.cards.model.refs import EACH_PLAYER, OPPONENTS, OTHER, YOU, Each, That
from judge.cards.reader.discourse import (
    in_passing,
)
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.references import located

# How many there must be, as a comparison and a number.
phrases("threshold", {"(a|an)": (">=", 1), "no": ("=", 0)})
rule("threshold", "<number> or more", "at least <number>")(lambda number: (">=", number))
rule("threshold", "<number> or (fewer|less)")(lambda number: ("<=", number))
rule("threshold", "fewer than <number>")(lambda number: ("<", number))
rule("threshold", "exactly <number>")(lambda number: ("=", number))
rule("so_many", "<threshold> [?other] <either_number>")(
    lambda threshold, other, filter: (threshold, all_of(OTHER, filter) if other else filter)
)
rule("so_many", "another <singular>")(lambda filter: ((">=", 1), all_of(OTHER, filter)))

SoMany = tuple[tuple[Comparison, int], Filter]


def _there_are(so_many: SoMany, *more: Filter) -> Condition | None:
    filter = all_of(so_many[1], *more)
    return Compare(Count(Each(filter)), *so_many[0]) if located(filter) else None


def of_player(player: Ref, condition: Callable[[Ref], Condition | None]) -> Condition | None:
    """ "An opponent controls two lands" is about one opponent, not all of them together."""
    if not isinstance(player, Each):
        return condition(player)
    own = condition(That("each"))
    return own and there_is(all_of(player.filter, Such(own)))


phrases("someone", {"you": YOU, "an opponent": OPPONENTS, "a player": EACH_PLAYER})
same("someone", "<one_player>")
rule("condition", "there (is|are|'s) <so_many>")(_there_are)
rule("condition", "<someone> control[s] <so_many>")(
    lambda player, many: of_player(player, lambda who: _there_are(many, ControlledBy(who)))
)
rule("condition", "you have <so_many> in hand")(lambda many: _there_are(many, In("hand"), OwnedBy(YOU)))
rule("condition", "<someone> (have|has) <threshold> life")(
    lambda player, threshold: of_player(player, lambda who: Compare(Stat("life", who), *threshold))
)
rule("condition", "<one_object> was kicked")(lambda _: was_paid("kicker"))
rule("condition", "<one_object> (is|'s) (<adjectives>|(a|an) <singular>)")(Fits)
rule("condition", "<one_object> (isn't|is not|'s not) (<adjectives>|(a|an) <singular>)")(
    lambda ref, filter: Fits(ref, Not(filter))
)
rule("condition", "<one_object> has <keyword_name>")(lambda ref, name: Fits(ref, Has(name)))
rule("condition", "your devotion to <color> [and <color>] is less than <number>")(
    lambda first, second, number: Compare(Devotion(tuple(filter(None, (first, second)))), "<", number)
)
rule("condition", "<condition> and <condition>")(lambda first, second: AllTrue((first, second)))
phrases("condition", {"it 's your turn": During((), YOU), "it 's not your turn": Untrue(During((), YOU))})
phrases("condition", {"a creature died this turn": Compare(TimesThisTurn(dies(CREATURE)), ">=", 1)})
phrases("condition", {"you attacked this turn": Compare(TimesThisTurn(On("attack", player=YOU)), ">=", 1)})

phrases(
    "timing",
    {
        "as a sorcery": SorceryTiming(),
        "during your turn": During((), YOU),
        "during your upkeep": During(("upkeep",), YOU),
        "during the declare blockers step": During(("declare_blockers",)),
    },
)
rule("timing", "if <condition>", spanned=True)(in_passing)
