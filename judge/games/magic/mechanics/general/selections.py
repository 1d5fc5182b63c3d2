"""Limits on what is picked or announced, and rarer ways to pick things out."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Condition, Effect, Filter, Ref
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import Chosen
from judge.games.magic.model.types import CARD_TYPES
from judge.games.magic.rules.casting.sources import is_mana_ability
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, holds, players, recall
from judge.games.magic.rules.evaluate.filters import known
from judge.games.magic.rules.objects import Obj, Thing
from judge.games.magic.rules.triggers import adds_mana
from judge.kernel.errors import Illegal, Undecided

MECHANIC = Mechanic({"cast.limit": ("601.2e", "601.2")})


class ChosenSo(Ref, frozen=True):
    """A choice such that the condition holds of `That("chosen")`, as it does if nothing is chosen."""

    choice: Chosen
    condition: Condition


class OnePerType(Condition, frozen=True):
    """Each of the cards can stand for a card type of its own, which no other stands for."""

    cards: Ref


class Bottom(Ref, frozen=True):
    count: Amount
    player: Ref


class Provided(Effect, frozen=True):
    """In a cost: a limit on the X and the targets that were announced (rule 601.2e)."""

    condition: Condition


class HasManaAbility(Filter, frozen=True):
    pass


@MECHANIC.effect(Provided)
def _provided(effect: Provided, ctx: Context) -> None:
    if not holds(effect.condition, ctx):
        raise Illegal("cast.limit", "selections.not_as_announced", card=ctx.source)


@MECHANIC.filter(HasManaAbility)
def _has_mana_ability(_: HasManaAbility, thing: Thing, ctx: Context) -> bool:
    """Rules 605.1a and 605.1b."""
    if not isinstance(thing, Obj) or not known(thing, ctx):
        return False
    if thing.kit.unread:
        raise Undecided("doubt.unread", card=thing, clause=thing.kit.unread[0].clause)
    triggered = (each for each in thing.kit.triggered if all(on.kind == Kind.MANA for on in each.on))
    return any(is_mana_ability(each, ctx.game) for each in thing.kit.activated) or any(
        map(adds_mana, triggered)
    )


@MECHANIC.ref(ChosenSo)
def _chosen_so(ref: ChosenSo, ctx: Context) -> Sequence[Thing]:
    chosen = recall(ref.choice, ctx)
    if chosen and not holds(ref.condition, ctx):
        ctx.require(False, "selections.not_together", things=chosen, card=ctx.source)
        raise Undecided("selections.not_together", things=chosen, card=ctx.source)
    return chosen


@MECHANIC.condition(OnePerType)
def _one_per_type(condition: OnePerType, ctx: Context) -> bool:
    cards = [card for card in recall(condition.cards, ctx) if isinstance(card, Obj)]
    return _can_share_out([set(filter(card.is_a, CARD_TYPES)) for card in cards])


def _can_share_out(types: list[set[str]]) -> bool:
    return not types or any(_can_share_out([rest - {one} for rest in types[1:]]) for one in types[0])


@MECHANIC.ref(Bottom)
def _bottom(ref: Bottom, ctx: Context) -> Sequence[Thing]:
    number = count(ref.count, ctx)
    cards = [card for player in players(ref.player, ctx) for card in player.library[::-1][:number]]
    for owner in dict.fromkeys(card.owner for card in cards if card.shuffled):
        ctx.game.log("assumption", "doubt.shuffled", owner)
    return cards
