"""Descriptions: "nonblack creature you control with flying", "land cards in your graveyard"."""

from __future__ import annotations

from typing import NamedTuple

from judge.cards.model.base import Filter, walk
from judge.cards.model.filters import (
    PERMANENT,
    SPELL,
    AttachedTo,
    ControlledBy,
    Has,
    HasCounter,
    In,
    Is,
    Not,
    OfChosen,
    OwnedBy,
    Targeting,
    With,
    all_of,
    any_of,
)
from judge.cards.model.refs import OPPONENTS, OTHER, YOU, YOURS
from judge.cards.reader.discourse import (
    in_passing,
)
from judge.cards.reader.grammar import Noted, Span, phrases, rule, same, series


class Noun(NamedTuple):
    filter: Filter
    plural: bool = False

    def narrowed(self, *more: Filter) -> Noun:
        return Noun(all_of(self.filter, *more), self.plural)


def is_card(filter: Filter) -> bool:
    return Is("card") in walk(filter)


def has_zone(filter: Filter) -> bool:
    return any(isinstance(part, In) for part in walk(filter))


_STATUSES = (
    "tapped", "untapped", "attacking", "blocking", "blocked", "unblocked", "face-down", "colorless",
    "monocolored", "multicolored", "historic",
)  # fmt: skip
phrases("adjective", {word: Is(word) for word in _STATUSES})
rule("adjective", "<color>", "<supertype>")(Is)
same("adjective", "<negated>")
series("adjective_options", "adjective", "(or|and/or)")
rule("adjectives", "<adjective_options>")(lambda options: any_of(*options))
same("adjectives", "<adjective>")
rule("adjectives", "<adjectives> [,] <adjective>")(all_of)

# The words of the type line, then the noun that they qualify, if there is one: "Goblin creature card".
rule("type", "<card_type>", "<subtype>")(Is)
same("types", "<type>")
rule("types", "<types> <type>")(all_of)
series("type_options", "qualified_types", "(or|and/or)")
series("type_list", "qualified_types", "and")
same("qualified_types", "<types>")
phrases("class", {word: Noun(Is(word)) for word in ("card", "spell", "permanent", "token")})
phrases("class", {f"{word}s": Noun(Is(word), True) for word in ("card", "spell", "permanent", "token")})
phrases(
    "class",
    {
        "permanent card": Noun(all_of(PERMANENT, "card")),
        "permanent cards": Noun(all_of(PERMANENT, "card"), True),
    },
)
phrases(
    "class",
    {
        "permanent spell": Noun(all_of(PERMANENT, SPELL)),
        "permanent spells": Noun(all_of(PERMANENT, SPELL), True),
    },
)

same("head", "<class>")
rule("head", "<types>")(Noun)
rule("head", "<types> <class>")(lambda types, noun: Noun(all_of(types, noun.filter), noun.plural))
rule("head", "<type_options> <class>")(
    lambda options, noun: Noun(all_of(any_of(*options), noun.filter), noun.plural)
)


@rule("head", "<type_list> <class>")
def _(options: tuple[Filter, ...], noun: Noun) -> Noun | None:
    """ "Instant and sorcery spells" are those of either type."""
    return Noun(all_of(any_of(*options), noun.filter), True) if noun.plural else None


@rule("head", "[<types>] (<card_types>|<subtypes>)")
def _(types: Filter | None, last: str) -> Noun:
    return Noun(all_of(types, last) if types else Is(last), True)


same("bare_noun", "<head>")
rule("bare_noun", "<adjectives> <head>")(
    lambda adjectives, noun: Noun(all_of(adjectives, noun.filter), noun.plural)
)
series("head_options", "head", "(or|and/or)")
series("head_list", "head", "and")
series("bare_options", "bare_noun", "(or|and/or)")


