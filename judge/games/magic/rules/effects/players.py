"""Instructions about players: life, mana, choices, winning and losing."""

from __future__ import annotations

from judge.colors import COLORS
from judge.games.magic.model import effects as e
from judge.games.magic.model.effects import SetLife
from judge.games.magic.model.events import Kind
from judge.games.magic.model.refs import Target
from judge.games.magic.model.types import BASIC_LAND_TYPES, CARD_TYPES, CREATURE_TYPES
from judge.games.magic.rules.actions import life
from judge.games.magic.rules.casting import mana
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.cards import set_pile, single_out
from judge.games.magic.rules.effects.flow import describe_instruction, possible
from judge.games.magic.rules.effects.scope import in_turn, keep_share, tally
from judge.games.magic.rules.evaluate import actors, count, select, value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding, require_payable_with
from judge.games.magic.rules.limits import playable
from judge.games.magic.rules.objects import Mana, Obj, Thing
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import propose
from judge.kernel.things import Word
from judge.record import say

RULES = Rules()


WORDS = {
    "color": tuple(COLORS.values()),
    "creature type": tuple(sorted(CREATURE_TYPES)),
    "basic land type": tuple(BASIC_LAND_TYPES),
    "card type": CARD_TYPES,
}


@RULES.effect(e.GainLife, e.LoseLife)
def _change_life(effect: e.GainLife | e.LoseLife, ctx: Context) -> None:
    sign = 1 if isinstance(effect, e.GainLife) else -1
    amounts = [(player, count(effect.amount, ctx)) for player in actors(effect.by, ctx)]
    ctx.result = sum(life.gain_or_lose(ctx.game, player, sign * amount) for player, amount in amounts)
    if sign < 0:
        tally("life lost", ctx.result, ctx)


@RULES.effect(e.PayLife)
def _pay_life(effect: e.PayLife, ctx: Context) -> None:
    player, amount = ctx.actor, count(effect.amount, ctx)
    able = player.team.life >= amount and not forbidding(ctx.game, Event(Kind.LOSE_LIFE, player=player))
    ctx.require(able or not amount, "cost.life", amount=amount, life=player.team.life)  # 119.4
    if amount:
        require_payable_with(None, ctx)
    ctx.done = able or not amount
    ctx.result = life.gain_or_lose(ctx.game, player, -amount, "effect.pay_life") if ctx.done else 0
    if not ctx.paying:
        tally("life lost", ctx.result, ctx)


@RULES.effect(e.LoseGame, e.WinGame)
def _end_game(effect: e.LoseGame | e.WinGame, ctx: Context) -> None:
    game, kind = ctx.game, Kind.WIN if isinstance(effect, e.WinGame) else Kind.LOSE
    able = (player for player in actors(effect.by, ctx) if not life.team_cannot(game, kind, player))
    affected = [player for player in able if propose(game, Event(kind, player=player))]
    if affected:
        game.log("game", f"state.{kind}_by_effect", players=affected, source=ctx.source)
        life.lose_game(game, affected if kind == Kind.LOSE else game.opponents(affected[0]))


@RULES.effect(e.PayMana)
def _pay_mana(effect: e.PayMana, ctx: Context) -> None:
    if not ctx.paying and not possible(effect, ctx):
        ctx.game.log(
            "choice", "effect.cannot", ctx.actor, rule="cost.resources", what=describe_instruction(effect)
        )
        ctx.done = False
        return
    # A player who is told to pay need not make the mana for it (rule 118.3c).
    settled = ctx.paying or ctx.notes.agreed or ctx.actor.pool
    question = ctx.question("choice.whether", what=describe_instruction(effect))
    if not settled and not ctx.game.chooser.confirm(question, usual=True):
        ctx.game.log("choice", "effect.declines", ctx.actor, what=describe_instruction(effect))
        ctx.done = False
        return
    mana.pay(ctx, Price.of(effect.mana * playable(count(effect.times, ctx), "mana"), ctx.x))


@RULES.effect(e.AddMana)
def _add_mana(effect: e.AddMana, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        letters = _mana_option(effect, ctx) * playable(count(effect.times, ctx), "mana")
        player.pool += tuple(Mana(letter, ctx.source, effect.only_for) for letter in letters)
        ctx.notes.mana_added += letters
        if letters and ctx.notes.mana_option is None:
            ctx.game.log("mana", "effect.add_mana", player, mana=mana.written(letters))


def _mana_option(effect: e.AddMana, ctx: Context) -> str:
    """An automatic payment says which option it needs; otherwise the player is asked."""
    option = ctx.notes.mana_option
    if option is not None:
        return effect.options[option % len(effect.options)]
    words = [
        Word(each, mana.written(each), [COLORS.get(each, "colorless"), f"{{{each.lower()}}}"])
        for each in effect.options
    ]
    usual = words[:1] if ctx.game.mana_assumed else None
    return ctx.game.chooser.pick(ctx.question("choice.mana"), words, usual=usual)[0].word


@RULES.effect(e.EmptyManaPool)
def _empty_pool(effect: e.EmptyManaPool, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        mana.empty_pool(ctx.game, player, "effect.loses_mana")


@RULES.effect(e.Choose)
def _choose(effect: e.Choose, ctx: Context) -> None:
    chosen: list[Thing] = []
    for player in in_turn(effect.by, ctx):
        own = select(effect.what, ctx)
        keep_share(own, ctx)
        if isinstance(effect.what, Target) and effect.what.count != 1:
            set_pile((thing for thing in own if isinstance(thing, Obj)), ctx)
        else:
            single_out(own, ctx)
        if own and not isinstance(effect.what, Target):
            ctx.game.log("choice", "effect.chooses", player, what=own)
        chosen += own
    ctx.mentioned["chosen"] = ()
    ctx.mention("chosen", chosen)


@RULES.effect(e.ChooseWord)
def _choose_word(effect: e.ChooseWord, ctx: Context) -> None:
    for player in actors(effect.by, ctx):
        words = [Word(word, say("filter.word", word=word)) for word in WORDS[effect.aspect]]
        chosen = ctx.game.chooser.pick(ctx.question("choice.word", aspect=effect.aspect), words)[0]
        ctx.note_choice(effect.aspect, chosen.word)
        ctx.game.log("choice", "effect.chooses", player, what=chosen)


@RULES.effect(SetLife)
def _set_life(effect: SetLife, ctx: Context) -> None:
    for player, total in [(player, value(effect.amount, ctx)) for player in actors(effect.by, ctx)]:
        life.gain_or_lose(ctx.game, player, total - player.team.life)  # 119.5
