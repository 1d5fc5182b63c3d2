"""Adding mana whose kind depends on the game."""

from __future__ import annotations

from judge.games.magic.model.amounts import Devotion
from judge.games.magic.model.casting import PayManaCost
from judge.games.magic.model.effects import AddMana, PayMana
from judge.games.magic.model.mana_making import DevotionToChosen, Produce, Strings
from judge.games.magic.rules.casting import palettes
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import EFFECTS, actors, count
from judge.games.magic.rules.evaluate.core import FILTERS, QUANTITIES, fits
from judge.games.magic.rules.evaluate.filters import chosen_word
from judge.games.magic.rules.objects import Thing


@EFFECTS.case(Produce)
def _produce(effect: Produce, ctx: Context) -> None:
    for _ in actors(effect.by, ctx):
        kinds, times = palettes.kinds(effect, ctx), count(effect.times, ctx)
        if not kinds:  # 106.5
            ctx.game.log("mana", "paying.no_kind", card=ctx.source)
        elif effect.one_of_each or (effect.mixed and "option" in ctx.notes):
            EFFECTS(AddMana(palettes.outcomes(effect, ctx), only_for=effect.only_for), ctx)
        else:
            for amount in [1] * times if effect.mixed else [times]:
                EFFECTS(AddMana(kinds, amount, only_for=effect.only_for), ctx)


@QUANTITIES.case(DevotionToChosen)
def _devotion_to_chosen(amount: DevotionToChosen, ctx: Context) -> int:
    return count(Devotion((chosen_word("color", ctx),)), ctx)


@EFFECTS.case(PayManaCost)
def _pay_mana_cost(effect: PayManaCost, ctx: Context) -> None:
    EFFECTS(PayMana(ctx.source.traits.cost or ""), ctx)


@FILTERS.case(Strings)
def _strings(filter: Strings, thing: Thing, ctx: Context) -> bool:
    return fits(filter.allowed, thing, ctx)
