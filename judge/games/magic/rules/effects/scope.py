"""Instructions that only set the scene for others, and whose things are whose when several players act."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from judge.games.magic.model.amounts import EvenShare, GreatestShare, Tally
from judge.games.magic.model.base import Ref
from judge.games.magic.model.filters import OpponentOf, SpellMadeOf
from judge.games.magic.model.flow import Note, SetX
from judge.games.magic.model.refs import DID, DID_NOT, FromEach, Own, Remembered, SoleOpponent
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count, players, recall
from judge.games.magic.rules.objects import Obj, Player, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


def in_turn(by: Ref, ctx: Context) -> Iterator[Player]:
    """The `actors`. If there are several, `keep_share` keeps their things apart meanwhile."""
    outer = ctx.notes.several_act
    ctx.notes.several_act = outer or len(players(by, ctx)) > 1
    try:
        yield from actors(by, ctx)
    finally:
        ctx.notes.several_act = outer


def keep_share(things: Iterable[Thing], ctx: Context) -> None:
    if ctx.notes.several_act:
        own = tuple(things)
        for name in ("shared out", f"share of {ctx.actor.name}"):
            ctx.mentioned[name] = ctx.mentioned.get(name, ()) + own


def note_who_did(by: Ref, did: Iterable[Player], ctx: Context) -> None:
    ctx.mentioned[DID.name] = doers = tuple(dict.fromkeys(did))
    ctx.mentioned[DID_NOT.name] = tuple(player for player in players(by, ctx) if player not in doers)


def tally(name: str, number: int, ctx: Context) -> None:
    ctx.result = number
    ctx.note_tally(name, _tally(Tally(name), ctx) + number)


@RULES.quantity(Tally)
def _tally(amount: Tally, ctx: Context) -> int:
    return ctx.notes.tallies.get(amount.name, 0)


@RULES.ref(Own)
def _own(ref: Own, ctx: Context) -> Sequence[Thing]:
    shared, own = (
        set(map(ctx.follow, ctx.mentioned.get(name, ())))
        for name in ("shared out", f"share of {ctx.actor.name}")
    )
    others = shared - own
    return [thing for thing in recall(ref.ref, ctx) if ctx.follow(thing) not in others]


@RULES.effect(SetX)
def _set_x(effect: SetX, ctx: Context) -> None:
    ctx.x, ctx.done = count(effect.amount, ctx), ctx.was_done


@RULES.effect(Note)
def _note(effect: Note, ctx: Context) -> None:
    recall(effect.ref, ctx)
    ctx.done = ctx.was_done


@RULES.ref(Remembered)
def _remembered(ref: Remembered, ctx: Context) -> Sequence[Thing]:
    """Where several players each pick their own, the name stands for all that they picked."""
    things = recall(ref.ref, ctx)
    earlier = ctx.mentioned.get(ref.name, ()) if ctx.notes.several_act else ()
    ctx.mentioned[ref.name] = tuple(dict.fromkeys((*earlier, *things)))
    keep_share(things, ctx)
    return things


@RULES.quantity(EvenShare)
def _even_share(amount: EvenShare, ctx: Context) -> int:
    return count(amount.amount, ctx) // max(1, len(recall(amount.among, ctx)))


@RULES.ref(SoleOpponent)
def _sole_opponent(ref: SoleOpponent, ctx: Context) -> Sequence[Thing]:
    opponents = ctx.game.opponents(ctx.controller)
    if len(opponents) > 1:
        raise Undecided("instruction.several_opponents", card=ctx.source)
    return opponents


@RULES.quantity(GreatestShare)
def _greatest_share(amount: GreatestShare, ctx: Context) -> int:
    owners = Counter(card.owner for card in recall(amount.cards, ctx) if isinstance(card, Obj))
    return max(owners.values(), default=0)


@RULES.filter(SpellMadeOf)
def _spell_made_of(filter: SpellMadeOf, thing: Thing, ctx: Context) -> bool:
    cards = map(ctx.follow, recall(filter.cards, ctx))
    return any(isinstance(card, Obj) and card.became is thing for card in cards)


@RULES.filter(OpponentOf)
def _opponent_of(filter: OpponentOf, thing: Thing, ctx: Context) -> bool:
    return any(thing in ctx.game.opponents(player) for player in players(filter.player, ctx))


@RULES.ref(FromEach)
def _from_each(ref: FromEach, ctx: Context) -> Sequence[Thing]:
    return [thing for player in players(ref.players, ctx) for thing in recall(ref.ref, ctx.fork(each=player))]
