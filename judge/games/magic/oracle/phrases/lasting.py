"""Lasting effects: what is said of a subject ("gets +1/+1", "has flying"), and for how long.

| symbol | value |
| --- | --- |
| `trait` | changes, and continuous effects in which `WHO` marks the subject |
| `new_trait` | a trait said as something that happens ("gains", "becomes"), which needs no duration |
| `timed_trait` | a trait and the `Lasts` that its own words give: "attacks this turn if able" |
| `lasting` | continuous effects: a static ability as they stand, or an instruction with a duration |
| `duration`, `lasts` | a `Duration`; a `Lasts`, which can also be "for as long as" |
"""

from __future__ import annotations

from typing import Literal, NamedTuple

from msgspec.structs import replace

from judge.colors import COLORS
from judge.games.magic.model.abilities import BATTLEFIELD, EVERYWHERE, Keyword
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import (
    Ability,
    Amount,
    Condition,
    Continuous,
    Effect,
    Filter,
    Ref,
    every,
    has,
    walk,
    walk_all,
)
from judge.games.magic.model.conditions import AllTrue, Done, there_is
from judge.games.magic.model.continuous import (
    AsItEnters,
    Boost,
    Change,
    Control,
    Gain,
    Lose,
    LoseAllAbilities,
    Modify,
    Replace,
    SetPT,
    While,
)
from judge.games.magic.model.effects import ChooseWord, Move, PayMana, PutCounters
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.filters import SPELL, Among, Has, HasCounter, In, Is, OfChosen, all_of
from judge.games.magic.model.flow import Apply, Duration, If, Later, May, OneOf, Unless, seq, steps_of
from judge.games.magic.model.giver import GainFromGiver, Giver
from judge.games.magic.model.refs import ACTOR, YOU, YOURS, Chosen, Each, Target, That
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.references import fitting

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


Lasting = tuple[Continuous, ...]
Traits = tuple[Change | Continuous, ...]
WHO = Is("the subject")


class Lasts(NamedTuple):
    until: Duration
    as_long_as: Condition | None = None


THIS_TURN = Lasts("turn")
FOR_GOOD = Lasts("forever")
Timed = tuple[tuple[Traits, Lasts], ...]


class Asking(Change, frozen=True):
    """Stands by a change "of your choice", until `applied` turns it into the question."""

    aspect: Literal["color", "creature type", "basic land type"]


def gaining(abilities: tuple[Ability, ...]) -> Traits | None:
    """A granted ability defines no characteristic (rule 604.3a): a size in one is set like any other."""
    everywhere = [each for each in abilities if getattr(each, "zones", None) == EVERYWHERE]
    if not all(has(each, SetPT) for each in everywhere):
        return None
    abilities = tuple(replace(each, zones=BATTLEFIELD) if each in everywhere else each for each in abilities)
    keywords = [part for each in abilities if isinstance(each, Keyword) for part in walk(each)]
    if any(part == X or (isinstance(part, PayMana) and "X" in part.mana) for part in keywords):
        return None  # "Where X is" does not reach into a granted ability.
    return tuple(GainFromGiver(each) if Giver() in walk_all(each) else Gain(each) for each in abilities)


same("trait", "<new_trait>")
rule("new_trait", "get[s] [an additional] <boost>")(lambda boost: (Boost(*boost),))
rule("new_trait", "get[s] [an additional] <boost> <for_each>")(
    lambda boost, each: (Boost(*(times(half, each) for half in boost)),)
)
rule("new_trait", "gain[s] <abilities>")(gaining)
rule("trait", "[also] (has|have) <abilities>")(gaining)
rule("new_trait", "lose[s] <keyword_name>")(lambda name: (Lose(name),))
PHRASES.series("keyword_names", "keyword_name", "and")
rule("new_trait", "lose[s] <keyword_names>")(lambda names: tuple(map(Lose, names)))
phrases(
    "new_trait",
    {
        "lose[s] all [other] abilities": (LoseAllAbilities(),),
        "gain[s] protection from the color of your choice": (
            Asking("color"),
            Gain(Keyword("protection", quality=OfChosen("color"))),
        ),
    },
)
same("traits", "<trait>")
rule("traits", "<traits> (and|,|, and) <trait>")(lambda earlier, more: earlier + more)
same("new_traits", "<new_trait>")
rule("new_traits", "<new_traits> (and|,|, and) <trait>")(lambda earlier, more: earlier + more)


