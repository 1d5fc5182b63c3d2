"""Parts of costs, and of what is announced with them, that no other instruction covers."""

from __future__ import annotations

from judge.cards.model.casting import CollectEvidence, NonzeroX, Waterbend, WiderModal
from judge.cards.model.effects import Move
from judge.cards.model.flow import Modal
from judge.cards.model.refs import That
from judge.games.magic.casting import costs
from judge.games.magic.context import Context
from judge.games.magic.evaluate import EFFECTS, execute, objects
from judge.games.magic.evaluate.amounts import stat_of
from judge.games.magic.evaluate.filters import known
from judge.kernel.errors import Undecided


@EFFECTS.case(CollectEvidence)
def _collect_evidence(effect: CollectEvidence, ctx: Context) -> None:  # 701.59a
    there = sum(stat_of("mana value", card) for card in ctx.actor.graveyard if known(card, ctx))
    cards = objects(effect.cards, ctx) if there >= effect.amount else []
    total = sum(stat_of("mana value", card) for card in cards) if there >= effect.amount else there
    ctx.require(total >= effect.amount, "paying.evidence", amount=effect.amount, total=total)
    if there >= effect.amount > total:
        raise Undecided("paying.evidence", player=ctx.actor, amount=effect.amount, total=total)
    ctx.mentioned["evidence"] = tuple(cards)
    execute(Move(That("evidence"), "exile"), ctx)


@EFFECTS.case(Waterbend)
def _waterbend(effect: Waterbend, ctx: Context) -> None:
    costs.pay(ctx.fork(), (effect,), {})


@EFFECTS.case(NonzeroX)
def _nonzero_x(effect: NonzeroX, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work when X was announced.


@EFFECTS.case(WiderModal)
def _wider_modal(effect: WiderModal, ctx: Context) -> None:
    EFFECTS(Modal(effect.modes), ctx)
