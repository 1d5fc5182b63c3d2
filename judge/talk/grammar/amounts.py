"""Amounts of life, damage, mana and counters, given or asked for."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.talk.grammar.base import rule, same
from judge.talk.phrases import Amount, Mention

PLENTY = 12
"""What "plenty of" is taken for."""

rule("measure", "<unit>")(Amount)
rule("measure", "<color> <unit>")(lambda color, unit: Amount(unit, kind=color) if unit == "mana" else None)
rule("measure", "counter")(lambda: Amount("counters"))
same("sort", "<boost>", "<counter_kind>", "<keyword>")
rule("measure", "<sort> counter", "counter [prep:of] <sort>")(lambda kind: Amount("counters", kind=kind))


@rule("measure", "(<how>|<quality>) <measure>")
def extra(word: str, measure: Amount) -> Amount | None:
    return replace(measure, kind=measure.kind or word) if word in ("extra", "plain", "other") else None


rule("amount", "[roughly] <number>", cost=1)(lambda number: Amount(number=number))
rule("amount", "<signed>", cost=5)(lambda number: Amount(number=number))
rule("amount", "<det> <quality> <number> <measure>", cost=1)(
    lambda _, quality, number, measure: replace(measure, number=number) if quality == "plain" else None
)
rule("amount", "<symbols>")(lambda number: Amount("mana", number))
rule("amount", "<measure>", cost=1)(lambda measure: measure)


@rule("amount", "[roughly] <number> <color>", cost=1)
def colored_mana(number: int, color: str) -> Amount:
    return Amount("mana", number, kind=color)


@rule("amount", "<det> <color> available", cost=1)
def one_mana(det: str, color: str) -> Amount | None:
    return Amount("mana", 1, kind=color, spare=True) if det == "a" else None


@rule("amount", "[roughly] (<number>|<signed>) [prep:of] <measure>")
def counted(number: int, measure: Amount) -> Amount:
    return replace(measure, number=number)


@rule("amount", "[<det>] <how> <number> [<measure>]", "[<det>] <number> [<measure>] <how>")
def further(_: str | None, *said: Any) -> Amount | None:
    """ "The extra 2", "3 more damage"."""
    word, number, measure = said if isinstance(said[0], str) else (said[2], *said[:2])
    measure = measure or Amount()
    return replace(measure, number=number, kind=measure.kind or "extra") if word == "extra" else None


@rule("amount", "[<det>] <measure> [prep:of] <number>", cost=1)
def rated(_: str | None, measure: Amount, number: int) -> Amount | None:
    """ "Mana value 3", "une force de 4"."""
    return (
        replace(measure, number=number)
        if measure.unit in ("power", "toughness", "mana_value", "life")
        else None
    )


@rule("amount", "<det> <measure>")
def determined(det: str, measure: Amount) -> Amount:
    if det in ("a", "another") and measure.unit in ("cards", "counters", "times"):
        return replace(measure, number=1, vague=True)
    return replace(measure, number={"no": 0, "many": PLENTY}.get(det))


@rule("amount", "<det> <number> [<measure>]", "<owner> <number>", cost=1)
def as_expected(said: str | Mention, number: int, measure: Amount | None = None) -> Amount | None:
    """ "Another 2 life", "my 3"."""
    return (
        replace(measure or Amount(), number=number)
        if said == "another" or isinstance(said, Mention)
        else None
    )


@rule("amount", "above <number> [<unit>]")
def more_than(number: int, unit: str | None) -> Amount | None:
    return Amount("life", number + 1, vague=True) if unit in (None, "life") else None


@rule("amount", "<owner> [<number>] <measure>", "<thing> possessive [<number>] <measure>")
def owned(owner: Mention, number: int | None, measure: Amount) -> Amount:
    return replace(measure, owner=owner, number=number)


@rule("amount", "<det> <measure> prep:of <thing>")
def belonging(det: str, measure: Amount, owner: Mention) -> Amount | None:
    return replace(measure, owner=owner) if det == "the" else None


@rule("amount", "<wh> <measure>")
def asked(wh: str, measure: Amount) -> Amount | None:
    return replace(measure, asked=True) if wh in ("how_many", "what", "which") else None


@rule("amount", "<wh> [prep:of] <det> [<quality>] <measure>")
def how_much_of_it(wh: str, det: str, _: str | None, measure: Amount) -> Amount | None:
    return replace(measure, asked=True) if (wh, det, measure.unit) == ("how_many", "the", "damage") else None


@rule("amount", "<wh>")
def how_much(wh: str) -> Amount | None:
    return Amount(asked=True) if wh == "how_many" else None


@rule("amount", "<wh> <color> [<unit>]")
def how_much_of_a_color(wh: str, color: str, _: str | None) -> Amount | None:
    return Amount("mana", asked=True, kind=color) if wh == "how_many" else None


same("amount", "prep:of <measure>", cost=3)


@rule("amount", "<amount> available")
def spare(amount: Amount) -> Amount | None:
    return None if amount.spare else replace(amount, spare=True)


@rule("amount", "<wh> <verb> [<det>] [<filler>] [<how>] <measure> [relative]", cost=1)
def what_is(
    wh: str, verb: Any, _: str | None, __: str | None, how: str | None, measure: Amount
) -> Amount | None:
    """ "What is the total mana", before "I pay"."""
    fits = (
        wh == "what"
        and verb.concept == "be"
        and how in (None, "most", "least")
        and measure.unit in ("mana", "damage", "life")
    )
    return replace(measure, asked=True, kind=how or "") if fits else None


@rule("amount", "<wh> <verb> <how> [relative]", cost=1)
def what_is_the_most(wh: str, verb: Any, how: str) -> Amount | None:
    return (
        Amount(asked=True, kind=how)
        if (wh, verb.concept) == ("what", "be") and how in ("most", "least")
        else None
    )
