"""The pieces of a clause."""

from __future__ import annotations

from functools import partial
from typing import Any

from msgspec.structs import replace

from judge.talk.grammar.base import rule
from judge.talk.phrases import IT, Amount, Mention, Phrase, Verb, When

PREPOSITIONS = "on at to with without for from by into in of as under despite instead between"
_AS_THEY_ARE = {
    "things": "thing", "amount": "amount", "verb": "verb", "aux": "aux", "where": "place", "time": "when",
    "quirks": "traits", "wh": "wh", "state": "state", "query": "query", "format": "format",
    "being_right": "state", "idiom": "idiom", "alternatives": "thing",
}  # fmt: skip

for _symbol, _role in _AS_THEY_ARE.items():
    rule("phrase", f"<{_symbol}>")(partial(Phrase, _role))
for _label in ("not", "there", "asking"):
    rule("phrase", _label)(partial(Phrase, _label))
rule("phrase", "<filler>", cost=1)(partial(Phrase, "filler"))
rule("phrase", "<particle>", cost=2)(partial(Phrase, "particle"))
rule("phrase", "[<det>] <color>", cost=1)(lambda _, color: Phrase("traits", (("color", color),)))
rule("phrase", "<thereon>")(lambda prep: Phrase("prep", (prep, IT)))
rule("phrase", "[<det>] <boost>", cost=1)(lambda _, boost: Phrase("traits", (("boost", boost),)))
rule("phrase", "[<det>] <zone>", cost=4)(lambda _, zone: Phrase("zone", (zone, None)))
rule("phrase", "<owner> <zone>", cost=2)(lambda whose, zone: Phrase("zone", (zone, whose)))


def _preposition(prep: str) -> None:
    rule("phrase", f"prep:{prep} [<filler>] (<things>|<amount>)")(
        lambda _, value: Phrase("prep", (prep, value))
    )


@rule("phrase", "(<time>|<format>) comma")
def opening(value: When | str) -> Phrase:
    """A comma after the words that a clause opens with does not end it."""
    return Phrase("opening", Phrase("when" if isinstance(value, When) else "format", value))


@rule(
    "phrase",
    "(prep:with|prep:despite|prep:from|prep:by|prep:to|prep:at|prep:because) [<whose>] <quirks>",
    cost=2,
)
def in_view_of(_: str | None, traits: Any) -> Phrase | None:
    """ "Even with hexproof", "from the lifelink"."""
    return Phrase("keywords", tuple(value for key, value in traits if key == "keyword" or value == "sick"))


rule("phrase", "<whose> <keyword>", cost=1)(lambda _, keyword: Phrase("traits", (("keyword", keyword),)))
rule("phrase", "prep:for <color> [<unit>]")(lambda color, _: Phrase("how", ("for_mana", color)))
rule("phrase", "prep:for <keyword>", cost=2)(lambda keyword: Phrase("how", ("mode", keyword)))
rule("phrase", "[prep:for|prep:on] [<det>|<whose>] <ordinal> attempt", "[prep:for|prep:on] attempt <number>")(
    lambda *said: Phrase("how", ("nth", int(said[-1])))
)
rule("phrase", "comma tag")(lambda: Phrase("filler", "tag"))
rule("phrase", "comma <filler> comma", cost=1)(partial(Phrase, "filler"))
rule("phrase", "likewise")(lambda: Phrase("filler", "too"))
rule("phrase", "<condition>")(partial(Phrase, "condition"))
rule("phrase", "prep:with <condition> [prep:on]")(partial(Phrase, "meets"))
rule("phrase", "prep:without <condition>", cost=1)(lambda _: Phrase("filler", "reason"))
rule("phrase", "[prep:on|prep:at|prep:in|prep:for|prep:of|prep:with] [<det>|<whose>] idle [idle]", cost=5)(
    lambda _: Phrase("filler", "idle")
)


rule("phrase", "prep:with <things> comma")(lambda things: Phrase("opening", Phrase("prep", ("with", things))))


for _prep in PREPOSITIONS.split():
    _preposition(_prep)
for _prep in ("on", "at", "to", "with", "for", "in", "as"):
    rule("phrase", f"prep:{_prep}", cost=4)(partial(Phrase, "stranded", _prep))


def how(key: str, value: Any = True) -> Phrase:
    return Phrase("how", (key, value))


@rule("phrase", "<how>")
def manner(word: str) -> Phrase:
    times = {"once": 1, "twice": 2, "thrice": 3}
    if word in times:
        return how("times", times[word])
    return how("way", word.removeprefix("way:")) if word.startswith("way:") else how(word)


