"""How instructions join up: subjects, "may", "if", "unless", "then", "instead", "for each", modes.

An `action` is a verb phrase that a player can be the subject of; a `clause` is a whole instruction.
"""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.cards.model.abilities import Triggered
from judge.cards.model.amounts import Count, X
from judge.cards.model.base import Amount, Condition, Effect, Filter, Ref, walk
from judge.cards.model.conditions import Compare, Done, Untrue
from judge.cards.model.effects import (
    Counter,
    Create,
    Damage,
    Destroy,
    Discard,
    Draw,
    GainLife,
    LoseLife,
    Move,
    PutCounters,
    Sacrifice,
    Search,
)
from judge.cards.model.filters import all_of
from judge.cards.model.flow import ForEach, If, Later, May, Modal, OneOf, Reflexive, Repeat, Unless, seq
from judge.cards.model.making import CreateCopy
from judge.cards.model.piles import Rest
from judge.cards.model.refs import (
    ACTOR,
    EACH_PLAYER,
    OPPONENTS,
    OTHER,
    YOU,
    Both,
    Chosen,
    Each,
    Target,
    That,
    Top,
)
from judge.cards.model.scope import DID, DID_NOT, Do, Tally
from judge.cards.reader.discourse import Pronoun, clause_ends, mentioned
from judge.cards.reader.grammar import Noted, Span, phrases, rule, same, series
from judge.cards.reader.joining import (
    amended,
    done_by,
    followed_by,
    has,
    instead,
    makes_pile,
    several,
    steps_of,
    substituted,
    then,
    where_x_is,
)
from judge.cards.reader.rules.amounts import times
from judge.cards.reader.rules.references import A_PLAYER, located


def with_x(part: Any, amount: Amount) -> Any:
    return substituted(part, X, amount)


def _may(effect: Effect, by: Ref = ACTOR) -> Effect | None:
    """The rest of a pile has to go somewhere, whatever the player decides."""
    return None if Rest() in walk(effect) and not makes_pile(effect) else May(effect, by)


same("actions", "<action>")
rule("actions", "<actions> (and|, and|, then|,|and then) <action>")(then)
series("alternatives", "action", "or")
rule("options", "<alternatives>", cost=1)(OneOf)
rule("predicate", "may (<actions>|<options>)")(_may)
same("predicate", "<actions>", "<options>")
rule("predicate", "<actions> (and|, then) may <actions>")(
    lambda first, second: (later := _may(second)) and then(first, later)
)
rule("action", "have <statement>")(lambda effect: effect)
rule("action", "have <subject> <actions>", spanned=True)(
    lambda span, player, effect: clause_ends(
        span, Do(YOU, effect) if player == YOU else done_by(effect, player)
    )
)


@rule("clause", "<subject> [also] <predicate>", spanned=True)
def _(span: Span, player: Ref, effect: Effect) -> Noted:
    """The card that each of several players takes is "those cards" afterwards."""
    each_ones = [note for note in span.notes if isinstance(note.ref, Chosen | Top) and several(player)]
    together = (note._replace(at=span.end, plural=True, it="yes") for note in each_ones if not note.plural)
    return clause_ends(span._replace(notes=(*span.notes, *together)), done_by(effect, player))


same("clause", "<actions>", "<options>")
rule("clause", "<statement>", spanned=True)(clause_ends)
rule("clause", "any player may <actions>")(lambda effect: _may(effect, EACH_PLAYER))
rule("clause", "any opponent may <actions>")(lambda effect: _may(effect, OPPONENTS))
rule("clause", "<player_target> each <predicate>")(lambda players, effect: done_by(effect, players))
rule("clause", "you and (<one_player>|<player_target>) each <predicate>")(
    lambda other, effect: None if has(effect, Pronoun) else done_by(effect, Both((YOU, other)))
)


@rule("clause", "<clause> unless <subject> <payment>")
def _(effect: Effect, player: Ref, cost: Effect) -> Effect | None:
    if has(cost, Target) or isinstance(effect, May):
        return None
    if several(by := getattr(effect, "by", YOU)) and player != YOU:  # Each of them has the choice.
        if not isinstance(player, Pronoun):
            return None
        own = effect.effect if isinstance(effect, Do) else replace(effect, by=ACTOR)
        return Do(by, Unless(own, (cost,)))
    if isinstance(player, Pronoun) and has(effect, Each):
        return None
    return Unless(effect, steps_of(cost), ACTOR if player == YOU else player)


