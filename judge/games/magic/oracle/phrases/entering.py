"""How a permanent enters: tapped, with counters, after a choice (rule 614.1c)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Static, entering, static
from judge.games.magic.model.amounts import THAT_MUCH
from judge.games.magic.model.base import Ability, Condition, Continuous, Effect, Ref, every, has, walk
from judge.games.magic.model.casting import WasCast
from judge.games.magic.model.conditions import Done, Untrue
from judge.games.magic.model.continuous import (
    AddTypes,
    AsItEnters,
    BeginsOnBattlefield,
    Change,
    Divert,
    EntersOnlyIf,
    Modify,
    Replace,
    While,
)
from judge.games.magic.model.effects import Create, Discard, Move, PutCounters, Sacrifice, Tap
from judge.games.magic.model.events import Kind, On, enters
from judge.games.magic.model.filters import Among, Not, all_of
from judge.games.magic.model.flow import Apply, If, May, OneOf, seq, steps_of
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import ITSELF, THIS, Each, Target, That
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.joining import substituted
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.lasting import ANY_ENTERING, Traits, applied, gaining, said_of
from judge.games.magic.oracle.phrases.sentences import with_x

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


IT = That("subject")
"""The permanent that is entering."""


def as_it_enters(effect: Effect) -> Static:
    """For the card's own entering."""
    return entering(substituted(effect, IT, THIS))


# An `entry` is what follows "enters", as an instruction about `IT`.
_ON_IT = "on (it|them|him|her)"
phrases("entry", {"tapped": Tap(IT)})
rule("entry_counters", "(<count> [additional]|an additional <count>) <counter_kind> counter[s]")(
    lambda count, kind: PutCounters(kind, count, IT)
)
PHRASES.series("entry_counter_list", "entry_counters", "and")
same("entry", f"with <entry_counters> {_ON_IT}")
rule("entry", f"with <entry_counter_list> {_ON_IT}")(lambda each: seq(*each))
PHRASES.series("entry_counter_options", "entry_counters", "or")
rule("entry", f"with your choice of <entry_counter_options> {_ON_IT}")(OneOf)
rule("entry", f"with <entry_counters> {_ON_IT} <for_each>")(
    lambda put, each: PutCounters(put.kind, times(put.count, each), IT)
)
rule("entry", f"with a number of [additional] <counter_kind> counters {_ON_IT} equal to <amount>")(
    lambda kind, amount: PutCounters(kind, amount, IT)
)
rule("entry", "<entry> , where x is <amount>")(with_x)
rule("entry", "tapped [and] <entry>")(lambda more: seq(Tap(IT), more))


@rule("entry", "<entry> and with <abilities>")
def _enters_with_abilities(earlier: Effect, abilities: tuple[Ability, ...]) -> Effect | None:
    changes = tuple(each for each in gaining(abilities) or () if isinstance(each, Change))
    return seq(earlier, applied((Modify(IT, changes),), "forever")) if changes else None


same("own_entry", "<entry>")
rule("own_entry", "<entry> if <condition>")(lambda effect, condition: If(condition, effect))
rule("own_entry", "<entry> unless <condition>")(lambda effect, condition: If(Untrue(condition), effect))
rule("static", "<self> enter[s] <own_entry>")(lambda _, effect: as_it_enters(effect))
rule("static", "if <condition> , (<self>|<entering_it>) enters <entry>")(
    lambda condition, _, effect: as_it_enters(If(condition, effect))
)


@rule("statement", "that creature enters <entry>")
def _that_creature_enters(effect: Effect) -> Effect | None:
    """Of a spell that has just been cast, as `_is_about_a_spell` sees to."""
    if has(effect, Pronoun):
        return None
    return Apply(Replace(enters(_THAT_SPELL), AsItEnters(effect)), "forever", once=True)


_THAT_SPELL = Among(That("subject"))


@PHRASES.checks.append
def _is_about_a_spell(ability: Ability, everything: Parts) -> bool:
    events = every(ability, On)
    return enters(_THAT_SPELL) not in events or any(on.kind == Kind.CAST for on in events)


phrases("entering_it", {"it": THIS, "he": THIS, "she": THIS})


