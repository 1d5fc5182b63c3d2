"""Parts of costs, and of what is announced with them, that no other instruction covers."""

from __future__ import annotations

from judge.games.magic.model.casting import (
    CollectEvidence,
    GiveLife,
    NonzeroX,
    SacrificeForPower,
    Waterbend,
    WiderModal,
)
from judge.games.magic.model.effects import Move, Sacrifice
from judge.games.magic.model.exemptions import CastInHaste, RepeatableModal, ResolvesAnyway
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions.life import gain_or_lose
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS, execute, objects, players
from judge.games.magic.rules.evaluate.amounts import stat_of
from judge.games.magic.rules.evaluate.core import CONDITIONS
from judge.games.magic.rules.evaluate.filters import known
from judge.games.magic.rules.happening import Happening
from judge.games.magic.rules.in_force import forbidding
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


@EFFECTS.case(NonzeroX, ResolvesAnyway)
def _done_beforehand(effect: NonzeroX | ResolvesAnyway, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work when X was announced, or as the targets were checked.


@EFFECTS.case(WiderModal, RepeatableModal)
def _wider_modal(effect: Modal, ctx: Context) -> None:
    EFFECTS(Modal(effect.modes), ctx)


@EFFECTS.case(SacrificeForPower)
def _sacrifice_for_power(effect: SacrificeForPower, ctx: Context) -> None:
    facts = {"needed": effect.power}
    there = sum(max(0, stat_of("power", obj)) for obj in ctx.game.permanents(ctx.actor, "Creature"))
    ctx.require(there >= effect.power, "instruction.too_little_power", total=there, **facts)
    creatures = objects(effect.creatures, ctx)
    if (total := sum(stat_of("power", obj) for obj in creatures)) < effect.power:
        raise Undecided("instruction.too_little_power", player=ctx.actor, total=total, **facts)
    ctx.mentioned["offering"] = tuple(creatures)
    execute(Sacrifice(That("offering")), ctx)


@EFFECTS.case(GiveLife)
def _give_life(effect: GiveLife, ctx: Context) -> None:
    for player in players(effect.players, ctx):
        if barred := forbidding(ctx.game, Happening("gain_life", player=player)):
            ctx.require(False, "effect.cant", source=barred.source, what="gain_life")
        gain_or_lose(ctx.game, player, effect.amount)


@CONDITIONS.case(CastInHaste)
def _cast_in_haste(_: CastInHaste, ctx: Context) -> bool:
    casting = ctx.source.cast_as
    leaves = casting.notes.get("leaves to hurry", 0) if casting else 0
    if leaves not in (0, 1):
        raise Undecided("limit.whose_flash", card=ctx.source)
    return leaves == 1
