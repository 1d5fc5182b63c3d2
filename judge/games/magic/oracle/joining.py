"""Puts instructions together: who carries them out, and how far an "if" or an "instead" reaches."""

from __future__ import annotations

from math import inf
from typing import Literal, TypeVar

from msgspec.structs import astuple, replace

from judge.games.magic.model.abilities import Triggered
from judge.games.magic.model.amounts import THAT_MUCH, Count, Sum, Tally, Times, TimesPaid, X
from judge.games.magic.model.base import (
    Ability,
    Amount,
    Condition,
    Effect,
    Filter,
    Node,
    Ref,
    every,
    has,
    walk,
)
from judge.games.magic.model.choices import ROLLED, ChooseName, FlipCoin, Separate, WonFlip
from judge.games.magic.model.conditions import AllTrue, Compare, Done, Untrue
from judge.games.magic.model.continuous import Change, MayPlay, Modify
from judge.games.magic.model.effects import (
    Choose,
    ChooseWord,
    CopySpell,
    Create,
    Damage,
    Destroy,
    Discard,
    Draw,
    Look,
    LoseLife,
    Mill,
    Move,
    PayLife,
    RemoveCounters,
    Reveal,
    Sacrifice,
    Search,
    Shuffle,
    Tap,
    pays_x,
)
from judge.games.magic.model.filters import In, Leads, Such, With
from judge.games.magic.model.flow import (
    Apply,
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
    Together,
    Unless,
    seq,
    steps_of,
)
from judge.games.magic.model.making import CopyCard, CreateCopy
from judge.games.magic.model.piles import PILE, Dig, Exiled, Rest, ShuffleIn, exiles, is_whole
from judge.games.magic.model.refs import (
    ACTOR,
    DID,
    DID_NOT,
    THIS,
    YOU,
    Both,
    Chosen,
    Each,
    Only,
    Own,
    Target,
    That,
    Top,
)
from judge.games.magic.oracle.discourse import Pronoun, transform

T = TypeVar("T")
_COUNTABLE = (Discard, Sacrifice, Move, Mill, Draw, Destroy, ShuffleIn, Tap, Reveal)
"""After these, "that many" is how many things they acted on."""


_ONE_ANSWER = (ChooseWord, ChooseName, FlipCoin)
"""An ability keeps only the latest outcome of these, so each player goes on before the next has a go."""


def several(players: Ref) -> bool:
    return isinstance(players, Each | Both) or players in (DID, DID_NOT) or getattr(players, "count", 1) != 1


def is_one(things: Ref) -> bool:
    """Of what is pointed at, and not described."""
    return (
        not isinstance(things, Both)
        and getattr(things, "count", 1) == 1
        and not getattr(things, "plural", False)
    )


def done_by(effect: Effect, player: Ref) -> Effect:
    """Where each instruction has a `by`, all the players do one before any does the next (rule 608.2e)."""
    if player == YOU:
        return effect
    if several(player):
        effect = transform(effect, _own_share)
    steps = steps_of(effect)
    in_step = len(steps) == 1 or (_steady(player) and not (several(player) and has(effect, *_ONE_ANSWER)))
    if in_step and all(getattr(step, "by", None) == ACTOR for step in steps):
        return seq(*(replace(step, by=player) for step in steps))
    return Do(player, effect)


def _steady(player: Ref) -> bool:
    """Whether the reference means the same players after each instruction."""
    return not isinstance(player, Each) or not has(player, Such, Leads, With)


def _own_share(node: Node) -> Node | None:
    things = isinstance(node, Pronoun) and node.noun != "player"
    return Own(node) if isinstance(node, Ref) and (things or node in (PILE, Rest(), That("result"))) else None


