"""Sentences that follow on from others: "if you do", "when you do", "otherwise", "instead"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import Count, Tally, TimesPaid, X
from judge.games.magic.model.base import Ability, Condition, Effect, Node, Ref, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Compare, Done, Untrue
from judge.games.magic.model.effects import (
    Counter,
    Create,
    Destroy,
    Discard,
    Move,
    PayLife,
    PayMana,
    Reveal,
    Sacrifice,
    Search,
    has_x,
)
from judge.games.magic.model.flow import (
    Do,
    ForEach,
    If,
    Later,
    May,
    Modal,
    Note,
    Reflexive,
    Seq,
    SetX,
    Unless,
    seq,
    steps_of,
)
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.piles import Dig, Rest, ShuffleIn
from judge.games.magic.model.refs import ACTOR, DID, DID_NOT, YOU, Each, Only, Remembered, Target, That
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned
from judge.games.magic.oracle.joining import (
    amended,
    followed_by,
    instead,
    several,
    substituted,
    then,
    with_last,
)
from judge.games.magic.oracle.phrasebook import Parts, Phrasebook

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


same("instructions", "<sentence> .")
same("whole_effect", "<instructions>", "<modal>")  # What follows a list of modes is part of the last one.
rule("instructions", "<instructions> [?then] <sentence> .")(followed_by)


phrases(
    "did",
    {
        "(you|they|he|she|the player|that player) (do|does)": (Done(), False),
        "(you|they|the player|that player) (don't|doesn't|can't)": (Untrue(Done()), False),
        "you don't cast (it|that card)": (Untrue(Done()), False),
        "you pay": (Done(), False),
        "a player does": (Done(), True),
        "no (one|player) does": (Untrue(Done()), True),
        "you don't or can't make an exchange": (Untrue(Done()), False),
    },
)


@rule("instructions", "<instructions> [then] if <did> , <sentence> .")
def _if_you_do(earlier: Effect, did: tuple[Condition, bool], effect: Effect) -> Effect | None:
    return _if_done(earlier, *did, effect)


def _if_done(earlier: Effect, condition: Condition, of_anyone: bool, effect: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if isinstance(last, If) and (_offers(last) or last.condition == condition == Done() or has(last, Later)):
        inner = _if_done(last.then, condition, of_anyone, effect) if condition == Done() else None
        return inner and seq(*before, replace(last, then=inner))
    if isinstance(last, Later):
        return with_last(earlier, effect=_if_done(last.effect, condition, of_anyone, effect))
    if isinstance(last, Unless) and condition == Done() and not has(last.effect, Sacrifice):
        paid = Compare(Tally("paid"), ">=", 1)
        return seq(earlier, If(paid, effect)) if has(last.effect, Counter) else None
    offered_before = has(tuple(before), May, CastOneOf) and not has(
        last, May, CastOneOf, Sacrifice, Discard, Move, PayMana, PayLife, If
    )
    if offered_before or (isinstance(last, Move | ShuffleIn) and Rest() in walk(last)):
        return None
    if isinstance(last, Unless) or (several(getattr(last, "by", YOU)) and not of_anyone):
        return None
    return then(earlier, If(condition, effect))


def _offers(step: Effect) -> bool:
    """An "if you do" that makes an offer of its own, which the next "if you do" is about."""
    return isinstance(step, If) and Done() in walk(step.condition) and has(step.then, May, Reflexive)


@rule("instructions", "<instructions> when you do , [if <condition> ,] (<sentence> .|<modal>)")
def _when_you_do(earlier: Effect, condition: Condition | None, effect: Effect) -> Effect | None:
    joined = _if_done(earlier, Done(), False, effect)
    if joined is None or steps_of(joined)[:-1] != steps_of(earlier):
        return None
    if isinstance(shown := steps_of(earlier)[-1], Reveal) and getattr(shown.what, "count", 1) is None:
        return None  # Revealing none of "any number" is doing it too, which the engine would not see.
    last = steps_of(joined)[-1]
    assert isinstance(last, If)
    if That("result") in walk(last):  # It is worked out before the trigger's own instructions change it.
        that_many = Count(That("result"))
        if has_x((earlier, last)) or That("result") in walk(effect):
            return None
        reflexive = Reflexive(Triggered((), substituted(last.then, that_many, X), condition))
        return seq(earlier, If(last.condition, seq(SetX(that_many), reflexive)))
    return seq(earlier, If(last.condition, Reflexive(Triggered((), last.then, condition))))


phrases(
    "who_did", {"each (player|opponent) who does": DID, "each (player|opponent) who (doesn't|can't)": DID_NOT}
)


@rule("instructions", "<instructions> [then] <those_who> <predicate> .")
def _those_who_did(earlier: Effect, players: Ref, effect: Effect) -> Effect | None:
    return seq(earlier, Do(players, effect)) if _each_had_a_go(earlier) else None


rule("those_who", "<who_did>", spanned=True)(
    lambda span, players: mentioned(span, players, A_PLAYER, plural=True, each=ACTOR)
)


@rule("instructions", "<instructions> for <who_did> , <clauses> .")
def _for_each_who_did(earlier: Effect, players: Ref, effect: Effect) -> Effect | None:
    plain = not has(effect, Pronoun, Target)
    return seq(earlier, ForEach(players, effect)) if plain and _each_had_a_go(earlier) else None


def _each_had_a_go(earlier: Effect) -> bool:
    last = steps_of(earlier)[-1]
    return isinstance(last, May | Sacrifice | Discard) and isinstance(last.by, Each)


def _is_the_other_place(offer: Effect, effect: Effect) -> bool:
    """ "You may put it there. Otherwise, put it here" is also for a player who declines."""
    fallback = effect.effect if isinstance(effect, May) else effect
    moves = (offer.effect, fallback) if isinstance(offer, May) else (offer,)
    return len(moves) == 2 and all(
        isinstance(each, Move) and isinstance(each.what, Pronoun) for each in moves
    )


@rule("instructions", "<instructions> otherwise , <sentence> .")
def _otherwise(earlier: Effect, effect: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if not isinstance(last, If) or last.otherwise or has(last.then, Reflexive):
        return None
    if any(
        isinstance(step, If) and has(step.condition, Pronoun) and not step.otherwise for step in before[-1:]
    ):
        return None  # It could be for when neither of the conditions holds.
    if _is_the_other_place(last.then, effect):
        return seq(earlier, If(Untrue(Done()), effect))
    if not has(last.then, If):
        return seq(*before, replace(last, otherwise=effect))
    return with_last(earlier, then=_otherwise(last.then, effect)) if last.condition == Done() else None


rule(
    "instructions",
    "<instructions> (it|they|that creature|those creatures"
    "|(a creature|creatures|artifacts) destroyed this way) can't be regenerated .",
)(lambda earlier: amended(earlier, Destroy, regenerable=False))

# Sentences that change an earlier one.
rule("instructions", "<instructions> if <condition> , (instead <clauses>|<clauses> instead) .")(instead)
rule("instructions", "<instructions> (<clause>|<conditional>) instead if <condition> .")(
    lambda earlier, effect, condition: instead(earlier, condition, effect)
)


@PHRASES.checks.append
def _a_target_is_one_thing(ability: Ability, everything: Parts) -> bool:
    """A pronoun cannot stand for a target that "instead" has made conditional."""
    counts = {(part.slot, part.count) for part in everything if isinstance(part, Target)}
    conditional = {slot for slot, count in counts if has(count, TimesPaid)}
    return sum(slot in conditional for slot, _ in counts) == len(conditional)


@PHRASES.checks.append
def _groups_are_settled_in_time(ability: Ability, everything: Parts) -> bool:
    """Nothing asks about a group before the instruction that settles it, or in its place."""
    orders: list[tuple[object, ...]] = []
    for part in everything:
        if isinstance(part, Seq):
            orders.append(part.effects)
        elif isinstance(part, If):
            orders += [(part.condition, part.then, part.otherwise), (part.otherwise, part.then)]
        elif isinstance(part, Unless):
            orders.append((part.by, part.cost, part.effect))
    noted = {part.ref for part in everything if isinstance(part, Note)}
    for order in orders:
        asked: set[Node] = set()
        for step in order:
            settled = {
                That(part.name) for part in walk(step) if isinstance(part, Remembered) and part not in noted
            }
            if asked & settled:
                return False
            asked |= set(walk(step)) - settled
    return True


@PHRASES.checks.append
def _branches_keep_to_themselves(ability: Ability, everything: Parts) -> bool:
    """A pronoun in one mode or branch cannot be about what only another one would have made or targeted."""
    for part in everything:
        if isinstance(part, Modal):
            slots = [{each.slot for each in every(mode, Target)} for mode in part.modes]
            if sum(map(len, slots)) != len(set().union(*slots)) or not _keep_apart(part.modes):
                return False
        elif isinstance(part, If):
            missing = set(every(part.condition, Only))
            if not _keep_apart((part.then, part.otherwise)) or missing.intersection(walk(part.otherwise)):
                return False
    return True


def _keep_apart(branches: tuple[Effect | None, ...]) -> bool:
    made = [_brought_in(branch) for branch in branches]
    return not any(
        set().union(*made).difference(own).intersection(walk(branch))
        for branch, own in zip(branches, made, strict=True)
    )


def _brought_in(effect: Effect | None) -> set[Node]:
    names = {"created": (Create, CreateCopy), "found": (Search, Dig)}
    return {That(name) for name, kinds in names.items() if has(effect, *kinds)}


@rule("instructions", "<conditional> . then <sentence> .", cost=-1)
def _then_after_a_condition(first: Effect, effect: Effect) -> Effect | None:
    """The target is chosen whether or not an "if" at the end of its sentence holds."""
    return seq(first, effect) if has(first, Target) else None
