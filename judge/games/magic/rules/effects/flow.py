"""Sequences, conditions, options and loops."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cache

from msgspec.structs import replace

from judge.games.magic.model import flow as f
from judge.games.magic.model.amounts import Tally, Times, Variable, X
from judge.games.magic.model.base import Condition, Effect, every, has, walk
from judge.games.magic.model.casting import CastOneOf
from judge.games.magic.model.choices import WasChosen, WonFlip
from judge.games.magic.model.conditions import Done
from judge.games.magic.model.effects import (
    Create,
    Damage,
    Discard,
    Draw,
    GainLife,
    Look,
    LoseLife,
    Mill,
    Move,
    PayLife,
    PayMana,
    PutCounters,
    Retarget,
    Reveal,
    Sacrifice,
    Search,
    Shuffle,
    Tap,
    Untap,
)
from judge.games.magic.model.events import Kind
from judge.games.magic.model.making import CopyCard
from judge.games.magic.model.refs import ACTOR, Chosen, Own, Target, That
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import tell_why_none
from judge.games.magic.rules.effects.describe_instruction import describe_instruction
from judge.games.magic.rules.effects.scope import in_turn, keep_share, note_who_did
from judge.games.magic.rules.evaluate import actors, count, execute, holds, objects, perform, players, recall
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.option_words import telling_words
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import tell_forbidden
from judge.games.magic.rules.unmet import unmet
from judge.kernel.errors import Illegal, Undecided
from judge.kernel.questions import Chooser, Question
from judge.kernel.things import T, Thing, Word
from judge.record import say

RULES = Rules()


class _FirstPick(Chooser):
    """Notes what the first question offers."""

    options: Sequence[Thing] | None = None

    def pick(
        self, question: Question, options: Sequence[T], least: int = 1, most: int = 1, **_: object
    ) -> list[T]:
        if self.options is None:
            self.options = options
        return list(options[:most])


_PAYMENTS = (PayMana, PayLife, Sacrifice)


def possible(effect: Effect, ctx: Context, whole: bool = False) -> bool:
    """Whether a player may choose to do it (rule 608.2d): all of a cost, or an effect's first instruction."""
    if isinstance(f.steps_of(effect)[0], Look):
        return True
    if isinstance(effect, f.Seq) and all(isinstance(each, _PAYMENTS) for each in effect.effects):
        whole = True
    trying = ctx.fork()
    trying.paying = True
    with suppress(Undecided):
        return ctx.game.could(execute, effect if whole else f.steps_of(effect)[0], trying)
    return True


def _acted_on(effect: Effect, ctx: Context) -> Sequence[Thing]:
    """The object of "you may return it" and the like. With yes assumed, a name is kept for later."""
    first = f.steps_of(effect)[0]
    if ctx.game.chooser.assuming or not isinstance(first, Move | Reveal | Sacrifice | Discard | Tap | Untap):
        return ()
    with ctx.game.trial(), suppress(Illegal, Undecided):
        return recall(first.what, ctx.fork())
    return ()


def _agrees(effect: Effect, ctx: Context) -> bool:
    @cache
    def named() -> Sequence[Thing]:
        spy = _FirstPick()
        with ctx.game.trial(spy), suppress(Illegal, Undecided):
            execute(effect, ctx.fork())
        return [*(spy.options or _acted_on(effect, ctx)), *ctx.own_targets()]

    what = describe_instruction(effect, ctx)
    ctx.notes.agreed = ctx.game.chooser.confirm(ctx.question("choice.whether", what=what), named)
    if not ctx.notes.agreed:
        ctx.game.log("choice", "effect.declines", ctx.actor, what=what)
    return ctx.notes.agreed


@RULES.effect(f.Seq)
def _seq(effect: f.Seq, ctx: Context) -> None:
    ctx.done = ctx.was_done
    for each in effect.effects:
        execute(each, ctx)


@RULES.effect(f.If)
def _if(effect: f.If, ctx: Context) -> None:
    before = ctx.was_done
    branch = effect.then if holds(effect.condition, ctx) else effect.otherwise
    if not branch and _is_news(effect.condition, ctx):
        why = unmet(effect.condition, ctx)
        key = "not_done.if_part" if why.values else "not_done.if_skipped"
        ctx.game.log("rule", key, rule="resolve.in_order", item=ctx.item, why=why)
    ctx.done = False
    if branch:
        execute(branch, ctx)
    if Done() in walk(effect.condition):  # "If you do... If you don't..." both ask about the same thing.
        ctx.done = before


def _is_news(condition: Condition, ctx: Context) -> bool:
    """Whether a false "if" is one on the card that resolves, and not one that the last line has answered."""
    printed = ctx.ability is None or not ctx.source.kit.keyword_behind(ctx.ability)
    looping = ctx.mentioned.get("each") or ctx.notes.several_act
    return printed and bool(ctx.item) and not looping and not has(condition, Done, WonFlip, Tally, WasChosen)