@rule("lasting", "<objects> [each|also] <traits>")
def said_of(subject: Ref, traits: Traits) -> Lasting | None:
    changes = [trait for trait in traits if isinstance(trait, Change)]
    changes.sort(key=lambda change: change != LoseAllAbilities())  # What it gains is not lost with the rest.
    rules = tuple(trait for trait in traits if isinstance(trait, Continuous))
    if len(rules) + bool(changes) > 1 and has(subject, Chosen):
        return None
    who = fitting(subject)
    if any(isinstance(part, On) and part.kind in (Kind.TARGET, Kind.COUNTERS) for part in walk(rules)):
        who = in_play(who)  # Those can happen to a card in any zone.
    filled = substituted(rules, WHO, who)
    return (Modify(subject, tuple(changes)), *filled) if changes else filled


def in_play(filter: Filter) -> Filter:
    """A "creature" is a permanent, unless the description says where else it is (rule 109.2)."""
    placed = isinstance(filter, Among) or any(part == SPELL or isinstance(part, In) for part in walk(filter))
    return filter if placed else all_of(filter, In("battlefield"))


same("lastings", "<lasting>")


@rule("lastings", "<lastings> (and|, and|,) <lasting>", cost=1)
def _several_effects(earlier: Lasting, more: Lasting) -> Lasting | None:
    return None if undoes(earlier, more) else earlier + more


def undoes(earlier: Lasting, later: Lasting) -> bool:
    """Applied in this order, "loses all other abilities" would take the ones that were just given."""
    return LoseAllAbilities() in walk(later) and has(earlier, Gain)


rule("traits", "<traits> (and|, and) it loses all other abilities")(
    lambda traits: (*traits, LoseAllAbilities())
)

phrases(
    "duration",
    {
        "until end of turn": "turn",
        "this turn": "turn",
        "until your next turn": "your next turn",
        "until the end of your next turn": "end of your next turn",
        "until end of combat": "combat",
        "this combat": "combat",
        "for the rest of the game": "forever",
    },
)
rule("lasts", "<duration>")(Lasts)
rule("lasts", "for as long as <remains>")(lambda condition: Lasts("forever", condition))
rule("remains", "you control <one_object>")(lambda what: there_is(all_of(Among(what), YOURS)))
rule("remains", "<one_object> remains on the battlefield")(lambda what: there_is(Among(what)))
rule("remains", "<one_object> remains tapped")(lambda what: there_is(all_of(Among(what), "tapped")))
rule("remains", "<one_object> has (a|an) <counter_kind> counter on it")(
    lambda what, kind: there_is(all_of(Among(what), HasCounter(kind)))
)
rule("remains", "<remains> and <remains>")(lambda first, second: AllTrue((first, second)))
rule("lasts", "until <self> leaves the battlefield")(lambda this: Lasts("forever", there_is(Among(this))))


def applied(effects: Lasting, until: Duration, as_long_as: Condition | None = None) -> Effect:
    steps: list[Effect] = []
    for effect in effects:
        if isinstance(effect, Modify):
            steps += [ChooseWord(each.aspect) for each in effect.changes if isinstance(each, Asking)]
            effect = Modify(
                effect.what, tuple(each for each in effect.changes if not isinstance(each, Asking))
            )
        steps.append(Apply(effect, until, as_long_as))
    return seq(*steps)


rule("timed_trait", "<traits> <lasts>")(lambda traits, lasts: (traits, lasts))
rule("timed_trait", "get[s] [an additional] <boost> <lasts> <for_each>")(
    lambda boost, lasts, each: ((Boost(*(times(half, each) for half in boost)),), lasts)
)
rule("timed_traits", "<timed_trait>")(lambda one: (one,))
rule("timed_traits", "<timed_traits> (and|,|, and) <timed_trait>")(lambda earlier, one: (*earlier, one))


@rule("statement", "<objects> [each|also] <timed_traits>")
def said_for_a_time(subject: Ref, timed: Timed) -> Effect | None:
    by_duration: dict[Lasts, Traits] = {}
    for traits, lasts in timed:
        by_duration[lasts] = by_duration.get(lasts, ()) + traits
    if len(by_duration) > 1 and (isinstance(subject, Each) or has(subject, Chosen)):
        return None  # The first change could alter who the subject is for the second.
    steps = []
    for lasts, traits in by_duration.items():
        effects = said_of(subject, traits)
        if effects is None or (lasts.until == "next untap step" and not _has_one_untap_step(subject, traits)):
            return None
        steps.append(applied(effects, *lasts))
    return seq(*steps)


def _has_one_untap_step(subject: Ref, traits: Traits) -> bool:
    """A description can fit the permanents of several players, unless the effect says whose step it means."""
    return not isinstance(subject, Each) or all(part.player for part in every(traits, On))