rule("clause", "<clause> unless any player <payment>")(
    lambda effect, cost: Unless(effect, steps_of(cost), EACH_PLAYER)
)
rule("sentence", "unless you <payment> , <clauses>")(lambda cost, effect: Unless(effect, steps_of(cost)))
rule("payment", "has <statement>")(lambda effect: effect if isinstance(effect, Damage) else None)
rule("payment", "has you <action>")(lambda effect: Do(YOU, effect))
same("payment", "<action>", "<options>")
rule("payment", "<action> and <action>", cost=2)(seq)
rule("clause", "<clause> unless <condition>", cost=1)(
    lambda effect, condition: (
        None if has(condition, Pronoun) and has(effect, Each, Chosen, Top) else If(Untrue(condition), effect)
    )
)

# Costs more than `actions`, so that a verb with no subject of its own keeps the last one.
rule("clauses", "<clauses> (and|, and|, then|,) <clause>", cost=1)(then)
same("clauses", "<clause>")
same("sentence", "<clauses>")
# Costs more than a trigger's own "if", which is the intervening kind (rule 603.4).
rule("sentence", "if <condition> , [also] <clauses>", cost=1)(If)
rule("sentence", "<sentence> , where x is <amount>")(where_x_is)


def _provided(effect: Effect, condition: Condition) -> Effect | None:
    """The condition is looked at first, so it cannot be about a group that the instruction settles on."""
    return None if has(condition, Pronoun) and has(effect, Each, Chosen, Top) else If(condition, effect)


rule("conditional", "<clause> if <condition>")(_provided)
rule("sentence", "<conditional> (and|, and) <conditional>")(seq)
same("sentence", "<conditional>")
rule("sentence", "<clauses> , then <conditional>")(seq)
rule("sentence", "<clauses> , then if <condition> , <clauses>")(
    lambda earlier, condition, effect: seq(earlier, If(condition, effect))
)
rule("instructions", "repeat the following process <count> times . <instructions>")(Repeat)


@rule("each_thing", "for each [?other] <singular>", spanned=True)
def _(span: Span, other: bool, filter: Filter) -> Noted | None:
    everything = Each(all_of(OTHER, filter) if other else filter)
    return mentioned(span, That("each"), filter, everything) if located(filter) else None


rule("each_thing", "for each <player_noun>", spanned=True)(
    lambda span, players: mentioned(span, That("each"), A_PLAYER, Each(players))
)
rule("each_thing", "for each of <plural_pronoun>", spanned=True)(
    lambda span, group: mentioned(span, That("each"), frozenset({group.noun} - {None}), group)
)
rule("plural_pronoun", "<pronoun>")(lambda ref: ref if isinstance(ref, Pronoun) and ref.plural else None)


@rule("sentence", "<each_thing> , <clauses>")
def _(things: Ref, effect: Effect) -> Effect | None:
    """Refused where it would matter that the instruction is carried out for all of them at once (608.2f)."""
    if isinstance(effect, CreateCopy) and isinstance(effect.original, Pronoun) and effect.by == ACTOR:
        return replace(effect, original=things)
    if isinstance(effect, Create | PutCounters | Draw) and not has(effect, Pronoun):
        return replace(effect, count=times(effect.count, Count(things)))
    if isinstance(effect, GainLife | LoseLife) and not has(effect, Pronoun):
        return replace(effect, amount=times(effect.amount, Count(things)))
    if has(effect, Target, Move, Destroy, Sacrifice, Damage, Chosen, Search, CreateCopy):
        return None
    return ForEach(things, effect)


same("instructions", "<sentence> .", "<modal>")
rule("instructions", "<instructions> [?then] <sentence> .")(followed_by)
rule("instructions", "<instructions> <flavor_word> [then] <sentence> .")(
    lambda earlier, _, effect: seq(earlier, effect)
)

phrases(
    "did",
    {
        "(you|they|he|she|the player|that player) (do|does)": (Done(), False),
        "(you|they|the player|that player) (don't|doesn't|can't)": (Untrue(Done()), False),
        "a player does": (Done(), True),
        "no (one|player) does": (Untrue(Done()), True),
        "you don't put (the|a) card into your hand [this way]": (Untrue(Done()), False),
        "you didn't put a card into your hand this way": (Untrue(Done()), False),
        "you don't put (the card|it) onto the battlefield": (Untrue(Done()), False),
    },
)


@rule("instructions", "<instructions> [then] if <did> , <sentence> .")
def _(earlier: Effect, did: tuple[Condition, bool], effect: Effect) -> Effect | None:
    return _if_done(earlier, *did, effect)


