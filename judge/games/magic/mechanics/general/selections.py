"""Things that are picked under a limit on the group, or by their place in a pile."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Amount, Condition, Ref
from judge.games.magic.model.refs import Chosen
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, holds, players, recall
from judge.games.magic.rules.objects import Thing
from judge.kernel.errors import Undecided

MECHANIC = Mechanic()


class ChosenSo(Ref, frozen=True):
    """A choice such that the condition holds of `That("chosen")`, as it does if nothing is chosen."""

    choice: Chosen
    condition: Condition


class Bottom(Ref, frozen=True):
    count: Amount
    player: Ref


@MECHANIC.ref(ChosenSo)
def _chosen_so(ref: ChosenSo, ctx: Context) -> Sequence[Thing]:
    chosen = recall(ref.choice, ctx)
    if chosen and not holds(ref.condition, ctx):
        ctx.require(False, "selections.not_together", things=chosen, card=ctx.source)
        raise Undecided("selections.not_together", things=chosen, card=ctx.source)
    return chosen


@MECHANIC.ref(Bottom)
def _bottom(ref: Bottom, ctx: Context) -> Sequence[Thing]:
    number = count(ref.count, ctx)
    cards = [card for player in players(ref.player, ctx) for card in player.library[::-1][:number]]
    for owner in dict.fromkeys(card.owner for card in cards if card.shuffled):
        ctx.game.log("assumption", "doubt.shuffled", owner)
    return cards
