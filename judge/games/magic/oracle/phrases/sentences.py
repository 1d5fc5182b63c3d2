"""How instructions join up within a sentence: subjects, "may", "if", "unless", "where X is", loops.

An `action` is a verb phrase that a player can be the subject of; a `clause` is a whole instruction.
"""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.games.magic.model.amounts import Count, Sum, X
from judge.games.magic.model.base import Amount, Condition, Effect, Filter, Quantity, Ref, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.conditions import Compare, Done, Fits, Untrue
from judge.games.magic.model.continuous import MayPlay
from judge.games.magic.model.effects import (
    ChooseWord,
    Create,
    Damage,
    Destroy,
    Draw,
    GainLife,
    LoseLife,
    Move,
    PayLife,
    PayMana,
    PutCounters,
    Sacrifice,
    Search,
)
from judge.games.magic.model.filters import SPELL, Among, OfChosen, all_of
from judge.games.magic.model.flow import (
    Again,
    Apply,
    Do,
    ForEach,
    If,
    Later,
    May,
    Modal,
    OneOf,
    Process,
    Repeat,
    Seq,
    SetX,
    Unless,
    seq,
    steps_of,
)
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.piles import Rest
from judge.games.magic.model.refs import (
    ACTOR,
    EACH_PLAYER,
    OTHER,
    YOU,
    Both,
    Chosen,
    Each,
    SoleOpponent,
    Target,
    That,
    Top,
)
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
from judge.games.magic.oracle.phrases.amounts import minus, times
from judge.games.magic.oracle.phrases.permissions import as_card
from judge.games.magic.oracle.phrases.references import located
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


def with_x(part: Any, amount: Amount) -> Any:
    return substituted(part, X, amount)


def _may(effect: Effect, by: Ref = ACTOR) -> Effect | None:
    """The rest of a pile has to go somewhere, whatever the player decides."""
    parts = walk(effect)
    whole_rest = parts.count(Rest()) > parts.count(Among(Rest()))
    return None if whole_rest and not makes_pile(effect) else May(effect, by)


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
    together = (replace(note, at=span.end, plural=True, it="yes") for note in each_ones if not note.plural)
    return clause_ends(replace(span, notes=(*span.notes, *together)), done_by(effect, player))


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
rule("payment", "has <statement>")(lambda effect: effect if isinstance(effect, Damage) else None)
same("payment", "<action>", "<options>")

rule("clause", "<clause> unless <condition>", cost=1)(
    lambda effect, condition: _provided(effect, Untrue(condition))
)


@rule("sentence", "unless <subject> <payment> , <clauses>")
def _unless_at_the_front(player: Ref, cost: Effect, effect: Effect) -> Effect | None:
    """Here it is about all that follows."""
    if has(cost, Target) or several(player):
        return None
    return Unless(effect, steps_of(cost), ACTOR if player == YOU else player)


# Costs more than `actions`, so that a verb with no subject of its own keeps the last one.
rule("clauses", "<clauses> (and|, and|, then|,) <clause>", cost=1)(then)
rule("clauses", "<clause>")(lambda effect: _choices_first(effect))
same("sentence", "<clauses>")
# Costs more than a trigger's own "if", which is the intervening kind (rule 603.4).
rule("sentence", "if <condition> , [also] <clauses>", cost=1)(If)
rule("sentence", "<sentence> , where x is <x_amount>")(where_x_is)


@rule("x_amount", "<amount>", spanned=True)
def _what_x_is(span: Span, amount: Amount) -> Noted:
    kept = (note for note in span.notes if has(amount, Pronoun) or not isinstance(note.ref, Each))
    return Noted(amount, tuple(kept))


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


@rule("sentence", "<sentence> , where x is <amount>", cost=5)
def _where_x_is_for_later(effect: Effect, amount: Amount) -> Effect | None:
    """The dearer reading: it wins only where the usual one would leave a later X without a meaning."""
    steps = steps_of(effect)
    first = next((place for place, step in enumerate(steps) if X in walk(step)), None)
    if first is None or ACTOR in walk(amount):
        return None
    for part in walk(effect):
        if isinstance(part, Later | PayMana | Do) or (isinstance(part, Target) and X in walk(part)):
            return None
    return seq(*steps[:first], SetX(amount), *steps[first:])


# "If you have fewer than seven cards in hand, draw cards equal to the difference."
class _Difference(Quantity, frozen=True):
    """Stands for the amount until the condition that gives it is known."""


phrases("bare_amount", {"the difference": _Difference()})


def _worked_out(condition: Condition | None, effect: Effect) -> Effect | None:
    if not (
        isinstance(condition, Compare) and condition.comparison in ("<", ">") and has(effect, _Difference)
    ):
        return None
    sides = (condition.left, condition.right)
    more, less = sides if condition.comparison == ">" else sides[::-1]
    if len(steps_of(effect)) > 1:
        return None  # An earlier instruction could change it.
    return substituted(effect, _Difference(), minus(more, less))