def _if_done(earlier: Effect, condition: Condition, of_anyone: bool, effect: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if isinstance(last, If) and (_offers(last) or last.condition == condition == Done() or has(last, Later)):
        inner = _if_done(last.then, condition, of_anyone, effect) if condition == Done() else None
        return inner and seq(*before, replace(last, then=inner))
    if isinstance(last, Later):
        inner = _if_done(last.effect, condition, of_anyone, effect)
        return inner and seq(*before, replace(last, effect=inner))
    if isinstance(last, Unless) and condition == Done() and not has(last.effect, Sacrifice):
        return (
            seq(earlier, If(Compare(Tally("paid"), ">=", 1), effect)) if has(last.effect, Counter) else None
        )
    if isinstance(last, Unless) or (several(getattr(last, "by", YOU)) and not of_anyone):
        return None
    return then(earlier, If(condition, effect))


def _offers(step: Effect) -> bool:
    """An "if you do" that makes an offer of its own, which the next "if you do" is about."""
    return isinstance(step, If) and Done() in walk(step.condition) and has(step.then, May, Reflexive)


@rule("instructions", "<instructions> when you do , [if <condition> ,] (<sentence> .|<modal>)")
def _(earlier: Effect, condition: Condition | None, effect: Effect) -> Effect | None:
    joined = _if_done(earlier, Done(), False, effect)
    if joined is None or steps_of(joined)[:-1] != steps_of(earlier):
        return None
    last = steps_of(joined)[-1]
    assert isinstance(last, If)
    if That("result") in walk(last):
        return None
    return seq(earlier, If(last.condition, Reflexive(Triggered((), last.then, condition))))


phrases(
    "who_did", {"each (player|opponent) who does": DID, "each (player|opponent) who (doesn't|can't)": DID_NOT}
)


@rule("instructions", "<instructions> [then] <those_who> <predicate> .")
def _(earlier: Effect, players: Ref, effect: Effect) -> Effect | None:
    return seq(earlier, Do(players, effect)) if _each_had_a_go(earlier) else None


rule("those_who", "<who_did>", spanned=True)(
    lambda span, players: mentioned(span, players, A_PLAYER, plural=True, each=ACTOR)
)


@rule("instructions", "<instructions> for <who_did> , <clauses> .")
def _(earlier: Effect, players: Ref, effect: Effect) -> Effect | None:
    plain = not has(effect, Pronoun, Target)
    return seq(earlier, ForEach(players, effect)) if plain and _each_had_a_go(earlier) else None


def _each_had_a_go(earlier: Effect) -> bool:
    last = steps_of(earlier)[-1]
    return isinstance(last, May | Sacrifice | Discard) and isinstance(last.by, Each)


@rule("instructions", "<instructions> otherwise , <sentence> .")
def _(earlier: Effect, effect: Effect) -> Effect | None:
    *before, last = steps_of(earlier)
    if not isinstance(last, If) or last.otherwise or has(last.then, If, Reflexive):
        return None
    return seq(*before, replace(last, otherwise=effect))


rule("instructions", "<instructions> (it|they|that creature|those creatures) can't be regenerated .")(
    lambda earlier: amended(earlier, Destroy, regenerable=False)
)
rule(
    "instructions",
    "<instructions> (a creature|creatures|artifacts) destroyed this way can't be regenerated .",
)(lambda earlier: amended(earlier, Destroy, regenerable=False))

# Sentences that change an earlier one.
rule(
    "instructions", "<instructions> [<flavor_word>] if <condition> , (instead <clauses>|<clauses> instead) ."
)(lambda earlier, _, condition, effect: instead(earlier, condition, effect))
rule("instructions", "<instructions> [<flavor_word>] (<clause>|<conditional>) instead if <condition> .")(
    lambda earlier, _, effect, condition: instead(earlier, condition, effect)
)

phrases(
    "mode_count",
    {
        "one": (1, 1), "two": (2, 2), "three": (3, 3), "one or both": (1, 2), "one or more": (1, None),
        "up to one": (0, 1), "up to two": (0, 2), "up to three": (0, 3), "any number": (0, None),
    },
)  # fmt: skip
rule("modes", "• [<flavor_word>] <instructions>")(lambda _, effect: (effect,))
rule("modes", "<modes> • [<flavor_word>] <instructions>")(lambda earlier, _, effect: (*earlier, effect))


@rule("modal", "choose <mode_count> — <modes>")
def _(count: tuple[int, int | None], modes: tuple[Effect, ...]) -> Effect:
    return Modal(modes, count[0], count[1] or len(modes))