@rule("phrase", "(prep:with|prep:for|prep:by|prep:in|prep:as) [<det>|<whose>] <way>")
def way(_: str | None, name: str) -> Phrase:
    return how("kicker") if name == "kicker" else how("way", name)


rule("phrase", "prep:for (<det>|<whose>) <way> <unit>")(lambda det, name, _: way(det, name))


@rule("phrase", "[<det>|<whose>] <way>", cost=2)
def way_as_thing(_: str | None, name: str) -> Phrase:
    return Phrase("traits", (("keyword", name),))


@rule("phrase", "[prep:with|prep:for|prep:at|prep:on] x [equals|prep:of|prep:for|prep:at|prep:to] <number>")
def x(number: int) -> Phrase:
    return how("x", number)


@rule("phrase", "[prep:with|prep:for] x <verb> <number>")
def x_is(verb: Verb, number: int) -> Phrase | None:
    return how("x", number) if verb.concept == "be" else None


@rule("phrase", "[prep:with|prep:in] [<det>] mode <number> [and <number>]")
def modes(_: str | None, first: int, second: int | None) -> Phrase:
    return how("modes", (first,) if second is None else (first, second))


@rule("phrase", "[prep:with|prep:for|prep:on] [<det>] (<verb>|<keyword>|<unit>|<noun>) mode")
def mode_by_effect(_: str | None, word: Verb | str | tuple[str, bool]) -> Phrase:
    return how("mode", word.concept if isinstance(word, Verb) else word if isinstance(word, str) else word[0])


@rule("phrase", "[prep:with|prep:for] <det> <quality> mode")
def mode_by_place(_: str, place: str) -> Phrase | None:
    places = ("first", "second", "third")
    return how("modes", (places.index(place) + 1,)) if place in places else None


@rule(
    "phrase",
    "<where> or <where>",
    "<where> or [<det>|<whose>] <zone>",
    "[<whose>] <zone> [comma <zone>] [comma] or [<det>|<whose>] <zone>",
)
def either_place(*_: Any) -> Phrase:
    return Phrase("wh", "where")


@rule("phrase", "<amount> or <amount>", "<size> or [<det>] <size>")
def either_value(*said: Any) -> Phrase:
    """ "4 or 2" offers answers, and asks for the value."""
    first = said[0]
    return Phrase(
        "offered",
        replace(first, unit=first.unit or said[1].unit, number=None, asked=True)
        if isinstance(first, Amount)
        else Amount("size", asked=True),
    )


rule("phrase", "[prep:with|prep:in|prep:to] [<det>] <number> seats", "seating <number>")(
    lambda *said: Phrase("seats", said[-1])
)
rule("phrase", "<number> rivals")(lambda number: Phrase("seats", number + 1))
rule("phrase", "(prep:in|prep:at|prep:of|prep:on) [<det>] <format>")(lambda _, name: Phrase("format", name))


rule("phrase", "prep:on [<det>] deck [deck|<color>] [<color>]", cost=1)(lambda *_: Phrase("filler", "idle"))
rule("phrase", "prep:because [<det>|<whose>] (<unit>|<payoff>|idle)")(lambda *_: Phrase("filler", "reason"))
rule("phrase", "prep:because <things>")(lambda things: Phrase("prep", ("despite", things)))
rule(
    "phrase",
    "[prep:in|prep:at|prep:of] [<det>|<whose>] [idle] <format> chatter",
    "[prep:in] [<det>] chatter prep:of <format>",
)(lambda _, name: Phrase("format", name))


@rule("phrase", "<things> comma <pronoun>")
def set_off(things: Mention, pronoun: str) -> Phrase | None:
    """ "Mon Ange, il peut bloquer ?"."""
    fits = pronoun == "that" or (pronoun in ("he:x", "he:p") and not things.is_spell)
    return (
        Phrase("opening", Phrase("set_off", things))
        if fits and (things.card or (things.kind == "described" and not things.is_spell))
        else None
    )


rule("phrase", "cleft <things> relative")(lambda things: Phrase("thing", things))
rule("phrase", "cleft <wh> relative")(lambda wh: Phrase("wh", wh))
rule("phrase", "[prep:on|prep:during|since] turn <number>", cost=2)(lambda _: Phrase("filler", "idle"))
rule("phrase", "[prep:in|prep:at|prep:of] numbered <number>", cost=1)(lambda _: Phrase("filler", "idle"))


@rule("phrase", "prep:with <player> (prep:at|prep:on) <amount>")
def standing_at(player: Mention, amount: Amount) -> Phrase | None:
    """ "With me at 11"."""
    return Phrase("prep", ("with", replace(amount, unit=amount.unit or "life", owner=player)))