rule("sentence", "if <condition> , <clause>", cost=1)(
    lambda condition, effect: (known := _worked_out(condition, effect)) and If(condition, known)
)
rule("line", "<triggered>")(
    lambda ability: (
        (known := _worked_out(ability.condition, ability.effect)) and replace(ability, effect=known)
    )
)


# Instructions that are carried out several times: "for each", "repeat this process".
@rule("each_thing", "for each [?other] <singular>", spanned=True)
def _for_each_thing(span: Span, other: bool, filter: Filter) -> Noted | None:
    everything = Each(all_of(OTHER, filter) if other else filter)
    return mentioned(span, That("each"), filter, everything) if located(filter) else None


rule("each_thing", "for each <player_noun>", spanned=True)(
    lambda span, players: mentioned(span, That("each"), A_PLAYER, Each(players))
)
rule("each_thing", "for each of <plural_pronoun>", spanned=True)(
    lambda span, group: mentioned(span, That("each"), frozenset({group.noun} - {None}), group)
)
rule("plural_pronoun", "<pronoun>")(lambda ref: ref if isinstance(ref, Pronoun) and ref.plural else None)


def _all_of_them(span: Span, effect: Effect | None) -> Noted | None:
    """What a loop takes or makes one at a time is "those tokens" or "those creatures" afterwards."""
    singles = (
        note for note in span.notes if isinstance(note.ref, Target | Chosen) or note.ref == That("created")
    )
    together = (replace(note, at=span.end, plural=True) for note in singles if not note.plural)
    return Noted(effect, (*span.notes, *together)) if effect else None


rule("sentence", "<each_thing> , <clauses>", spanned=True)(
    lambda span, things, effect: _all_of_them(span, _for_each(things, effect))
)


rule("sentence", "if <condition> , <each_thing> , <clauses>", cost=1)(
    lambda condition, things, effect: (loop := _for_each(things, effect)) and If(condition, loop)
)


def _for_each(things: Ref, effect: Effect) -> Effect | None:
    """Refused where it would matter that the instruction is carried out for all of them at once (608.2f)."""
    if isinstance(effect, CreateCopy) and isinstance(effect.original, Pronoun) and effect.by == ACTOR:
        return replace(effect, original=things)
    if isinstance(effect, Create | PutCounters | Draw) and not has(effect, Pronoun):
        return replace(effect, count=times(effect.count, Count(things)))
    if isinstance(effect, GainLife | LoseLife) and not has(effect, Pronoun):
        return replace(effect, amount=times(effect.amount, Count(things)))
    if isinstance(effect, OneOf) and has(effect, PayLife) and all(map(_is_one_at_a_time, effect.options)):
        return ForEach(things, effect)
    if has(effect, Target, Move, Destroy, Sacrifice, Damage, Chosen, Search, CreateCopy):
        return None
    return None if has(effect, Create) and has(effect, Later) else ForEach(things, effect)


def _is_one_at_a_time(option: Effect) -> bool:
    """Cards that go on top of a library together are put there in an order anyway."""
    return isinstance(option, PayLife) or (
        isinstance(option, Move) and option.to == "library" and isinstance(option.what, Pronoun)
    )


rule("each_opponent", "for each opponent", spanned=True)(
    lambda span: mentioned(span, SoleOpponent(), A_PLAYER)
)


@rule("sentence", "<each_opponent> , <clauses>", cost=1, spanned=True)
def _for_each_opponent(span: Span, opponent: Ref, effect: Effect) -> Noted | None:
    """With one opponent there is no loop, and no question of whose targets are whose."""
    picks = [part for part in walk(effect) if isinstance(part, Target | Chosen)]
    return _all_of_them(span, effect) if picks and all(has(pick, Pronoun) for pick in picks) else None


@rule("instructions", "<instructions> you may repeat this process any number of times .")
def _repeat_at_will(earlier: Effect) -> Effect | None:
    return None if has(earlier, Modal) else Repeat(None, earlier)


phrases("go_again", {"repeat this process": Again(), "you may repeat this process": May(Again())})
rule("go_again", "<clauses> (and|, then) repeat this process")(lambda effect: seq(effect, Again()))


phrases("reason_to_repeat", {"you do": Done()})
same("reason_to_repeat", "<condition>")


@rule("instructions", "<instructions> [then] if <reason_to_repeat> , <go_again> .")
def _repeat_if(earlier: Effect, condition: Condition, effect: Effect) -> Effect | None:
    return None if has(earlier, Modal, If) else Process(seq(earlier, If(condition, effect)))


@rule("instructions", "<instructions> [then] repeat this process once .")
def _repeat_the_process(earlier: Effect) -> Effect | None:
    return None if has(earlier, Modal) else Repeat(Sum((1, 1)), earlier)


@rule("instructions", "<sentence> . if <condition> , <clause> if <condition> instead .")
def _on_other_terms(usual: Effect, case: Condition, effect: Effect, terms: Condition) -> Effect | None:
    """The same thing is done either way, and only the condition for it differs."""
    alike = isinstance(usual, If) and usual.otherwise is None and type(usual.then) is type(effect)
    return If(case, If(terms, effect), usual) if alike else None