rule("statement", "<lastings> <lasts>", cost=1)(lambda effects, lasts: applied(effects, *lasts))
rule("statement", "<lasts> , <lastings>")(lambda lasts, effects: applied(effects, *lasts))
rule("action", "gain[s] control of <objects> [<lasts>]")(
    lambda what, lasts: applied((Modify(what, (Control(ACTOR),)),), *(lasts or FOR_GOOD))
)
rule("statement", "<lasts> , [you] gain control of <objects>")(
    lambda lasts, what: applied((Modify(what, (Control(YOU),)),), *lasts)
)

# With no duration an effect lasts for good (rule 611.2a). It has to end a sentence that has no other
# lasting effect, or else a duration at either end of the sentence could be meant for it too.
rule("for_good", "<objects> [each|also] <new_traits>")(
    lambda subject, traits: said_for_a_time(subject, ((traits, FOR_GOOD),))
)
same("sentence", "<for_good>")
rule("sentence", "you may have <for_good>")(May)
rule("sentence", "if <condition> , <for_good>", cost=1)(If)


@rule("sentence", "<clauses> (and|, and|, then) <for_good>", cost=2)
def _and_for_good(earlier: Effect, effect: Effect) -> Effect | None:
    governs = has(earlier, Apply, Later, May, Unless)
    return None if governs else seq(earlier, effect)


@rule("instructions", "<instructions> <pronoun> <traits> .", cost=3)
def _it_also_has(earlier: Effect, it: Ref, traits: Traits) -> Effect | None:
    """ "Return it to the battlefield. It's a Zombie" holds as it enters (rule 611.2e)."""
    *before, last = steps_of(earlier)
    if not all(isinstance(each, Change) for each in traits) or has(traits, Pronoun, Asking, Target):
        return None
    if isinstance(last, PutCounters):
        stated = said_for_a_time(it, ((traits, FOR_GOOD),))
        return stated and seq(earlier, stated)
    moves = every(last, Move)
    entered = said_for_a_time(That("subject"), ((traits, FOR_GOOD),))
    if len(moves) != 1 or moves[0].to != "battlefield" or not entered or isinstance(last, Later):
        return None
    if isinstance(last, If) and last.condition == Done() and not last.otherwise:
        return seq(*before, replace(last, then=While(Replace(ANY_ENTERING, AsItEnters(entered)), last.then)))
    return seq(*before, While(Replace(ANY_ENTERING, AsItEnters(entered)), last)) if last is moves[0] else None


ANY_ENTERING = On(Kind.MOVE, destination="battlefield")


@rule(
    "statement",
    "<one_object> gain[s] protection from <other_quality> or from the color of your choice <lasts>",
)
def _protection_from_either(subject: Ref, word: str, lasts: Lasts) -> Effect:
    gain = Gain(Keyword("protection", quality=OfChosen("color")))
    return seq(ChooseWord("color", (*COLORS.values(), word)), applied((Modify(subject, (gain,)),), *lasts))


phrases("other_quality", {"artifacts": "Artifact", "colorless": "colorless"})


PHRASES.series("ability_options", "keyword", "or")


@rule("statement", "<one_object> [get[s] <boost> and] gain[s] your choice of <ability_options> <lasts>")
def _choice_of_abilities(
    subject: Ref, boost: tuple[Amount, Amount] | None, options: tuple[Ability, ...], lasts: Lasts
) -> Effect:
    also = (Boost(*boost),) if boost else ()
    return OneOf(tuple(applied((Modify(subject, (*also, Gain(each))),), *lasts) for each in options))


rule("statement", "<lasts> , <one_object> get[s] <boost> and gain[s] your choice of <ability_options>")(
    lambda lasts, subject, boost, options: _choice_of_abilities(subject, boost, options, lasts)
)


@rule("statement", "<one_object> get[s] <boost> or <boost> <lasts>")
def _choice_of_boosts(
    subject: Ref, first: tuple[Amount, Amount], second: tuple[Amount, Amount], lasts: Lasts
) -> Effect:
    return OneOf(tuple(applied((Modify(subject, (Boost(*each),)),), *lasts) for each in (first, second)))


PHRASES.series("keyword_list", "keyword", "and")


@rule("instructions", "<conditional> . the same is true for <keyword_list> .")
def _same_for_keywords(first: Effect, others: tuple[Keyword, ...]) -> Effect | None:
    """The sentence asks about a keyword and gives that same one."""
    asked = every(first, Has)
    given = every(first, Change)
    if (
        len(asked) != 1
        or given != [Gain(Keyword(asked[0].keyword))]
        or any(each != Keyword(each.name) for each in others)
    ):
        return None
    return seq(
        first,
        *(substituted(substituted(first, asked[0], Has(each.name)), given[0], Gain(each)) for each in others),
    )


rule("new_trait", "get[s] <boost> <for_each> and <boost> <for_each>")(
    lambda *said: tuple(Boost(*(times(half, each) for half in boost)) for boost, each in (said[:2], said[2:]))
)
