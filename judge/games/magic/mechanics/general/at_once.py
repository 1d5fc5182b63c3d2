"""Actions that are one event though they take several things in different ways (rule 608.2f)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.card import Card, Face
from judge.games.magic.model.continuous import Outcome
from judge.games.magic.rules.actions import damage, zones
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import objects, permanents
from judge.games.magic.rules.events import Event
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()


class FightInPairs(Effect, frozen=True):
    """Each of `first`, which are all alike, fights a different one of `second`."""

    first: Ref
    second: Ref


class Trade(Effect, frozen=True):
    """The actor sacrifices permanents and puts cards onto the battlefield."""

    sacrificed: Ref
    returned: Ref


class OneMoreToken(Outcome, frozen=True):
    """The tokens are created with one of these besides, however many kinds they are of."""

    token: Face


@MECHANIC.outcome(OneMoreToken)
def _one_more_token(outcome: OneMoreToken, event: Event, ctx: Context, _: object) -> list[Event]:
    """Each kind of token is proposed apart, but nothing happens between the kinds of one instruction."""
    game, player = ctx.game, event.player
    assert player
    if not game.once((ctx.source, outcome, player, len(game.history))):
        return [event]
    game.log("rule", "at_once.one_more", rule="replacement", source=ctx.source)
    sample = game.new_object(Card((outcome.token,)), player, "battlefield", token=True)
    return [event, replace(event, subject=sample, amount=1)]


@MECHANIC.effect(FightInPairs)
def _fight_in_pairs(effect: FightInPairs, ctx: Context) -> None:
    first, second = (
        [obj for obj in permanents(side, ctx) if obj.is_a("Creature")]
        for side in (effect.first, effect.second)
    )
    if first and (len(first) < len(second) or any(obj.traits != first[0].traits for obj in first)):
        raise Undecided("at_once.which_pairs", card=ctx.source)
    pairs = list(zip(first, second, strict=False))
    hits = [
        damage.hit(one, other, one.traits.power or 0) for pair in pairs for one, other in (pair, pair[::-1])
    ]
    damage.deal(ctx.game, hits)


@MECHANIC.effect(Trade)
def _trade(effect: Trade, ctx: Context) -> None:
    player, cause = ctx.actor, ctx.item
    going = [obj for obj in permanents(effect.sacrificed, ctx) if zones.can_sacrifice(obj, player, cause)]
    moves = [zones.going(obj, "graveyard", player, "sacrifice", cause) for obj in going]
    zones.move(
        ctx.game, moves + [zones.arriving(card, player, cause) for card in objects(effect.returned, ctx)]
    )
