"""Suspend (rule 702.62)."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword, Triggered
from judge.games.magic.model.amounts import X
from judge.games.magic.model.base import Ability, Condition, Effect, Ref
from judge.games.magic.model.conditions import Fits
from judge.games.magic.model.continuous import Gain, Modify
from judge.games.magic.model.effects import Cast, Move, RemoveCounters
from judge.games.magic.model.events import Kind, On, beginning_of
from judge.games.magic.model.filters import CREATURE, Has, HasCounter, In, Not, all_of, any_of
from judge.games.magic.model.flow import Apply, May
from judge.games.magic.model.refs import ITSELF, THIS, YOU, Only, That
from judge.games.magic.oracle.discourse import Noun
from judge.games.magic.rules.casting import costs, spells
from judge.games.magic.rules.casting.announce import choose_x
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, objects
from judge.games.magic.rules.in_force import put_in_force
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import lines_of, refused
from judge.games.magic.rules.special_actions import one_instance, require_in_hand
from judge.kernel.errors import Illegal
from judge.record import say

MECHANIC = Mechanic({"keyword.suspend": ("702.62a", "702.61a")})


class StillYours(Condition, frozen=True):
    """The player controls the spell that the suspended card became, or the permanent that this became."""


class CastSuspended(Effect, frozen=True):
    """Casting a card whose last time counter is gone: optional today, compulsory in 2014."""


class GainSuspend(Effect, frozen=True):
    """Each of the cards in exile that lacks suspend has it for as long as it stays there."""

    what: Ref


@MECHANIC.effect(GainSuspend)
def _gain_suspend(effect: GainSuspend, ctx: Context) -> None:
    game = ctx.game
    cards = tuple(obj for obj in objects(effect.what, ctx) if obj.zone == "exile" and not obj.has("suspend"))
    put_in_force(Modify(THIS, (Gain(Keyword("suspend")),)), ctx, "forever", affected=cards)
    game.watchful += tuple(card for card in cards if card not in game.watchful)
    for card in cards:
        game.log("effect", "suspend.gains", rule="keyword.suspend", card=card)


_HASTE = Apply(Modify(Only(That("cast"), CREATURE), (Gain(Keyword("haste")),)), "forever", StillYours())


@MECHANIC.effect(CastSuspended)
def _cast_suspended(effect: CastSuspended, ctx: Context) -> None:
    ctx.game.edition_differs("suspend")
    execute(Cast(THIS) if ctx.game.edition == "2014" else May(Cast(THIS)), ctx)
    execute(_HASTE, ctx)


@MECHANIC.condition(StillYours)
def _still_yours(condition: StillYours, ctx: Context) -> bool:
    spell = ctx.source.became
    now = spell and (spell.became or spell)
    return now is not None and not now.gone and now.controller is ctx.controller


@MECHANIC.keyword("suspend")
def _suspend(_: Keyword) -> Iterator[Ability]:
    counting = HasCounter("time")
    yield Triggered(
        (beginning_of("upkeep", YOU),),
        RemoveCounters("time", 1, THIS),
        Fits(THIS, counting),
        zones=("exile",),
    )
    last_removed = On(Kind.REMOVE_COUNTERS, all_of(ITSELF, Not(counting)), detail="time")
    yield Triggered((last_removed,), CastSuspended(), Fits(THIS, In("exile")), zones=("exile",))


def suspend(player: Player, card: Obj, request: Request, face: int | None) -> None:
    game = card.game
    require_in_hand(player, card, "suspend", "special.suspend")
    try:
        spells.require_could_begin(player, card)
    except Illegal as refusal:
        rules = ("special.suspend", "keyword.suspend", *refusal.rules)
        raise refused(rules, say("suspend.suspend_timing"), refusal.reason, *lines_of(refusal)) from None
    ctx, keyword = Context(game, card, player), one_instance(player, card, "suspend")
    game.log("special", "suspend.suspends", player, rule="special.suspend", card=card)
    choose_x(ctx, keyword.cost, request)
    if keyword.amount == X and not ctx.x:
        raise Illegal("special.suspend", "ways.x_not_zero", card=card)
    costs.pay(ctx, keyword.cost, request)
    execute(Move(THIS, "exile", counters=(("time", count(keyword.amount or 0, ctx)),)), ctx)


MECHANIC.rule("keyword", "suspend <number> [-] <keyword_cost>")(
    lambda number, cost: Keyword("suspend", cost, number)
)


MECHANIC.rule("keyword", "suspend x <keyword_cost> . x can't be 0")(lambda cost: Keyword("suspend", cost, X))


MECHANIC.special_actions["suspend"] = suspend
MECHANIC.rule("statement", "<pronoun> gain[s] suspend", cost=-1)(GainSuspend)
MECHANIC.rule("sentence", "if <pronoun> doesn't have suspend , it gains suspend", cost=-2)(GainSuspend)
_SUSPENDED = all_of("card", In("exile"), HasCounter("time"), Has("suspend"))  # 702.62b
MECHANIC.phrases("bare_noun", {"suspended card": Noun(_SUSPENDED), "suspended cards": Noun(_SUSPENDED, True)})
MECHANIC.phrases("noun", {"permanent or suspended card": Noun(any_of(In("battlefield"), _SUSPENDED))})
