"""Static abilities: a lasting effect as a sentence of its own, with its condition and its zones."""

from __future__ import annotations

from judge.games.magic.model.abilities import BATTLEFIELD, EVERYWHERE, Keyword, Static
from judge.games.magic.model.amounts import Count
from judge.games.magic.model.base import Ability, Condition, Continuous, Filter, Ref, every, has, walk
from judge.games.magic.model.conditions import AllTrue, Compare, During, Fits, Untrue
from judge.games.magic.model.continuous import (
    CHOSEN,
    AllCreatureTypes,
    Cant,
    Change,
    Control,
    DamageSource,
    Gain,
    GainActivated,
    LeavesAttached,
    MayPlay,
    Modify,
    NoLegendRule,
    Replace,
)
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import (
    CREATURE,
    PERMANENT,
    SPELL,
    AllOf,
    In,
    Is,
    Not,
    Such,
    all_of,
    any_of,
)
from judge.games.magic.model.refs import HOST, ITSELF, THIS, YOU, YOURS, Chosen, Each, Remembered
from judge.games.magic.model.types import CARD_TYPES, SUPERTYPES
from judge.games.magic.model.word_lists import listed
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.lasting import WHO, Lasting, Traits, said_of, undoes
from judge.games.magic.oracle.phrases.nouns import has_zone, is_card
from judge.games.magic.oracle.phrases.sentences import with_x

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


OFF_BATTLEFIELD = tuple(zone for zone in EVERYWHERE if zone != "battlefield")
_CASTING = listed("keywords of casting")

same("static_effect", "<lastings>")
rule("static_effect", "<lastings> , where x is <amount>")(with_x)
rule("lasting", "you control <host>")(lambda host: (Modify(host, (Control(),)),))


def static_ability(effects: Lasting, condition: Condition | None = None) -> Static:
    if condition is None and all(map(_defines, effects)):
        return Static(effects, zones=EVERYWHERE)
    if all(isinstance(each, Cant) and each.on == On(Kind.COUNTER, ITSELF) for each in effects):
        return Static(effects, condition, ("stack",))
    if any(map(_is_for_casting, effects)):
        return Static(effects, condition, OFF_BATTLEFIELD)
    if any(isinstance(each, Replace) and _from_anywhere(each.on) for each in effects):
        return Static(effects, condition, EVERYWHERE)
    return Static(effects, condition, _zones_named(condition) or BATTLEFIELD)


def _defines(effect: Continuous) -> bool:
    """A card's word on its own colours or subtypes holds wherever it is (rule 604.3)."""
    if not isinstance(effect, Modify) or effect.what != THIS:
        return False
    words = [
        getattr(change, "colors", getattr(change, "words", (CHOSEN,)))
        for change in effect.changes
        if change != AllCreatureTypes()
    ]
    return all({CHOSEN, *CARD_TYPES, *SUPERTYPES}.isdisjoint(each) for each in words)


def _is_for_casting(effect: Continuous) -> bool:
    """An ability that gives its own card such a keyword counts as the card is cast (rule 601.3d)."""
    own = effect.changes if isinstance(effect, Modify) and effect.what == THIS else ()
    return any(getattr(getattr(change, "ability", None), "name", None) in _CASTING for change in own)


def _from_anywhere(on: On) -> bool:
    return (on.kind, on.subject, on.origin) == (Kind.MOVE, ITSELF, None) and on.destination != "battlefield"


def _zones_named(condition: Condition | None) -> tuple[str, ...]:
    """ "As long as this card is in your graveyard" says where the ability works (rule 113.6b)."""
    about_itself = [part.filter for part in walk(condition) if isinstance(part, Fits) and part.ref == THIS]
    about_itself += [part for part in walk(condition) if isinstance(part, AllOf) and ITSELF in part.filters]
    return tuple(dict.fromkeys(part.zone for part in every(tuple(about_itself), In)))


same("static_condition", "(as long as|if) <condition>")
rule("static_condition", "during your turn")(lambda: During((), YOU))
rule("static_condition", "during turns other than yours")(lambda: Untrue(During((), YOU)))
rule("static_condition", "during your turn , as long as <condition>")(
    lambda also: AllTrue((During((), YOU), also))
)
rule("static", "<static_effect>")(static_ability)
rule("static", "<static_condition> , <static_effect>")(
    lambda condition, effects: static_ability(effects, condition)
)
rule("static", "<static_effect> <static_condition>", cost=1)(static_ability)
rule("static", "<static_effect> unless <condition>", cost=1)(
    lambda effects, condition: static_ability(effects, Untrue(condition))
)


@rule("static", "<group> <traits> as long as <condition>")
def _group_as_long_as(group: Ref, traits: Traits, condition: Condition) -> Static | None:
    """With a pronoun, the condition is asked of each of them."""
    if not isinstance(group, Each) or not has(condition, Pronoun):
        return None
    effects = said_of(Each(all_of(group.filter, Such(condition))), traits)
    return Static(effects) if effects else None


@rule("static", "as long as you control exactly one creature , that creature <traits>")
def _your_only_creature(traits: Traits) -> Static:
    yours = Each(all_of(CREATURE, YOURS))
    return Static(said_of(yours, traits) or (), Compare(Count(yours), "=", 1))