@RULES.effect(f.May)
def _may(effect: f.May, ctx: Context) -> None:
    did, inner = [], effect.effect
    if isinstance(inner, Retarget) and effect.by == ACTOR:  # It asks about each target itself.
        execute(inner, ctx)
        return
    # Where several players may, all choose before anything happens (rules 101.4, 608.2e).
    at_once = len(players(effect.by, ctx)) > 1 and _goes_by_steps(inner)
    steps = list(f.steps_of(inner))
    ctx.mentioned[_AGREED.name] = ()
    for player in in_turn(effect.by, ctx):
        if not possible(inner, ctx, whole=_is_a_price(inner)):
            tell_unable(inner, ctx, "choice")
        elif _agrees(inner, ctx):
            did.append(player)
            if not at_once:
                execute(inner, ctx)
            elif isinstance(steps[0], Search):
                execute(steps[0], ctx)
            elif isinstance(steps[0], Move | Sacrifice | Discard):
                _set_aside(steps[0], ctx)
    if at_once and did:
        if isinstance(first := steps[0], Move | Sacrifice | Discard):
            steps[0] = replace(first, what=Own(_AGREED))
        _do_together(steps[isinstance(first, Search) :], did, ctx)
    note_who_did(effect.by, did, ctx)
    ctx.done = bool(did)


def _is_a_price(effect: Effect) -> bool:
    """ "You may pay {2} and sacrifice a creature" is an offer to do both (rule 118.12)."""
    steps = effect.effects if isinstance(effect, f.Seq) else ()
    return all(isinstance(step, PayMana | PayLife | Sacrifice | Discard | Tap) for step in steps)


def tell_unable(effect: Effect, ctx: Context, rule: str) -> None:
    first, player = f.steps_of(effect)[0], ctx.actor
    acted_on = [first.what] if isinstance(first, Move | Sacrifice | Discard) else every(first, Chosen)
    if any(tell_why_none(ref, type(first).__name__.lower(), ctx) for ref in acted_on):
        return
    if isinstance(first, Search) and (ban := forbidding(ctx.game, Event(Kind.SEARCH, player=player))):
        ctx.game.log("rule", "effect.search_forbidden", player, rule="cant", source=ban.source)
    elif isinstance(first, Draw) and (
        ban := forbidding(ctx.game, drawing := Event(Kind.DRAW, player=player))
    ):
        tell_forbidden(ctx.game, drawing, ban)
    else:
        ctx.game.log("choice", "effect.cannot", player, rule=rule, what=describe_instruction(effect, ctx))


_AGREED = That("agreed on")


def _set_aside(effect: Move | Sacrifice | Discard, ctx: Context) -> None:
    own = objects(effect.what, ctx)
    keep_share(own, ctx)
    ctx.mentioned[_AGREED.name] += tuple(own)


@RULES.effect(f.Unless)
def _unless(effect: f.Unless, ctx: Context) -> None:
    if not _pays(effect, ctx):
        execute(effect.effect, ctx)


def _pays(effect: f.Unless, ctx: Context) -> bool:
    cost, paid = f.seq(*effect.cost), False
    for _ in actors(effect.by, ctx):
        if not possible(cost, ctx, whole=True):
            tell_unable(cost, ctx, "cost.resources")
        elif not paid and _agrees(cost, ctx):
            execute(cost, ctx)
            paid = True
    ctx.done = False
    ctx.note_tally("paid", int(paid))
    return paid


@RULES.effect(f.Do)
def _do(effect: f.Do, ctx: Context) -> None:
    anyone, before, inner = False, ctx.was_done, effect.effect
    if len(everyone := players(effect.by, ctx)) > 1:
        if isinstance(inner, f.Unless) and _goes_by_steps(inner.effect):
            unpaid = [each for each in in_turn(effect.by, ctx) if not _pays(inner, ctx)]
            _do_together(f.steps_of(inner.effect), unpaid, ctx)
            return
        if isinstance(inner, f.Seq) and _goes_by_steps(inner):
            _do_together(inner.effects, everyone, ctx)
            return
    for _ in in_turn(effect.by, ctx):
        ctx.done = before
        execute(inner, ctx)
        anyone = anyone or ctx.done
    ctx.done = anyone


_FOR_SEVERAL = (Move, Sacrifice, Discard, Search, Reveal, Shuffle, Draw, Create, Mill, LoseLife)
_ACTING = That("acting")


def _goes_by_steps(effect: Effect) -> bool:
    """Whether several players can take each step together, with nothing of one's mistaken for another's."""
    first, *rest = f.steps_of(effect)
    parts = list(walk(tuple(rest)))
    recalled = sum(isinstance(part, That | Variable) and part not in (ACTOR, X) for part in parts)
    return (
        isinstance(first, _FOR_SEVERAL)
        and first.by == ACTOR
        and all(isinstance(step, (*_FOR_SEVERAL, PutCounters)) for step in rest)
        and recalled == sum(isinstance(part, Own) for part in parts)
    )


