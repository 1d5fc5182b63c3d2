"""Damage and fights."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.amounts import EvenShare, Half, Stat
from judge.games.magic.model.base import Amount, Condition, Effect, Ref, every, has
from judge.games.magic.model.continuous import Modify
from judge.games.magic.model.effects import Damage, Fight
from judge.games.magic.model.flow import ForEach, If, Together, seq, steps_of
from judge.games.magic.model.refs import THIS, Both, Each, Target, That
from judge.games.magic.oracle.discourse import Pronoun
from judge.games.magic.oracle.joining import amended, substituted
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same = PHRASES.rule, PHRASES.same


# A `hit` is damage that lacks its source.
rule("hit", "<quantity> damage to <recipients>", "[an amount of] damage equal to <amount> to <recipients>")(
    Damage
)
rule("hit", "damage to <recipients> equal to <amount>")(lambda to, amount: Damage(amount, to))
rule("hit", "<count> damage to <recipients> <for_each>")(
    lambda count, to, each: Damage(times(count, each), to)
)
rule(
    "hit",
    "<quantity> damage divided as you choose among (<mixed_target>|<object_target>)",
    "damage equal to <amount> divided as you choose among (<mixed_target>|<object_target>)",
)(lambda amount, to: Damage(amount, to, divided=True))
rule("hit", "(an additional <count>|<count> additional) damage to <recipients>")(Damage)
rule("hit", "half <count> damage , <rounding> , to <recipients>")(
    lambda count, up, to: Damage(Half(count, up), to)
)
PHRASES.series("hits", "hit", "(and|, and)")


def _from(source: Ref, hit: Damage) -> Damage:
    itself = isinstance(hit.to, Pronoun) and hit.to.reflexive and isinstance(source, Target)
    return replace(hit, source=source, to=source if itself else hit.to)


def _dealt(span: Span, source: Ref, effect: Effect) -> Noted:
    """When one target deals damage to another, "it" goes on meaning the one that deals it."""
    notes = (
        replace(note, it="no") if isinstance(note.ref, Target) and note.ref != source else note
        for note in span.notes
    )
    return Noted(effect, tuple(notes) if isinstance(source, Target) else span.notes)


rule("statement", "<one_object> [also] deal[s] <hit>", spanned=True)(
    lambda span, source, hit: _dealt(span, source, _from(source, hit))
)
rule("statement", "<one_object> deal[s] <hits>", spanned=True)(
    lambda span, source, hits: _dealt(span, source, Together(tuple(_from(source, hit) for hit in hits)))
)
rule("statement", "<one_object> deal[s] <hit> and <hit_by_another>")(
    lambda source, hit, other: Together((_from(source, hit), other))
)
rule("hit_by_another", "<one_object> deal[s] <hit>")(_from)


@rule(
    "statement",
    "(<group>|<object_target>|<plural_pronoun>) [each] deal[s] "
    "damage equal to (its|their) power to <recipients>",
    cost=1,
)
def _each_deals_damage(sources: Ref, to: Ref) -> Effect | None:
    if isinstance(sources, Target) and sources.count == 1:
        return None
    each = That("each")
    return None if has(to, Pronoun) else Together((ForEach(sources, Damage(Stat("power", each), to, each)),))


@rule("statement", "<group> deal[s] damage to itself equal to its power")
def _damage_to_itself(sources: Ref) -> Effect:
    each = That("each")
    return Together((ForEach(sources, Damage(Stat("power", each), each, each)),))


def _subject_of(statement: Effect) -> Ref | None:
    """The one permanent that "gets +1/+1 until end of turn" was said of."""
    subjects = {part.what for part in every(statement, Modify)}
    only = subjects.pop() if len(subjects) == 1 else None
    return None if isinstance(only, Each | Both) or getattr(only, "count", 1) != 1 else only


@rule("statement", "<statement> (and|, then) deals <hit>")
def _and_deals(earlier: Effect, hit: Damage) -> Effect | None:
    source = _subject_of(earlier)
    return seq(earlier, _from(source, hit)) if source else None


rule("statement", "<one_object> fight[s] <one_object>")(Fight)


same(
    "more_damage", "(it|~|this creature) deals <quantity> damage [to (that|the) (creature|permanent|player)]"
)


@rule(
    "instructions", "<instructions> if <condition> , (<more_damage> instead|instead <more_damage>) .", cost=-1
)
def _more_damage(earlier: Effect, condition: Condition, amount: Amount) -> Effect | None:
    """The same damage, only more of it."""
    hits = [step for step in steps_of(earlier) if has(step, Damage)]
    if len(hits) != 1 or not isinstance(hit := hits[0], Damage) or hit.source != THIS or hit.divided:
        return None
    if isinstance(hit.to, Both) or has(condition, Target) or (has(condition, Pronoun) and has(hit, Each)):
        return None
    return substituted(earlier, hit, If(condition, replace(hit, amount=amount), hit))


rule("instructions", "<instructions> <more_damage> instead if <condition> .", cost=-1)(
    lambda earlier, amount, condition: _more_damage(earlier, condition, amount)
)


rule("instructions", "<instructions> excess damage is dealt to that creature 's controller instead .")(
    lambda earlier: amended(earlier, Damage, spills=True)
)


rule("statement", "<plural_pronoun> fight each other")(Fight)

rule("hit", "<count> damage divided evenly , rounded down , among <mixed_target>")(
    lambda amount, to: Damage(EvenShare(amount, to), to)
)


@rule("statement", "<statement> (and|, then) fights <one_object>")
def _and_fights(earlier: Effect, other: Ref) -> Effect | None:
    fighter = _subject_of(earlier)
    return seq(earlier, Fight(fighter, other)) if fighter else None