@rule("lasting", "<group> enter[s] <entry>")
def _group_enters(group: Ref, effect: Effect) -> tuple[Continuous, ...] | None:
    if not isinstance(group, Each) or has(effect, Pronoun):
        return None
    return (Replace(enters(group.filter), AsItEnters(effect)),)


same("as_entering", "as <self> enters ,")
rule("statics", "<as_entering> <instructions>", cost=1)(lambda _, effect: (as_it_enters(effect),))
rule("statics", "<statics> as (<self>|<entering_it>) enters , <instructions>")(
    lambda earlier, _, effect: (*earlier, as_it_enters(effect))
)


@rule("statics", "<as_entering> <instructions> <self> enters <own_entry> .", cost=-1)
def _enters_as_a_result(_: Ref, first: Effect, __: Ref, effect: Effect) -> tuple[Static, ...]:
    """One replacement, so that the second half knows what the first did."""
    return (as_it_enters(seq(first, effect)),)


# How something enters that an instruction has just put onto the battlefield or created (rule 614.12).
_THE_ARRIVAL = "(it|each of them|that creature|the token)"
rule("arriving", f"{_THE_ARRIVAL} enters <entry>")(lambda effect: Replace(ANY_ENTERING, AsItEnters(effect)))
rule("arriving", "if (a|an) <singular> enters this way , it enters <entry>")(
    lambda kind, effect: Replace(enters(kind), AsItEnters(effect))
)


@rule("instructions", "<instructions> [if <condition> ,] <arriving> .", cost=1)
def _arrives_so(earlier: Effect, condition: Condition | None, rule: Replace) -> Effect | None:
    *before, last = steps_of(earlier)
    arrives = isinstance(last, Create | CreateCopy) or (isinstance(last, Move) and last.to == "battlefield")
    if not arrives or has((rule, condition), Pronoun, Target, Done) or THAT_MUCH in walk(rule):
        return None
    assert isinstance(rule.outcome, AsItEnters)
    outcome = AsItEnters(If(condition, rule.outcome.effect)) if condition else rule.outcome
    return seq(*before, While(replace(rule, outcome=outcome), last))


phrases("entry_choice", {"if you do": Done(), "if you don't": Untrue(Done())})


@rule("statics", "<as_entering> <sentence> . <entry_choice> , (<self>|<entering_it>) enters <entry> .")
def _enters_after_a_choice(
    _: Ref, first: Effect, did: Condition, __: Ref, effect: Effect
) -> tuple[Static, ...] | None:
    return (as_it_enters(seq(first, If(did, effect))),) if isinstance(first, May) else None


@rule("statics", "<self> enters tapped and <traits> .")
def _enters_tapped_and(this: Ref, traits: Traits) -> tuple[Static, ...]:
    return as_it_enters(Tap(this)), Static(said_of(this, traits) or ())


@rule(
    "line",
    "if <self> would enter , <clause> instead . if you do ,"
    " put <self> onto the battlefield [?tapped] . if you don't , put it into its owner 's graveyard .",
)
def _enters_only_if(this: Ref, price: Effect, _: Ref, tapped: bool) -> Ability | None:
    paid = price.effect if isinstance(price, May) else price
    if not isinstance(paid, Sacrifice | Discard) or getattr(paid.what, "count", None) != 1:
        return None
    effect = seq(price, If(Done(), Tap(this))) if tapped else price
    return static(Replace(enters(ITSELF), EntersOnlyIf(effect)))


rule("lasting", "if (a|an) <singular> would enter and it wasn't cast , exile it instead")(
    lambda kind: (Replace(enters(all_of(kind, Not(WasCast()))), Divert("exile")),)
)

rule(
    "line",
    "if <self> is in your opening hand , you may begin the game with (it|him|her) on the battlefield .",
    cost=1,
)(lambda _: Static((BeginsOnBattlefield(),), zones=("hand",)))


@rule("entry", "<entry> and as <form>")
def _enters_in_a_form(earlier: Effect, form: Traits) -> Effect | None:
    added = all(isinstance(each, AddTypes) for each in form)
    return seq(earlier, applied(said_of(IT, form) or (), "forever")) if added else None
