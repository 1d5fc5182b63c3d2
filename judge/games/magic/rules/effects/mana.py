"""Adding mana whose kind depends on the game."""

from __future__ import annotations

from judge.games.magic.model.amounts import Devotion
from judge.games.magic.model.casting import PayManaCost
from judge.games.magic.model.effects import AddMana, PayMana
from judge.games.magic.model.mana_making import DevotionToChosen, KeptMana, Produce, Strings
from judge.games.magic.rules.casting import palettes
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import actors, count, execute, perform
from judge.games.magic.rules.evaluate.core import fits
from judge.games.magic.rules.evaluate.filters import chosen_word
from judge.games.magic.rules.objects import Thing
from judge.games.magic.rules.registry import Rules

RULES = Rules()


@RULES.effect(Produce)
def _produce(effect: Produce, ctx: Context) -> None:
    for _ in actors(effect.by, ctx):
        kinds, times = palettes.kinds(effect, ctx), count(effect.times, ctx)
        if not kinds:  # 106.5
            ctx.game.log("mana", "paying.no_kind", card=ctx.source)
        elif effect.one_of_each or (effect.mixed and ctx.notes.mana_option is not None):
            perform(AddMana(palettes.outcomes(effect, ctx), only_for=effect.only_for), ctx)
        else:
            for amount in [1] * times if effect.mixed else [times]:
                perform(AddMana(kinds, amount, only_for=effect.only_for), ctx)


@RULES.quantity(DevotionToChosen)
def _devotion_to_chosen(amount: DevotionToChosen, ctx: Context) -> int:
    return count(Devotion((chosen_word("color", ctx),)), ctx)


@RULES.effect(PayManaCost)
def _pay_mana_cost(effect: PayManaCost, ctx: Context) -> None:
    perform(PayMana(ctx.source.traits.cost or ""), ctx)


@RULES.filter(Strings)
def _strings(filter: Strings, thing: Thing, ctx: Context) -> bool:
    return fits(filter.allowed, thing, ctx)


@RULES.effect(KeptMana)
def _kept_mana(effect: KeptMana, ctx: Context) -> None:
    before = {player: len(player.pool) for player in ctx.game.seats}
    execute(effect.effect, ctx)
    for player, had in before.items():
        player.kept_mana += tuple((mana, effect.until) for mana in player.pool[had:])
