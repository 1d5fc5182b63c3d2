"""Parts of costs, and of what is announced with them, that no other instruction covers."""

from __future__ import annotations

from judge.games.magic.model.casting import CollectEvidence, GiveLife, NonzeroX, SacrificeForPower, Waterbend
from judge.games.magic.model.effects import Move, Sacrifice
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import ResolvesAnyway
from judge.games.magic.model.refs import That
from judge.games.magic.rules.actions.life import gain_or_lose
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import execute, objects, players
from judge.games.magic.rules.evaluate.core import stat_of
from judge.games.magic.rules.evaluate.filters import known
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding
from judge.games.magic.rules.registry import Rules
from judge.kernel.errors import Undecided

RULES = Rules()


@RULES.effect(CollectEvidence)
def _collect_evidence(effect: CollectEvidence, ctx: Context) -> None:  # 701.59a
    there = sum(stat_of("mana value", card) for card in ctx.actor.graveyard if known(card, ctx))
    cards = objects(effect.cards, ctx) if there >= effect.amount else []
    total = sum(stat_of("mana value", card) for card in cards) if there >= effect.amount else there
    ctx.require(total >= effect.amount, "paying.evidence", amount=effect.amount, total=total)
    if there >= effect.amount > total:
        raise Undecided("paying.evidence", player=ctx.actor, amount=effect.amount, total=total)
    ctx.mentioned["evidence"] = tuple(cards)
    execute(Move(That("evidence"), "exile"), ctx)


@RULES.effect(Waterbend)
def _waterbend(effect: Waterbend, ctx: Context) -> None:
    costs.pay(ctx.fork(), (effect,), {})


@RULES.effect(NonzeroX, ResolvesAnyway)
def _done_beforehand(effect: NonzeroX | ResolvesAnyway, ctx: Context) -> None:
    ctx.done = ctx.was_done  # It did its work when X was announced, or as the targets were checked.


@RULES.effect(SacrificeForPower)
def _sacrifice_for_power(effect: SacrificeForPower, ctx: Context) -> None:
    facts = {"needed": effect.power}
    there = sum(max(0, stat_of("power", obj)) for obj in ctx.game.permanents(ctx.actor, "Creature"))
    ctx.require(there >= effect.power, "instruction.too_little_power", total=there, **facts)
    creatures = objects(effect.creatures, ctx)
    if (total := sum(stat_of("power", obj) for obj in creatures)) < effect.power:
        raise Undecided("instruction.too_little_power", player=ctx.actor, total=total, **facts)
    ctx.mentioned["offering"] = tuple(creatures)
    execute(Sacrifice(That("offering")), ctx)


@RULES.effect(GiveLife)
def _give_life(effect: GiveLife, ctx: Context) -> None:
    for player in players(effect.players, ctx):
        if barred := forbidding(ctx.game, Event(Kind.GAIN_LIFE, player=player)):
            ctx.require(False, "effect.cant", source=barred.source, what="gain_life")
        gain_or_lose(ctx.game, player, effect.amount)
