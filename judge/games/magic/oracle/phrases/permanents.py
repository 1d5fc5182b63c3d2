"""Verbs about permanents: tapping, attaching, counters, control."""

from __future__ import annotations

from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.amounts import THAT_MUCH, CountersOn, Tally
from judge.games.magic.model.base import Ability, Amount, Condition, Cost, Effect, Filter, Ref, has, walk
from judge.games.magic.model.conditions import Compare
from judge.games.magic.model.counters import CopyCounters, MoveCounters
from judge.games.magic.model.effects import (
    Attach,
    BecomeBlocked,
    ExchangeControl,
    PutCounters,
    Regenerate,
    RemoveCounters,
    RemoveFromCombat,
    Tap,
    Transform,
    Untap,
)
from judge.games.magic.model.events import Kind
from judge.games.magic.model.filters import SPELL, HasCounter, all_of
from judge.games.magic.model.flow import If, OneOf, Repeat, seq, steps_of
from judge.games.magic.model.refs import ACTOR, YOURS, Chosen, That
from judge.games.magic.oracle.discourse import in_passing
from judge.games.magic.oracle.joining import is_one, substituted
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.nouns import own_parts
from judge.games.magic.oracle.phrases.references import picked

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


rule("action", "tap[s] <objects>")(Tap)
rule("action", "untap[s] <objects>")(Untap)
rule("action", "tap[s] <some>", spanned=True)(lambda span, some: picked(span, some, Tap))
rule("action", "untap[s] <some>", spanned=True)(lambda span, some: picked(span, some, Untap))
rule("action", "tap or untap <one_object>")(lambda it: OneOf((Tap(it), Untap(it))) if is_one(it) else None)
rule("action", "regenerate <objects>")(Regenerate)
rule("action", "transform <objects>")(Transform)
rule("attached", "(<objects>|<picked>)", spanned=True)(in_passing)
rule("action", "attach[es] <attached> to (<one_object>|<picked>)")(Attach)
rule("action", "remove <objects> from combat")(RemoveFromCombat)
rule("statement", "<objects> become[s] blocked")(BecomeBlocked)
rule("action", "exchange control of <objects>")(lambda what: None if is_one(what) else ExchangeControl(what))


@PHRASES.checks.append
def _only_permanents_are_exchanged(ability: Ability, everything: Parts) -> bool:
    casting = any(on.kind == Kind.CAST for on in getattr(ability, "on", ()))
    exchanges = [part for part in everything if isinstance(part, ExchangeControl)]
    return not any(SPELL in walk(part) or (casting and That("subject") in walk(part)) for part in exchanges)


rule("counters", "<quantity> [additional] <counter_kind> counter[s]")(lambda count, kind: (kind, count))
rule("counters", "another <counter_kind> counter")(lambda kind: (kind, 1))
rule("counters", "a number of <counter_kind> counters equal to <amount>")(lambda kind, count: (kind, count))
same("counter_holder", "<objects>", "<picked>")
rule("counters_on", "<counters> on <counter_holder>")(
    lambda counters, on: PutCounters(counters[0], counters[1], on)
)
rule("counters_on", "<counters> on <counter_holder> <for_each>")(
    lambda counters, on, each: PutCounters(counters[0], times(counters[1], each), on)
)
rule("counters_on", "[a number of] <counter_kind> counters on <counter_holder> equal to <amount>")(
    lambda kind, on, count: PutCounters(kind, count, on)
)
same("action", "put[s] <counters_on>")
PHRASES.series("counter_placements", "counters_on", "and")
rule("action", "put[s] <counter_placements>")(lambda placements: seq(*placements))
PHRASES.series("counter_list", "counters", "and")
PHRASES.series("counter_options", "counters", "or")
rule("action", "put[s] <counter_list> on <one_object>")(
    lambda kinds, on: seq(*(PutCounters(kind, count, on) for kind, count in kinds))
)
rule("action", "put[s] [your choice of] <counter_options> on <one_object>")(
    lambda kinds, on: OneOf(tuple(PutCounters(kind, count, on) for kind, count in kinds))
)
rule("action", "distribute <count> <counter_kind> counters among <object_target>")(
    lambda count, kind, on: PutCounters(kind, count, on, divided=True)
)
rule("action", "remove[s] <quantity> <counter_kind> counter[s] from <objects>")(
    lambda count, kind, on: RemoveCounters(kind, count, on)
)
rule("action", "remove[s] [?up to] <count> counter[s] from <one_object>")(
    lambda up_to, count, on: RemoveCounters(None, count, on, up_to)
)

