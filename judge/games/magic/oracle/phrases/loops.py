"""Instructions that are carried out several times: "for each", "repeat this process"."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.amounts import Count, Sum
from judge.games.magic.model.base import Amount, Condition, Effect, Filter, Ref, has, walk
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.effects import (
    Create,
    Damage,
    Destroy,
    Draw,
    GainLife,
    LoseLife,
    Move,
    PayLife,
    PutCounters,
    Sacrifice,
    Search,
)
from judge.games.magic.model.filters import all_of
from judge.games.magic.model.flow import ForEach, If, Later, May, Modal, OneOf, Repeat, seq
from judge.games.magic.model.making import CreateCopy
from judge.games.magic.model.refs import ACTOR, OTHER, Chosen, Each, Target, That
from judge.games.magic.model.scope import Again, Process, SoleOpponent
from judge.games.magic.oracle.discourse import A_PLAYER, Pronoun, mentioned
from judge.games.magic.oracle.phrasebook import Phrasebook
from judge.games.magic.oracle.phrases.amounts import times
from judge.games.magic.oracle.phrases.references import located
from judge.parser import Noted, Span

PHRASES = Phrasebook()
rule, same, phrases = PHRASES.rule, PHRASES.same, PHRASES.phrases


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
    together = (note._replace(at=span.end, plural=True) for note in singles if not note.plural)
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


phrases("again", {"once": 1})
same("again", "<count> more times")


@rule("instructions", "<instructions> [then] repeat this process <again> .")
def _repeat_the_process(earlier: Effect, more: Amount) -> Effect | None:
    return None if has(earlier, Modal) else Repeat(Sum((1, more)), earlier)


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
