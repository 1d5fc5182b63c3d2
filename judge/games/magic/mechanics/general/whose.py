"""Whose it is, where there are several: an ability, the casts of a commander, a next turn."""

from __future__ import annotations

from judge.games.magic.mechanics import commander
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Filter, Quantity, Ref
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, objects, players, recall
from judge.games.magic.rules.objects import AbilityObj, Thing

MECHANIC = Mechanic()


class AbilityOf(Filter, frozen=True):
    """An ability on the stack that is one of the activated abilities of these."""

    cards: Ref


class CastsOf(Quantity, frozen=True):
    """How often that one commander has been cast from the command zone."""

    card: Ref


class AsPlayer(Effect, frozen=True):
    """The effect with that player as "you", so that it can last until "their" next turn."""

    player: Ref
    effect: Effect


@MECHANIC.filter(AbilityOf)
def _ability_of(filter: AbilityOf, thing: Thing, ctx: Context) -> bool:
    cards = objects(filter.cards, ctx)
    return isinstance(thing, AbilityObj) and any(thing.ability in card.kit.activated for card in cards)


@MECHANIC.quantity(CastsOf)
def _casts_of(amount: CastsOf, ctx: Context) -> int:
    return sum(each.casts for each in map(commander.of, recall(amount.card, ctx)) if each)


@MECHANIC.effect(AsPlayer)
def _as_player(effect: AsPlayer, ctx: Context) -> None:
    for player in players(effect.player, ctx):
        execute(effect.effect, ctx.fork(player, actor=player))
