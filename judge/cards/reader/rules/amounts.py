"""Amounts: "the number of creatures you control", "its power", "for each Elf"."""

from __future__ import annotations

from judge.cards.model.amounts import THAT_MUCH, Count, CountersOn, Devotion, Stat, Sum, Times
from judge.cards.model.base import Amount, Filter
from judge.cards.model.filters import all_of
from judge.cards.model.refs import OTHER, Each
from judge.cards.reader.discourse import (
    in_passing,
)
from judge.cards.reader.grammar import phrases, rule, same
from judge.cards.reader.rules.references import located


def times(factor: Amount, amount: Amount) -> Amount:
    return 0 if factor == 0 else amount if factor == 1 else Times(factor, amount)


def _count(other: bool, filter: Filter) -> Amount | None:
    return Count(Each(all_of(OTHER, filter) if other else filter)) if located(filter) else None


rule("amount", "<bare_amount>", spanned=True)(in_passing)
rule("amount", "twice <amount>")(lambda amount: Times(2, amount))
rule("amount", "<number> plus <amount>")(lambda number, amount: Sum((number, amount)))
rule("amount", "<amount> plus <number>")(lambda amount, number: Sum((number, amount)))
rule("bare_amount", "the number of [?other] <plural>")(_count)
rule("bare_amount", "<its> <stat>")(lambda ref, stat: Stat(stat, ref))
rule("bare_amount", "<whose> life total")(lambda player: Stat("life", player))
rule("bare_amount", "the number of [<counter_kind>] counters on <one_object>")(CountersOn)
rule("bare_amount", "the greatest <stat> among <group>")(lambda stat, group: Stat(stat, group, "greatest"))
rule("bare_amount", "the total <stat> of <group>")(Stat)
rule("bare_amount", "your devotion to <color> [and <color>]")(
    lambda *colors: Devotion(tuple(filter(None, colors)))
)

rule("for_each", "for each <counted>", spanned=True)(in_passing)
rule("counted", "[?other] <singular>")(_count)
rule("counted", "[<counter_kind>] counter on <one_object>")(CountersOn)

same("quantity", "<count>")
phrases("quantity", {"that much": THAT_MUCH, "that many": THAT_MUCH})