def _do_together(steps: Sequence[Effect], acting: Sequence[Player], ctx: Context) -> None:
    """Each step is done for all of the players before the next (rule 608.2e)."""
    ctx.mentioned[_ACTING.name] = tuple(acting)
    for step in steps if acting else ():
        shared = isinstance(step, _FOR_SEVERAL) and step.by == ACTOR
        execute(replace(step, by=_ACTING) if shared else f.Do(effect=step, by=_ACTING), ctx)


@RULES.effect(f.Modal)
def _modal(effect: f.Modal, ctx: Context) -> None:
    for mode in ctx.modes:
        execute(effect.modes[mode], ctx)


@RULES.effect(f.OneOf)
def _one_of(effect: f.OneOf, ctx: Context) -> None:
    words = []
    for place, (option, own) in enumerate(zip(effect.options, telling_words(effect.options), strict=True), 1):
        label = say("choice.option", number=place, what=describe_instruction(option, ctx))
        words.append(Word(str(place), label, [type(option).__name__.lower(), *own]))
    for _ in actors(effect.by, ctx):
        options = {
            word: option
            for word, option in zip(words, effect.options, strict=True)
            if possible(option, ctx, whole=ctx.paying) and not _is_so_already(option, ctx)
            if not ctx.offered or _uses_offer(option, ctx)
        }
        ctx.require(options, "cost.no_option", card=ctx.source)
        ctx.done = False
        for chosen in ctx.game.chooser.pick(ctx.question("choice.one_of"), list(options)):
            execute(options[chosen], ctx)


def _is_so_already(option: Effect, ctx: Context) -> bool:
    """A tapped permanent cannot be tapped (rule 701.26a), so "tap or untap" leaves no choice."""
    if not isinstance(option, Tap | Untap) or not isinstance(option.what, Target):
        return False
    return all(obj.tapped == isinstance(option, Tap) for obj in objects(option.what, ctx))


def _uses_offer(option: Effect, ctx: Context) -> bool:
    trying = ctx.fork()
    with ctx.game.trial():
        execute(option, trying)
    return trying.offered != ctx.offered


def _all_at_once(loop: f.ForEach, ctx: Context) -> Effect | None:
    """The loop as one action, where it can be (rule 608.2f)."""
    steps = f.steps_of(loop.effect)
    match steps:
        case [Damage() | Create()]:
            return f.Together((loop,))
        case [CopyCard(That("each")), CastOneOf(count=None) as casting]:
            return f.seq(CopyCard(loop.ref), casting)
    life = [
        step for step in steps if isinstance(step, GainLife | LoseLife) and That("each") not in walk(step)
    ]
    if len(life) < len(steps):
        return None
    times = len(recall(loop.ref, ctx))
    return f.seq(*(replace(step, amount=Times(times, step.amount)) for step in life))


@RULES.effect(f.ForEach)
def _for_each(effect: f.ForEach, ctx: Context) -> None:
    if whole := _all_at_once(effect, ctx):
        perform(whole, ctx)
        return
    outer = ctx.mentioned.get("each", ())
    for thing in _in_turn_order(recall(effect.ref, ctx), ctx):
        ctx.mentioned["each"] = (thing,)
        execute(effect.effect, ctx)
    ctx.mentioned["each"] = outer


def _in_turn_order(things: Sequence[Obj | Player], ctx: Context) -> list[Obj | Player]:
    """Rule 608.2f."""
    places = {player: place for place, player in enumerate(ctx.game.in_order())}
    return sorted(things, key=lambda it: places.get(it if isinstance(it, Player) else it.controller, 0))


@RULES.effect(f.Repeat)
def _repeat(effect: f.Repeat, ctx: Context) -> None:
    if effect.times is not None:
        for _ in range(playable(count(effect.times, ctx), "repeats")):
            execute(effect.effect, ctx)
        return
    # The player says yes or no after each round (rule 608.2d). A script may also say how many more at once.
    chooser, rounds, more = ctx.game.chooser, 0, True
    how_many = ctx.question("instruction.how_many_more")
    again = ctx.question("instruction.once_more")._replace(guess=False)
    while more and not ctx.game.over:
        rounds = playable(rounds + 1, "repeats")
        execute(effect.effect, ctx)
        if rounds == 1 and (said := chooser.number(how_many, 0, None, usual=-1)) >= 0:
            execute(replace(effect, times=said), ctx)
            return
        more = chooser.confirm(again)


@RULES.effect(f.Process)
def _process(effect: f.Process, ctx: Context) -> None:
    """Each time round, "this way" is about that time only."""
    start, rounds = dict(ctx.mentioned), 0
    while not rounds or ctx.notes.again:
        ctx.notes.again = False
        rounds = playable(rounds + 1, "repeats")
        ctx.mentioned = dict(start)
        execute(effect.effect, ctx)


@RULES.effect(f.Again)
def _again(effect: f.Again, ctx: Context) -> None:
    ctx.notes.again = True
