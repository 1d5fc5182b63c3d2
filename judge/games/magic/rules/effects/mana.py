"""Adding, paying and keeping mana (rule 106)."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.model.casting import PayManaCost
from judge.games.magic.model.effects import AddMana, EmptyManaPool, PayMana
from judge.games.magic.model.mana_making import KeptMana, Strings
from judge.games.magic.rules.casting import mana, palettes
from judge.games.magic.rules.casting.foresight import later_pips
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.describe_instruction import describe_instruction
from judge.games.magic.rules.effects.flow import possible, tell_unable
from judge.games.magic.rules.evaluate import actors, count, execute, perform
from judge.games.magic.rules.evaluate.core import fits
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.objects import Mana, Thing
from judge.games.magic.rules.registry import Rules
from judge.kernel.things import Word, named

RULES = Rules()


@RULES.effect(AddMana)
def _add_mana(effect: AddMana, ctx: Context) -> None:
    automatic = ctx.notes.mana_option is not None
    for player in actors(effect.by, ctx):
        options, times = palettes.kinds(effect, ctx), playable(count(effect.times, ctx), "mana")
        if not options:  # 106.5
            ctx.game.log("mana", "paying.no_kind", card=ctx.source)
            continue
        if effect.one_of_each or (effect.mixed and automatic):
            options, times = palettes.outcomes(effect, ctx), 1
        for amount in [1] * times if effect.mixed else [times]:
            letters = _mana_option(options, ctx) * amount
            player.pool += tuple(Mana(letter, ctx.source, effect.only_for) for letter in letters)
            ctx.notes.mana_added += letters
            if letters and not automatic:
                ctx.game.log("mana", "effect.add_mana", player, mana=mana.written(letters))


def _mana_option(options: tuple[str, ...], ctx: Context) -> str:
    """An automatic payment says which option it needs; otherwise the player is asked."""
    option = ctx.notes.mana_option
    if option is not None:
        return options[option % len(options)]
    words = [
        Word(each, mana.written(each), [COLORS.get(each, "colorless"), f"{{{each.lower()}}}"])
        for each in options
    ]
    said, ctx.notes.mana_named = named(ctx.notes.mana_named, words), ""
    if said:
        return said[0].word
    usual = None
    if ctx.game.mana_assumed:
        wanted = "".join(later_pips(ctx.game, ctx.actor))
        usual = [next((word for pip in wanted for word in words if pip in word.word), words[0])]
    return ctx.game.chooser.pick(ctx.question("choice.mana"), words, usual=usual)[0].word


@RULES.effect(EmptyManaPool)
def _empty_pool(effect: EmptyManaPool, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        mana.empty_pool(ctx.game, player, "effect.loses_mana")


@RULES.effect(PayMana)
def _pay_mana(effect: PayMana, ctx: Context) -> None:
    if not ctx.paying and not possible(effect, ctx):
        tell_unable(effect, ctx, "cost.resources")
        ctx.done = False
        return
    # A player who is told to pay need not make the mana for it (rule 118.3c).
    settled = ctx.paying or ctx.notes.agreed or ctx.actor.pool
    question = ctx.question("choice.whether", what=describe_instruction(effect, ctx))
    if not settled and not ctx.game.chooser.confirm(question, usual=True):
        ctx.game.log("choice", "effect.declines", ctx.actor, what=describe_instruction(effect, ctx))
        ctx.done = False
        return
    told = len(ctx.game.journal.events)
    mana.pay(ctx, Price.of(effect.mana * playable(count(effect.times, ctx), "mana"), ctx.x))
    in_silence = told == len(ctx.game.journal.events)  # As when mana is assumed.
    if in_silence and ctx.notes.agreed and not ctx.paying:
        ctx.game.log("choice", "effect.agrees", ctx.actor, what=describe_instruction(effect, ctx))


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