def _union(nouns: tuple[Noun, ...]) -> Noun | None:
    """ "Artifact or creature card" is not "artifact, or creature card"."""
    if len({(noun.plural, is_card(noun.filter), SPELL in walk(noun.filter)) for noun in nouns}) > 1:
        return None
    return Noun(any_of(*(noun.filter for noun in nouns)), nouns[0].plural)


@rule("noun", "[<adjectives>] <head_options>")
def _(adjectives: Filter | None, options: tuple[Noun, ...]) -> Noun | None:
    union = _union(options)
    return Noun(all_of(adjectives, union.filter), union.plural) if union and adjectives else union


@rule("noun", "<head_list>")
def _(options: tuple[Noun, ...]) -> Noun | None:
    return _union(options) if options[0].plural else None


rule("noun", "<bare_options>", cost=1)(_union)
same("noun", "<bare_noun>")
phrases(
    "noun",
    {
        "spell or permanent": Noun(any_of(SPELL, PERMANENT)),
        "spell or ability": Noun(any_of(SPELL, "ability")),
    },
)
phrases("noun", {f"{kind} ability": Noun(all_of("ability", kind)) for kind in ("activated", "triggered")})
phrases("noun", {"activated or triggered ability": Noun(Is("ability"))})


@rule("noun", "<noun> <qualifier>", spanned=True)
def _(span: Span, noun: Noun, qualifier: Filter) -> Noted | None:
    if has_zone(qualifier) and (has_zone(noun.filter) or not is_card(noun.filter)):
        return None
    return in_passing(span, noun.narrowed(qualifier))


rule("qualifier", "<player> control[s]")(ControlledBy)
rule("qualifier", "<player> own[s]")(OwnedBy)
rule("qualifier", "you don't control")(lambda: Not(YOURS))
rule("qualifier", "you don't own")(lambda: Not(OwnedBy(YOU)))
rule("qualifier", "other than <self>")(lambda _: OTHER)
rule("qualifier", "(in|from) <zone>")(lambda zone: zone)
rule("qualifier", "with <keyword_name>")(Has)
rule("qualifier", "without <keyword_name>")(lambda name: Not(Has(name)))
rule("qualifier", "with <stat> <comparison>")(lambda stat, comparison: With(stat, *comparison))
rule("qualifier", "with (a|one or more) [<counter_kind>] counter[s] on (it|them)")(HasCounter)
rule("qualifier", "that target[s] <described>")(Targeting)
rule("qualifier", "attached to <described>")(AttachedTo)
phrases("qualifier", {"with no abilities": Is("without abilities"), "on the battlefield": PERMANENT})
phrases(
    "qualifier", {"of the chosen type": OfChosen("creature type"), "of the chosen color": OfChosen("color")}
)

rule("comparison", "<count>")(lambda count: ("=", count))
rule("comparison", "<count> or (less|fewer)")(lambda count: ("<=", count))
rule("comparison", "<count> or (greater|more)")(lambda count: (">=", count))
rule("comparison", "<comparer> <amount>")(lambda comparer, amount: (comparer, amount))
phrases(
    "comparer",
    {
        "less than": "<",
        "less than or equal to": "<=",
        "equal to": "=",
        "greater than": ">",
        "greater than or equal to": ">=",
    },
)

phrases(
    "zone_name",
    {"hand[s]": "hand", "graveyard[s]": "graveyard", "library": "library", "libraries": "library"},
)
rule("zone", "<whose> <zone_name>")(lambda owner, zone: all_of(In(zone), OwnedBy(owner)))
rule("zone", "an opponent 's <zone_name>")(lambda zone: all_of(In(zone), OwnedBy(OPPONENTS)))
phrases("zone", {"a graveyard": In("graveyard"), "[all] graveyards": In("graveyard"), "exile": In("exile")})

rule("singular", "<noun>")(lambda noun: None if noun.plural else noun.filter)
rule("plural", "<noun>")(lambda noun: noun.filter if noun.plural else None)
rule("either_number", "<noun>")(lambda noun: noun.filter)