def then(earlier: Effect, effect: Effect) -> Effect | None:
    """One instruction after another. "That many" in the second can be what the first came to."""
    *before, last = steps_of(earlier)
    if isinstance(last, Later) and _follows_from(last.effect, effect):
        return seq(*before, replace(last, effect=seq(last.effect, effect)))
    if THAT_MUCH in walk(effect) and THAT_MUCH not in walk(earlier):
        acted = last.effect if isinstance(last, May) else last
        if isinstance(acted, _COUNTABLE):
            amount: Amount = Count(That("result"))
        elif isinstance(acted, RemoveCounters):
            amount = Tally("counters removed")
        elif isinstance(acted, LoseLife | PayLife):
            amount = Tally("life lost")
        else:
            return None if has(earlier, *_COUNTABLE, Damage, PayLife) else seq(earlier, effect)
        uncertain = isinstance(last, May) and not isinstance(effect, If) and not isinstance(amount, Tally)
        if uncertain or any(THAT_MUCH in walk(step) for step in _unwrapped(effect)[1:]):
            return None
        if several(getattr(last, "by", YOU)) and getattr(effect, "by", ACTOR) != ACTOR:
            return None
        effect = substituted(effect, THAT_MUCH, amount)
    return seq(earlier, effect)


def _follows_from(delayed: Effect, effect: Effect) -> bool:
    """Whether an instruction can only be carried out after one that has been put off."""
    returns = isinstance(effect, Move) and effect.to == "battlefield" and isinstance(effect.what, Pronoun)
    return (returns and exiles(delayed)) or (has(delayed, FlipCoin) and has(effect, WonFlip))


def _unwrapped(effect: Effect) -> tuple[Effect, ...]:
    return steps_of(effect.then if isinstance(effect, If) else effect)


def with_last(earlier: Effect, **fields: Effect | Ability | None) -> Effect | None:
    """With these fields of the last instruction changed, unless there is nothing to put in one."""
    *before, last = steps_of(earlier)
    return seq(*before, replace(last, **fields)) if all(fields.values()) else None


def substituted(part: T, old: Node, new: object) -> T:
    return transform(part, lambda node: new if node == old else None)  # type: ignore[arg-type,return-value]


def where_x_is(effect: Effect, amount: Amount) -> Effect | None:
    """X is worked out once, just before the first instruction that uses it, unless it differs by player."""
    uses = sum(part == X for part in walk(effect))
    paid = pays_x(effect)
    if not uses and not paid:
        return None
    steps = steps_of(effect)
    first = next((place for place, step in enumerate(steps) if X in walk(step)), 0)
    step = steps[first]
    in_target = any(isinstance(part, Target) and X in walk(part) for part in walk(effect))
    varies = has(amount, Pronoun) and has(step, Each, Later, Seq)
    once = paid or has(step, Top, Chosen) or any(X in walk(later) for later in steps[first + 1 :])
    if once and not (in_target or varies or has(step, Later)):
        return seq(*steps[:first], SetX(amount), *steps[first:])
    if paid or (once and uses > 1):
        return None
    return substituted(effect, X, amount)


def followed_by(earlier: Effect, says_then: bool, effect: Effect) -> Effect | None:
    """A sentence that goes on about what an "if" brought in is part of it."""
    *before, last = steps_of(earlier)
    if isinstance(last, If) and ROLLED in walk(last.condition) and isinstance(last.condition, AllTrue):
        return None  # The sentence belongs to the last row of a table.
    if isinstance(last, Later) and _follows_from(last.effect, effect):
        return then(earlier, effect)
    by_name = _looks_back(effect) or has(effect, Exiled) or That("copy") in walk(effect)
    refers_back = by_name or PILE in walk(effect) or Rest() in walk(effect)
    if isinstance(last, If) and isinstance(last.then, Reflexive) and isinstance(last.then.ability, Triggered):
        ability = last.then.ability
        inner = followed_by(ability.effect, says_then, effect) if refers_back else None
        return inner and seq(*before, replace(last, then=Reflexive(replace(ability, effect=inner))))
    if isinstance(last, Later) and refers_back:
        gone = exiles(last.effect) or isinstance(last.effect, Sacrifice)
        if gone and isinstance(effect, Apply) and not has(effect, MayPlay):
            return seq(earlier, effect)  # By then there would be nothing left for it to apply to.
        inner = followed_by(last.effect, says_then, effect) if _brings_in(last.effect, before) else None
        return inner and seq(*before, replace(last, effect=inner))
    if isinstance(last, May) and by_name and _raises_a_target(last.effect):
        return with_last(earlier, effect=followed_by(last.effect, says_then, effect))
    if not isinstance(last, If):
        return then(earlier, effect)
    branch = last.otherwise or last.then
    if not refers_back:
        apart = Done() not in walk(last.condition) or _stands_alone(effect)
        apart = apart or (isinstance(effect, Shuffle) and has(tuple(before), Search))
        return seq(earlier, effect) if apart and THAT_MUCH not in walk(effect) else None
    if isinstance(effect, If) and (
        Done() not in walk(last.condition) or _asks_if_nothing_moved(effect.condition)
    ):
        inside = False  # It has a condition of its own, which may be the opposite one.
    elif not by_name:
        inside = makes_pile(branch)
    elif says_then and has(branch, Target) and not _brings_in(branch, [*before, *_targets_of(branch)]):
        return None if Done() not in walk(last.condition) else _within(earlier, says_then, effect)
    elif _brings_in(branch, before) or _is_about_its_group(branch, effect):
        inside = True
    elif says_then and (isinstance(effect, If) or Done() not in walk(last.condition)):
        inside = False
    elif last.condition == Done() and not last.otherwise and not says_then:
        inside = True
    else:
        return None
    return _within(earlier, says_then, effect) if inside else seq(earlier, effect)


