"""How instructions join up: subjects, "may", "if", "unless", "then", modes.

An `action` is a verb phrase that a player can be the subject of; a `clause` is a whole instruction.
"""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.cards.model.abilities import Triggered
from judge.cards.model.amounts import X
from judge.cards.model.base import Amount, Effect, Ref, walk
from judge.cards.model.conditions import Done, Untrue
from judge.cards.model.effects import Destroy, PayMana, Search
from judge.cards.model.flow import If, Later, May, Modal, Reflexive, Seq, Unless, seq
from judge.cards.model.refs import ACTOR, EACH_PLAYER, OPPONENTS, YOU, Target
from judge.cards.model.scope import Do, SetX
from judge.cards.reader.discourse import (
    Pronoun,
    clause_ends,
    transform,
)
from judge.cards.reader.grammar import phrases, rule, same


def done_by(effect: Effect, player: Ref) -> Effect:
    """Where each instruction has a `by`, all the players do one before any does the next (rule 608.2e)."""
    if player == YOU:
        return effect
    steps = effect.effects if isinstance(effect, Seq) else (effect,)
    if all(getattr(step, "by", None) == ACTOR for step in steps) and not any(
        isinstance(s, Search) for s in steps
    ):
        return seq(*(replace(step, by=player) for step in steps))
    return Do(player, effect)


same("actions", "<action>")
rule("actions", "<actions> (and|, and|, then|,|and then) <action>")(seq)
rule("predicate", "may <actions>")(May)
same("predicate", "<actions>")

same("clause", "<actions>")
rule("clause", "<subject> <predicate>", spanned=True)(
    lambda span, player, effect: clause_ends(span, done_by(effect, player))
)
rule("clause", "<statement>", spanned=True)(clause_ends)
rule("clause", "any player may <actions>")(lambda effect: May(effect, EACH_PLAYER))
rule("clause", "any opponent may <actions>")(lambda effect: May(effect, OPPONENTS))
rule("clause", "you may have <statement>")(May)
rule("clause", "<clause> <later>")(
    lambda effect, on: None if isinstance(effect, Seq | May) else Later(on, effect)
)
rule("clause", "<clause> unless <subject> <payment>")(
    lambda effect, player, cost: Unless(effect, cost, ACTOR if player == YOU else player)
)
rule("payment", "<action>")(lambda effect: (effect,))


@rule("clauses", "<clauses> (and|, and|, then|,) <clause>", cost=1)
def _(earlier: Effect, effect: Effect) -> Effect:
    """Costs more than `actions`, so that a verb with no subject of its own keeps the last one."""
    return seq(earlier, effect)


same("clauses", "<clause>")
same("sentence", "<clauses>")
# Costs more than a trigger's own "if", which is the intervening kind (rule 603.4).
rule("sentence", "if <condition> , <clauses>", cost=1)(If)
rule("sentence", "<clause> if <condition>")(lambda effect, condition: If(condition, effect))
rule("sentence", "<later> , <clauses>")(Later)


@rule("sentence", "<sentence> , where x is <amount>")
def _(effect: Effect, amount: Amount) -> Effect | None:
    uses = sum(part == X for part in walk(effect))
    if not uses or any(isinstance(part, PayMana) and "X" in part.mana for part in walk(effect)):
        return None
    in_target = any(isinstance(part, Target) and X in walk(part) for part in walk(effect))
    if uses > 1 and isinstance(effect, Seq) and not in_target:
        return seq(SetX(amount), effect)
    return with_x(effect, amount)


def with_x(part: Any, amount: Amount) -> Any:
    return transform(part, lambda node: amount if node == X else None)  # type: ignore[arg-type,return-value]


def _split_last(effect: Effect) -> tuple[tuple[Effect, ...], Effect]:
    steps = effect.effects if isinstance(effect, Seq) else (effect,)
    return steps[:-1], steps[-1]


def _followed_by(earlier: Effect, effect: Effect) -> Effect | None:
    """A sentence that goes on about what an "if" or a "may" brought in is part of it."""
    before, last = _split_last(earlier)
    refers_back = any(isinstance(part, Pronoun) for part in walk(effect))
    if isinstance(last, If) and isinstance(last.then, Reflexive) and isinstance(last.then.ability, Triggered):
        inner = _followed_by(last.then.ability.effect, effect) if refers_back else None
        if inner is None:
            return None
        return seq(*before, If(Done(), Reflexive(replace(last.then.ability, effect=inner))))
    if isinstance(last, If) and last.condition == Done() and not last.otherwise and refers_back:
        return seq(*before, replace(last, then=seq(last.then, effect)))
    if isinstance(last, If | Later) and refers_back:
        return None
    return seq(earlier, effect)


same("instructions", "<sentence> .", "<modal>")
rule("instructions", "<instructions> [then] <sentence> .")(_followed_by)
phrases(
    "did",
    {
        "(you|they|a player|the player|that player) (do|does)": Done(),
        "(you|they|the player) (don't|doesn't|can't)": Untrue(Done()),
    },
)
rule("instructions", "<instructions> if <did> , <sentence> .")(
    lambda earlier, did, effect: seq(earlier, If(did, effect))
)


@rule("instructions", "<instructions> when you do , <sentence> .")
def _(earlier: Effect, effect: Effect) -> Effect:
    return seq(earlier, If(Done(), Reflexive(Triggered((), effect))))


@rule("instructions", "<instructions> otherwise , <sentence> .")
def _(earlier: Effect, effect: Effect) -> Effect | None:
    before, last = _split_last(earlier)
    return (
        seq(*before, replace(last, otherwise=effect)) if isinstance(last, If) and not last.otherwise else None
    )


@rule("instructions", "<instructions> (it|they) can't be regenerated .")
def _(earlier: Effect) -> Effect | None:
    before, last = _split_last(earlier)
    return seq(*before, replace(last, regenerable=False)) if isinstance(last, Destroy) else None


phrases(
    "mode_count",
    {"one": (1, 1), "two": (2, 2), "one or both": (1, 2), "one or more": (1, None), "up to one": (0, 1)},
)
rule("modes", "• [<flavor_word>] <instructions>")(lambda _, effect: (effect,))
rule("modes", "<modes> • [<flavor_word>] <instructions>")(lambda earlier, _, effect: (*earlier, effect))
rule("modal", "choose <mode_count> — <modes>")(
    lambda count, modes: Modal(modes, count[0], count[1] or len(modes))
)
