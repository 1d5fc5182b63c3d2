"""How instructions join up within a sentence: subjects, "may", "if", "unless", "then", "where X is".

An `action` is a verb phrase that a player can be the subject of; a `clause` is a whole instruction.
"""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Amount, Condition, Effect, Ref, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Fits, Untrue
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.effects import ChooseWord, Damage
from judge.games.magic.model.filters import SPELL, OfChosen
from judge.games.magic.model.flow import Apply, If, May, OneOf, Seq, Unless, seq, steps_of
from judge.games.magic.model.piles import Rest
from judge.games.magic.model.refs import ACTOR, EACH_PLAYER, YOU, Both, Chosen, Each, Target, Top
from judge.games.magic.model.scope import Do
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, clause_ends, mentioned
from judge.games.magic.oracle.joining import (
    OfChoice,
    done_by,
    makes_pile,
    several,
    substituted,
    then,
    where_x_is,
)
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.permissions import as_card
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same = PHRASES.rule, PHRASES.same


def with_x(part: Any, amount: Amount) -> Any:
    return substituted(part, X, amount)


def _may(effect: Effect, by: Ref = ACTOR) -> Effect | None:
    """The rest of a pile has to go somewhere, whatever the player decides."""
    return None if Rest() in walk(effect) and not makes_pile(effect) else May(effect, by)


same("actions", "<action>")
rule("actions", "<actions> (and|, and|, then|,|and then) <action>")(then)
PHRASES.series("alternatives", "action", "or")
rule("options", "<alternatives>", cost=1)(OneOf)
rule("predicate", "may (<actions>|<options>)")(_may)
same("predicate", "<actions>", "<options>")

same("action", "have <statement>")
rule("action", "have <subject> <actions>", spanned=True)(
    lambda span, player, effect: clause_ends(
        span, Do(YOU, effect) if player == YOU else done_by(effect, player)
    )
)


@rule("clause", "<subject> [also] <predicate>", spanned=True)
def _subject_and_predicate(span: Span, player: Ref, effect: Effect) -> Noted:
    """The card that each of several players takes is "those cards" afterwards."""
    each_ones = [note for note in span.notes if isinstance(note.ref, Chosen | Top) and several(player)]
    together = (note._replace(at=span.end, plural=True, it="yes") for note in each_ones if not note.plural)
    return clause_ends(span._replace(notes=(*span.notes, *together)), done_by(effect, player))


rule("clause", "<actions>", "<options>", "<statement>", spanned=True)(clause_ends)
rule("anyone", "any <player_noun>", spanned=True)(
    lambda span, players: mentioned(span, Each(players), A_PLAYER, plural=True, each=ACTOR)
)
rule("clause", "<anyone> may <actions>", spanned=True)(
    lambda span, players, effect: clause_ends(span, _may(effect, players))
)
rule("clause", "you and (<one_player>|<player_target>) each <predicate>")(
    lambda other, effect: None if has(effect, Pronoun) else done_by(effect, Both((YOU, other)))
)


def _in_steps(effect: Effect) -> bool:
    """An "if" or "unless" that comes after several instructions is about the last of them only."""
    inner = effect.effect if isinstance(effect, Do) else effect
    return isinstance(inner, Seq) and not all(isinstance(step, Apply) for step in inner.effects)


def _provided(effect: Effect, condition: Condition) -> Effect | None:
    """The condition is looked at first, so it cannot be about a group that the instruction settles on."""
    if isinstance(effect, CastOneOf) and isinstance(condition, Fits) and SPELL in walk(condition.filter):
        about_it = isinstance(condition.ref, Pronoun) and effect.spells is None
        return replace(effect, spells=as_card(condition.filter)) if about_it else None
    if has(effect, MayPlay):
        return None  # The condition is for the time when the card is played.
    own_groups = has(condition, Pronoun) and has(getattr(effect, "what", effect), Each, Chosen, Top)
    return None if own_groups or _in_steps(effect) else If(condition, effect)


@rule("clause", "<clause> unless <subject> <payment>")
def _unless_paid(effect: Effect, player: Ref, cost: Effect) -> Effect | None:
    if has(cost, Target) or _in_steps(effect):
        return None
    if several(by := getattr(effect, "by", YOU)) and player != YOU:  # Each of them has the choice.
        if not isinstance(player, Pronoun):
            return None
        own = effect.effect if isinstance(effect, Do) else replace(effect, by=ACTOR)
        return Do(by, Unless(own, (cost,)))
    return Unless(effect, steps_of(cost), ACTOR if player == YOU else player)


rule("clause", "<clause> unless any player <payment>")(
    lambda effect, cost: None if _in_steps(effect) else Unless(effect, steps_of(cost), EACH_PLAYER)
)
rule("sentence", "unless you <payment> , <clauses>")(lambda cost, effect: Unless(effect, steps_of(cost)))
rule("payment", "has <statement>")(lambda effect: effect if isinstance(effect, Damage) else None)
rule("payment", "has you <action>")(lambda effect: Do(YOU, effect))
same("payment", "<action>", "<options>")

rule("clause", "<clause> unless <condition>", cost=1)(
    lambda effect, condition: _provided(effect, Untrue(condition))
)

# Costs more than `actions`, so that a verb with no subject of its own keeps the last one.
rule("clauses", "<clauses> (and|, and|, then|,) <clause>", cost=1)(then)
rule("clauses", "<clause>")(lambda effect: _choices_first(effect))
same("sentence", "<clauses>")
# Costs more than a trigger's own "if", which is the intervening kind (rule 603.4).
rule("sentence", "if <condition> , [also] <clauses>", cost=1)(If)
rule("sentence", "<sentence> , where x is <x_amount>")(where_x_is)
rule("x_amount", "<amount>", spanned=True)(
    lambda span, amount: Noted(
        amount,
        span.notes
        if has(amount, Pronoun)
        else tuple(note for note in span.notes if not isinstance(note.ref, Each)),
    )
)


@rule("sentence", "<clauses> , where x is <x_amount> (, then|, and|,) <clauses>", cost=1)
def _where_x_is_and_then(earlier: Effect, amount: Amount, effect: Effect) -> Effect | None:
    joined = then(earlier, effect)
    return joined and where_x_is(joined, amount)


def _choices_first(effect: Effect) -> Effect | None:
    """ "Of the color of your choice" is chosen before anything is done about it."""
    open_choices = every(effect, OfChoice)
    if not open_choices or has(effect, Target):
        return effect
    choice = open_choices[0]
    return seq(ChooseWord(choice.aspect), substituted(effect, choice, OfChosen(choice.aspect)))


rule("conditional", "<clause> if <condition>")(_provided)
rule("sentence", "<conditional> (and|, and) <conditional>")(seq)
same("sentence", "<conditional>")
rule("sentence", "<clauses> , then <conditional>")(seq)