rule("statics", "<static> .")(lambda ability: (ability,))
same("line", "<statics>")


@rule("statics", "<statics> <static> .")
def _another_sentence(earlier: tuple[Static, ...], ability: Static) -> tuple[Static, ...] | None:
    """A sentence after a condition could be under it too, unless it has its own."""
    if any(undoes(each.effects, ability.effects) for each in earlier):
        return None
    return None if earlier[-1].condition and not ability.condition else (*earlier, ability)


@rule("statics", "<statics> otherwise , <static_effect> .")
def _otherwise(earlier: tuple[Static, ...], effects: Lasting) -> tuple[Static, ...] | None:
    condition = earlier[-1].condition
    return (*earlier, static_ability(effects, Untrue(condition))) if condition else None


@PHRASES.checks.append
def _a_static_asks_nothing(ability: Ability, everything: Parts) -> bool:
    """It is worked out again and again, so only what a replacement does can choose or remember things."""
    if not isinstance(ability, Static):
        return True
    standing = tuple(each.on if isinstance(each, Replace) else each for each in ability.effects)
    standing = tuple(getattr(each, "on", each) if hasattr(each, "cost") else each for each in standing)
    uncosted = tuple(each.cards if isinstance(each, MayPlay) else each for each in standing)
    asks = has((uncosted, ability.condition), Chosen, DamageSource, Remembered)
    return not asks and set(_zones_named(ability.condition)) <= set(ability.zones)


@PHRASES.checks.append
def _a_static_knows_its_zone(ability: Ability, everything: Parts) -> bool:
    """ "As long as this isn't on the battlefield" names no zone to work from."""
    if not isinstance(ability, Static):
        return True
    denied = [part for part in walk(ability.condition) if isinstance(part, Untrue | Not)]
    return not any(
        isinstance(part, In) or part in (PERMANENT, SPELL)
        for each in walk(ability.condition)
        if denied and isinstance(each, Fits) and each.ref == THIS
        for part in walk(each)
    )


@PHRASES.checks.append
def _no_placeholder_is_left(ability: Ability, everything: Parts) -> bool:
    return WHO not in everything


phrases(
    "left_attached",
    {
        "this aura": ITSELF,
        "auras": Is("Aura"),
        "auras and equipment you control that are already attached to it": all_of(
            any_of("Aura", "Equipment"), YOURS
        ),
    },
)


@rule("statics", "<statics> this effect doesn't remove <left_attached> .")
def _leaves_attached(earlier: tuple[Static, ...], attachments: Filter) -> tuple[Static, ...] | None:
    match earlier:
        case (Static((Modify(what, changes) as effect,), None),) if what == HOST:
            given = [each.ability for each in changes if isinstance(each, Gain)]
            qualities = [
                each.quality for each in given if isinstance(each, Keyword) and each.name == "protection"
            ]
            if len(qualities) == 1 and qualities[0]:
                return (Static((effect, LeavesAttached(qualities[0], attachments))),)
    return None


PHRASES.terminal("legend_rule")(lambda token: True if token.word == '"legend rule"' else None)
rule("lasting", "the <legend_rule> doesn't apply [to <plural>]")(
    lambda _, which: (NoLegendRule(which or PERMANENT),)
)

# Abilities that reach cards off the battlefield, or take their abilities from such cards.
_ELSEWHERE = any_of(*map(In, OFF_BATTLEFIELD))


@rule("cards_elsewhere", "[all] <plural> that aren't on the battlefield")
def _cards_elsewhere(cards: Filter) -> Filter | None:
    return all_of(_ELSEWHERE, cards) if is_card(cards) and not has_zone(cards) else None


def _plainly(subject: Filter, traits: Traits) -> Lasting | None:
    """The engine does not look for abilities that were granted to a card in a hand, library or graveyard."""
    keywords = all(isinstance(each.ability, Keyword) for each in traits if isinstance(each, Gain))
    changes = all(isinstance(each, Change) for each in traits)
    return said_of(Each(subject), traits) if keywords and changes else None


rule("lasting", "<cards_elsewhere> <traits>", cost=1)(_plainly)
rule("lasting", "all cards that aren't on the battlefield , spells , and permanents <traits>")(
    lambda traits: _plainly(all_of(any_of(*map(In, EVERYWHERE)), Not(Is("ability"))), traits)
)


@rule("statics", "<statics> the same is true for <plural> and <cards_elsewhere> .")
def _same_for_cards_elsewhere(
    earlier: tuple[Static, ...], spells: Filter, cards: Filter
) -> tuple[Static, ...] | None:
    match earlier:
        case (Static((Modify(Each(), changes) as first,), None),):
            # A card on the stack goes by who controls it.
            more = _plainly(spells, changes), _plainly(all_of(cards, Not(SPELL)), changes)
            return (Static((first, *more[0], *more[1])),) if more[0] and more[1] else None
    return None


@rule("trait", "(has|have) all activated abilities of (<group>|<exiled_cards>)")
def _has_activated_abilities_of(cards: Ref) -> Traits | None:
    """Those of permanents would depend on the order of other effects, in ways that the layers do not try."""
    return (GainActivated(cards),) if not isinstance(cards, Each) or is_card(cards.filter) else None
