"""What has happened this turn, or the last (rule 608.2i)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import takewhile

from judge.games.magic.model import amounts as a
from judge.games.magic.model.events import Kind, On
from judge.games.magic.model.history import CountUse, Involved, NthThisTurn, SpellsLastTurn, Uses
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate.how_cast import casting_of
from judge.games.magic.rules.evaluate.patterns import subject_of, this_turn
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


@RULES.ref(Involved)
def _involved(ref: Involved, ctx: Context) -> Sequence[Thing]:
    found = []
    for past in this_turn(ref.on, ctx):
        found.append(thing := subject_of(ref.on, past) if ref.role == "subject" else getattr(past, ref.role))
        if past.times > 1 and isinstance(thing, Obj) and thing.gone:  # Each skipped round had another.
            raise Undecided("loop.not_counted", card=ctx.source)
    return [thing for thing in dict.fromkeys((*found, *_entered_unseen(ref, ctx))) if thing]


def _entered_unseen(ref: Involved, ctx: Context) -> Iterable[Obj]:
    """In its controller's own turn, a permanent that the scenario calls summoning sick came this turn."""
    game = ctx.game
    if ref != Involved(On(Kind.MOVE, destination="battlefield")):
        return ()
    return (obj for obj in game.permanents(game.active) if obj.summoning_sick and obj.owner is game.active)


@RULES.effect(CountUse)
def _count_use(effect: CountUse, ctx: Context) -> None:
    ctx.game.use((ctx.source, ctx.ability, effect.how))


@RULES.quantity(Uses)
def _uses(amount: Uses, ctx: Context) -> int:
    return ctx.game.times_used((ctx.source, ctx.ability, amount.how))


@RULES.filter(NthThisTurn)
def _nth_this_turn(filter: NthThisTurn, thing: Thing, ctx: Context) -> bool:
    """A permanent answers for the spell that it was."""
    nth = [past.subject for past in this_turn(filter.on, ctx)[filter.nth - 1 : filter.nth]]
    was = thing.cast_as.source if isinstance(thing, Obj) and thing.cast_as and casting_of(thing) else None
    return thing in nth or (was is not None and was in nth)


@RULES.quantity(a.TimesThisTurn)
def _times_this_turn(amount: a.TimesThisTurn, ctx: Context) -> int:
    events = this_turn(amount.on, ctx)
    if amount.this_step:
        recent = set(takewhile(lambda past: past.kind != Kind.STEP, reversed(ctx.game.history)))
        events = [event for event in events if event in recent]
    return sum(event.times * (event.amount if amount.summed else 1) for event in events)


@RULES.quantity(SpellsLastTurn)
def _most_spells(amount: SpellsLastTurn, ctx: Context) -> int:
    if ctx.game.last_turn is None:
        raise Undecided("instruction.last_turn_unknown", card=ctx.source)
    casters = [past.player for past in ctx.game.last_turn if past.kind == Kind.CAST]
    return max(map(casters.count, casters), default=0)