def _within(earlier: Effect, says_then: bool, effect: Effect) -> Effect | None:
    last = steps_of(earlier)[-1]
    assert isinstance(last, If)
    return None if last.otherwise else with_last(earlier, then=followed_by(last.then, says_then, effect))


def _raises_a_target(effect: Effect) -> bool:
    """What is said next is about the permanent, and not about a card that was left where it is."""
    first = steps_of(effect)[0]
    return isinstance(first, Move) and first.to == "battlefield" and isinstance(first.what, Target)


def _targets_of(effect: Effect) -> list[Effect]:
    return [Note(part) for part in every(effect, Target)]


def _is_about_its_group(branch: Effect, effect: Effect) -> bool:
    those = any(isinstance(part, Pronoun) and part.plural for part in walk(effect))
    return those and isinstance(getattr(branch, "what", None), Each)


def _looks_back(effect: Effect) -> bool:
    """Whether it has a pronoun that comes before any target of its own."""
    first = min((part.slot for part in every(effect, Target)), default=inf)
    return any(isinstance(part, Pronoun) and part.at < first for part in walk(effect))


def _asks_if_nothing_moved(condition: Condition) -> bool:
    return isinstance(condition, Compare) and condition.right == 0 and That("moved") in walk(condition)


def _stands_alone(effect: Effect) -> bool:
    """Whether a sentence after "if you do" is plainly not more of what is then done."""
    counts = any(isinstance(part, Only | Count) and isinstance(part.ref, That) for part in walk(effect))
    return counts or isinstance(effect, If) or effect == Move(THIS, "exile")


def _brings_in(branch: Effect, before: list[Effect]) -> bool:
    """Whether the instructions give a pronoun something new to stand for."""
    known = set(walk(tuple(before)))
    return any(
        isinstance(part, Create | CreateCopy | CopySpell | CopyCard | Search | Dig | Top)
        or (isinstance(part, Target) and part not in known)
        or (isinstance(part, Move) and part.to == "battlefield")
        for part in walk(branch)
    )


def makes_pile(effect: object) -> bool:
    return any(
        isinstance(part, Mill | Dig | Search | Separate)
        or (isinstance(part, Look | Reveal | Move) and has(part.what, Top, In) and is_whole(part.what))
        or (isinstance(part, Choose) and isinstance(part.what, Target) and part.what.count != 1)
        or (isinstance(part, Reveal) and isinstance(part.what, Chosen) and has(part.what, In))
        for part in walk(effect)
    )


