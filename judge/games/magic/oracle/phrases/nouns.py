"""Descriptions: "nonblack creature you control with flying", "land cards in your graveyard"."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.model.base import Amount, Filter, Ref, walk
from judge.games.magic.model.filters import (
    CREATURE,
    LAND,
    PERMANENT,
    PLAYER,
    SPELL,
    AllOf,
    Among,
    AnyOf,
    Has,
    In,
    Is,
    Not,
    OwnedBy,
    With,
    all_of,
    any_of,
    conjuncts,
)
from judge.games.magic.model.refs import OPPONENTS, YOU, Each
from judge.games.magic.oracle.discourse import Noun, in_passing
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases, series = PHRASES.rule, PHRASES.same, PHRASES.phrases, PHRASES.series


def own_parts(filter: Filter) -> Iterator[Filter]:
    """What is said of the thing itself, and not of others that the description mentions."""
    if isinstance(filter, AllOf | AnyOf):
        for part in filter.filters:
            yield from own_parts(part)
    else:
        yield filter


def is_card(filter: Filter) -> bool:
    return Is("card") in own_parts(filter)


def has_zone(filter: Filter) -> bool:
    return any(isinstance(part, In) for part in own_parts(filter))


_STATUSES = (
    "tapped", "untapped", "attacking", "blocking", "blocked", "unblocked", "face-down", "colorless",
    "monocolored", "multicolored", "historic", "modified", "kicked", "face-up",
)  # fmt: skip
phrases("adjective", {word: Is(word) for word in _STATUSES})
phrases("worn", {word: Is(word) for word in ("enchanted", "equipped")})
same("adjective", "<worn>", cost=1)  # "Enchanted Plains" is first of all what this Aura is on.
rule("adjective", "<color>", "<supertype>")(Is)
same("adjective", "<negated>")
series("adjective_options", "adjective", "(or|and/or)")
rule("adjectives", "<adjective_options>")(lambda options: any_of(*options))
same("adjectives", "<adjective>")
rule("adjectives", "<adjectives> [,] <adjective>")(all_of)

# The words of the type line, then the noun that they qualify, if there is one: "Goblin creature card".
rule("type", "<card_type>", "<subtype>")(Is)
phrases("type", {"outlaw": Is("outlaw"), "urza 's": Is("Urza's")})
phrases("head", {"outlaws": Noun(Is("outlaw"), True)})
same("types", "<type>")
rule("types", "<types> <type>")(all_of)
series("type_options", "qualified_types", "(or|and/or)")
series("type_list", "qualified_types", "and")
same("qualified_types", "<types>")
_CLASSES = {word: Is(word) for word in ("card", "spell", "permanent", "token")} | {
    f"permanent {word}": all_of(PERMANENT, word) for word in ("card", "spell")
}
phrases("class", {words: Noun(kind) for words, kind in _CLASSES.items()})
phrases("class", {f"{words}s": Noun(kind, True) for words, kind in _CLASSES.items()})
same("head", "<class>")
rule("head", "<types>")(Noun)
rule("head", "<types> <class>")(lambda types, noun: Noun(all_of(types, noun.filter), noun.plural))
rule("head", "<type_options> <class>")(
    lambda options, noun: Noun(all_of(any_of(*options), noun.filter), noun.plural)
)


@rule("head", "<type_list> <class>")
def _types_and_class(options: tuple[Filter, ...], noun: Noun) -> Noun | None:
    """ "Instant and sorcery spells" are those of either type."""
    return Noun(all_of(any_of(*options), noun.filter), True) if noun.plural else None


@rule("head", "[<types>] (<card_types>|<subtypes>)")
def _types_and_subtypes(types: Filter | None, last: str) -> Noun:
    return Noun(all_of(types, last) if types else Is(last), True)


@rule("head", "(<adjective> (or|and/or) <type>|<type> (or|and/or) <adjective>) <class>", cost=2)
def _adjective_or_type(first: Filter, second: Filter, noun: Noun) -> Noun | None:
    """ "Legendary or Rat card". In "artifact or tapped permanent" the two are separate nouns."""
    return Noun(all_of(any_of(first, second), noun.filter), noun.plural) if noun.filter != PERMANENT else None


rule("head", "<adjective> or <type> creature", cost=2)(lambda *kinds: Noun(all_of(any_of(*kinds), CREATURE)))


same("bare_noun", "<head>")


@rule("bare_noun", "<adjectives> <head>")
def _with_adjectives(adjectives: Filter, noun: Noun) -> Noun:
    """In "basic land or Gate card" only the land is basic; in "basic Forest or Island card" both are."""
    first, *rest = conjuncts(noun.filter)
    owner = _SAID_OF.get(adjectives)
    if owner and isinstance(first, AnyOf) and owner in walk(first.filters[0]):
        options = any_of(all_of(adjectives, first.filters[0]), *first.filters[1:])
        return Noun(all_of(options, *rest), noun.plural)
    return Noun(all_of(adjectives, noun.filter), noun.plural)


_SAID_OF: dict[Filter, Filter] = {
    Is("Basic"): LAND,
    Not(Is("Basic")): LAND,
    Is("attacking"): CREATURE,
    Is("blocking"): CREATURE,
}
series("head_options", "head", "(or|and/or)")
series("head_list", "head", "and")
series("bare_options", "bare_noun", "(or|and/or)")


def _union(nouns: tuple[Noun, ...]) -> Noun | None:
    """ "Artifact or creature card" is not "artifact, or creature card"."""
    if len({(noun.plural, is_card(noun.filter), SPELL in walk(noun.filter)) for noun in nouns}) > 1:
        return None
    return Noun(any_of(*(noun.filter for noun in nouns)), nouns[0].plural)


@rule("noun", "[<adjectives>] <head_options>")
def _either_head(adjectives: Filter | None, options: tuple[Noun, ...]) -> Noun | None:
    union = _union(options)
    if not union or not adjectives:
        return union
    return None if _repeats_its_head(options) else _with_adjectives(adjectives, union)


def _repeats_its_head(options: tuple[Noun, ...]) -> bool:
    """In "tapped creature or artifact creature", the adjective stops at the first "creature"."""
    return any(options[0].filter in own_parts(later.filter) for later in options[1:])


@rule("noun", "legendary <head_list>")
def _legendary_list(options: tuple[Noun, ...]) -> Noun | None:
    union = _union(options) if options[0].plural and not _repeats_its_head(options) else None
    return union and _with_adjectives(Is("Legendary"), union)


@rule("noun", "<head_list>")
@rule("noun", "<bare_list>", cost=1)
def _list_of_heads(options: tuple[Noun, ...]) -> Noun | None:
    return _union(options) if options[0].plural else None


rule("head_union", "<head_options>", "<head_list>")(_union)
rule("noun", "<bare_options>", cost=1)(_union)
series("bare_list", "bare_noun", "and")


@rule("noun", "spell or <noun>")
def _spell_or_noun(permanent: Noun) -> Noun | None:
    """The qualifiers of "spell or creature an opponent controls" are about both."""
    parts = conjuncts(permanent.filter)
    if permanent.plural or not {PERMANENT, CREATURE} & set(parts) or {SPELL, Is("card")} & set(parts):
        return None
    plain = all(isinstance(part.filter if isinstance(part, Not) else part, Is) for part in parts)
    return Noun(any_of(SPELL, permanent.filter)) if plain else None


same("noun", "<bare_noun>")
phrases(
    "noun",
    {
        "spell , activated ability , or triggered ability": Noun(any_of(SPELL, "ability")),
        "spell or ability": Noun(any_of(SPELL, "ability")),
        "activated or triggered ability": Noun(Is("ability")),
    },
)


def _ends_in_a_noun(filter: Filter) -> bool:
    """Whether a further qualifier could belong to a noun within the last one."""
    last = filter.filters[-1] if isinstance(filter, AllOf) else filter
    inner = (getattr(part, name, None) for part in walk(last) for name in ("target", "host"))
    return any(each is not None and not isinstance(each, Among) for each in inner) or any(
        isinstance(part, Each) and PLAYER not in walk(part) and part != OPPONENTS for part in walk(last)
    )


def _qualified(span: Span, noun: Noun, qualifier: Filter) -> Noted | None:
    if has_zone(qualifier) and (has_zone(noun.filter) or not is_card(noun.filter)):
        return None
    options = noun.filter.filters if isinstance(noun.filter, AnyOf) else ()
    if options[-1:] == (CREATURE,) and _only_for_creatures(qualifier) and Is("Vehicle") not in options:
        return in_passing(span, Noun(any_of(*options[:-1], all_of(CREATURE, qualifier)), noun.plural))
    return in_passing(span, noun.narrowed(qualifier))


def _only_for_creatures(qualifier: Filter) -> bool:
    """In "artifact or creature with flying", the artifact need not fly."""
    part = qualifier.filter if isinstance(qualifier, Not) else qualifier
    return isinstance(part, Has) or (isinstance(part, With) and part.stat != "mana value")


# A qualifier goes with the nearest noun that can take it.
rule("noun", "<noun> <qualifier>", spanned=True)(
    lambda span, noun, more: None if _ends_in_a_noun(noun.filter) else _qualified(span, noun, more)
)
rule("noun", "<noun> <qualifier>", spanned=True, cost=1)(
    lambda span, noun, more: _qualified(span, noun, more) if _ends_in_a_noun(noun.filter) else None
)

rule("comparison", "[exactly] <count>")(lambda count: ("=", count))
rule("comparison", "<count> or (less|fewer|lower)")(lambda count: ("<=", count))
rule("comparison", "<count> or (greater|more|higher)")(lambda count: (">=", count))
rule("comparison", "<comparer> (<amount>|<count>)")(lambda comparer, amount: (comparer, amount))
phrases(
    "comparer",
    {
        "less than": "<",
        "(less than or equal to|equal to or less than)": "<=",
        "equal to": "=",
        "greater than": ">",
        "(greater than or equal to|equal to or greater than)": ">=",
    },
)

phrases(
    "zone_name",
    {"hand[s]": "hand", "graveyard[s]": "graveyard", "library": "library", "libraries": "library"},
)
rule("zone", "<whose> <zone_name>")(lambda owner, zone: all_of(In(zone), OwnedBy(owner)))
rule("zone", "an opponent 's <zone_name>")(lambda zone: all_of(In(zone), OwnedBy(OPPONENTS)))
phrases("zone", {"(a graveyard|each graveyard|[all] graveyards)": In("graveyard"), "exile": In("exile")})
phrases("zone", {"all players 's hands": In("hand"), "a player 's graveyard": In("graveyard")})
phrases("zone", {"exile and in your graveyard": any_of(In("exile"), all_of(In("graveyard"), OwnedBy(YOU)))})


rule("singular", "<noun>")(lambda noun: None if noun.plural else noun.filter)
rule("plural", "<noun>")(lambda noun: noun.filter if noun.plural else None)
rule("either_number", "<noun>")(lambda noun: noun.filter)


@rule("each_of_kinds", "<type_list> [<class>]")
def _each_of_the_kinds(options: tuple[Filter, ...], noun: Noun | None) -> Noun | None:
    """After "each": "instant and sorcery card", "Aura and Equipment"."""
    if noun is None:
        return Noun(any_of(*options))
    return None if noun.plural else Noun(all_of(any_of(*options), noun.filter))


rule("each_of_kinds", "<each_of_kinds> <qualifier>", spanned=True)(_qualified)
same("after_each", "<singular>")
rule("after_each", "<each_of_kinds>")(lambda noun: noun.filter)


@rule("zone", "<whose> <zone_name> (or|and/or) [your] <zone_name>")
def _either_zone(owner: Ref, first: str, second: str) -> Filter | None:
    """A library is searched, not picked from."""
    return None if "library" in (first, second) else all_of(any_of(In(first), In(second)), OwnedBy(owner))


@rule("bare_noun", "<size> <head>", cost=1)
def _noun_of_a_size(size: tuple[Amount, Amount], noun: Noun) -> Noun | None:
    power, toughness = size
    fixed = isinstance(power, int) and isinstance(toughness, int) and noun.filter == CREATURE
    return noun.narrowed(With("power", "=", power), With("toughness", "=", toughness)) if fixed else None


@rule("bare_noun", "[<adjective>] exiled <head>", cost=1)
def _exiled_noun(adjective: Filter | None, noun: Noun) -> Noun | None:
    exiled = noun.narrowed(In("exile"), *filter(None, [adjective]))
    return exiled if is_card(noun.filter) and not noun.plural else None


phrases(
    "stacked_ability", {f"{kind} ability": all_of("ability", kind) for kind in ("activated", "triggered")}
)
rule("noun", "<stacked_ability>")(Noun)

rule("noun", "<stacked_ability> or <adjective> spell")(
    lambda ability, kind: Noun(any_of(ability, all_of(kind, SPELL)))
)