rule("action", "remove[s] all [<counter_kind>] counters from <objects>")(
    lambda kind, on: RemoveCounters(kind, None, on)
)
rule("action", "double the number of <counter_kind> counters on <objects>")(
    lambda kind, on: CopyCounters(None, on, kind)
)
rule("action", "double the number of each kind of counter on <objects>")(lambda on: CopyCounters(None, on))
phrases("counters_moved", {"all": (None, False), "any number of": (None, True)})
rule("counters_moved", "<count>")(lambda count: (count, False))
rule("action", "move <counters_moved> [<counter_kind>] counter[s] from <one_object> onto <one_object>")(
    lambda many, kind, origin, to: (
        MoveCounters(kind, many[0], origin, to, up_to=many[1]) if kind or many[0] in (None, 1) else None
    )
)
rule("action", "put <its> counters on <one_object>")(CopyCounters)
rule("action", "get[s] <quantity> <player_counter> counter[s]")(
    lambda count, kind: PutCounters(kind, count, ACTOR)
)
phrases("player_counter", {"poison": "poison", "experience": "experience"})


rule("action", "put those counters on <one_object>")(lambda to: CopyCounters(That("subject"), to))


@PHRASES.checks.append
def _those_counters_have_left(ability: Ability, everything: Parts) -> bool:
    copies = any(isinstance(part, CopyCounters) and part.origin == That("subject") for part in everything)
    return not copies or (
        isinstance(ability, Triggered) and all(on.origin == "battlefield" for on in ability.on)
    )


@rule(
    "sentence",
    "if <condition> , remove (all of them|them [all]|those counters) [from it] (and|, then|,) <clauses>",
    cost=1,
)
def _remove_those_counters(condition: Condition, effect: Effect) -> Effect | None:
    match condition:
        case Compare(CountersOn(kind, on)) if THAT_MUCH not in walk(effect):
            return If(condition, seq(RemoveCounters(kind, None, on), effect))
    return None


@rule("action", "remove a [<counter_kind>] counter from <one_such>")
def _remove_a_counter_from_one(kind: str | None, holder: Filter) -> Effect | None:
    yours = YOURS in own_parts(holder)
    return RemoveCounters(kind, 1, Chosen(all_of(holder, HasCounter(kind)))) if yours else None


@rule("deed_as_cost", "remove <count> [<counter_kind>] counters from among <plural>")
def _remove_counters_from_among(count: Amount, kind: str | None, holders: Filter) -> Effect | None:
    one = _remove_a_counter_from_one(kind, holders)
    return one and Repeat(count, one)


rule("action", "remove up to <count> <counter_kind> counters from <one_object>")(
    lambda most, kind, on: RemoveCounters(kind, most, on, up_to=True)
)
rule("action", "lose[s] all [<counter_kind>] counters")(lambda kind: RemoveCounters(kind, None, ACTOR))


@rule("activated", "<cost> : <whole_effect>", cost=1)
def _that_many_were_removed(cost: Cost, effect: Effect) -> Ability | None:
    removes = sum(isinstance(part, RemoveCounters) for part in cost) == 1
    if not removes or THAT_MUCH not in walk(steps_of(effect)[0]) or has(effect, RemoveCounters):
        return None
    return Activated(cost, substituted(effect, THAT_MUCH, Tally("counters removed")))


PHRASES.series("counter_kinds", "counter_kind", "or")
rule("counter_options", "a <counter_kinds> counter")(lambda kinds: tuple((kind, 1) for kind in kinds))

rule("action", "tap[s] (a|an) <singular> <for_each>", spanned=True)(
    lambda span, filter, each: picked(span, Chosen(filter, each), Tap)
)

rule("action", "put <its> <counter_kind> counters on <one_object>")(
    lambda origin, kind, to: PutCounters(kind, CountersOn(kind, origin), to)
)


@rule("action", "put (a|an) <counter_kind> counter on <one_object> or remove one from it")
def _one_more_or_one_fewer(kind: str, what: Ref) -> Effect:
    return OneOf((PutCounters(kind, 1, what), RemoveCounters(kind, 1, what)))