def amended(earlier: Effect, kind: type | tuple[type, ...], **fields: object) -> Effect | None:
    """With the last instruction, which has to be of that kind, changed as a later sentence says."""
    *before, last = steps_of(earlier)
    if isinstance(last, kind):
        return seq(*before, replace(last, **fields))
    if isinstance(last, May | Do | Unless | Later | ForEach):
        return with_last(earlier, effect=amended(last.effect, kind, **fields))
    if isinstance(last, If):
        other = {"otherwise": amended(last.otherwise, kind, **fields)} if last.otherwise else {}
        return with_last(earlier, then=amended(last.then, kind, **fields), **other)
    if isinstance(last, Reflexive) and isinstance(last.ability, Triggered):
        inner = amended(last.ability.effect, kind, **fields)
        return with_last(earlier, ability=inner and replace(last.ability, effect=inner))
    return None


def instead(earlier: Effect, condition: Condition, effect: Effect) -> Effect | None:
    """A self-replacement (rule 614.15) stands in for the one run of instructions that is of its own shape."""
    steps, new = steps_of(earlier), steps_of(effect)
    shape = [_shape(step) for step in new]
    runs = [at for at in range(len(steps)) if [_shape(step) for step in steps[at : at + len(new)]] == shape]
    plain = not has((earlier, effect, condition), Target) and not has(condition, Pronoun, Done)
    searches = [at for at, step in enumerate(steps) if plain and isinstance(step, Search)]
    if len(runs) == 1:
        start, end = runs[0], runs[0] + len(new)
    elif len(searches) == 1 and isinstance(new[0], Search) and new[-1] == steps[-1] == Shuffle():
        return seq(*steps[: searches[0]], If(condition, effect, seq(*steps[searches[0] :])))
    elif len(steps) == 1 and not isinstance(earlier, If | May | Modal | Together):
        start, end = 0, 1
    else:
        return None
    old = seq(*steps[start:end])
    if isinstance(old, Draw) and has(steps[end : end + 1], Discard):
        return None  # It may stand in for the discard as well.
    if has(effect, Target) and (paid := _cost_paid(condition)) and not has(effect, Pronoun):
        if_so, if_not = _targets_if(effect, paid), _targets_if(old, Sum((1, Times(-1, paid))))
        return if_so and if_not and seq(*steps[:start], If(condition, if_so, if_not), *steps[end:])
    if has((effect, condition), Target) or has(steps[end:], Pronoun) or Done() in walk(condition):
        return None
    if isinstance(old, Apply) and isinstance(effect, Apply) and not _changes(old) <= _changes(effect):
        return None
    groups = [field for step in steps_of(old) for field in astuple(step) if isinstance(field, Each | Top)]
    groups += [part.what for part in walk(old) if isinstance(part, Modify) and isinstance(part.what, Each)]
    refers_back = has((effect, condition), Pronoun)
    if refers_back and (has(old, Chosen) and not has(effect, Chosen)):
        return None
    notes = map(Note, groups if refers_back else ())
    if isinstance(effect, May) and not isinstance(old, May):  # A player who declines does the first thing.
        effect = seq(effect, If(Untrue(Done()), old))
    return seq(*steps[:start], *notes, If(condition, effect, old), *steps[end:])


def _cost_paid(condition: Condition) -> TimesPaid | None:
    match condition:
        case Compare(TimesPaid() as paid, ">=", 1):
            return paid
    return None


def _targets_if(effect: Effect, wanted: Amount) -> Effect | None:
    """With targets that are chosen only if `wanted` is 1, and not if it is 0 (rule 702.33g)."""
    if any(part.count is None or part.least for part in every(effect, Target)):
        return None
    return transform(
        effect,
        lambda node: (
            replace(node, count=Times(wanted, node.count or 0)) if isinstance(node, Target) else None
        ),
    )


def _shape(step: Effect) -> object:
    if isinstance(step, If) and not step.otherwise and Done() not in walk(step.condition):
        return _shape(step.then)
    return type(step), getattr(step, "by", ACTOR) == ACTOR


def _changes(effect: Effect) -> set[type]:
    return {type(part) for part in every(effect, Change)}


class OfChoice(Filter, frozen=True):
    """ "Of the color of your choice", until its clause has been given the choice to make."""

    aspect: Literal["color", "creature type"]
