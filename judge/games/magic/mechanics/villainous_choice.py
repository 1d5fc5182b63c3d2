"""Facing a villainous choice (rule 701.55)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.base import Effect, Ref
from judge.games.magic.model.flow import steps_of
from judge.games.magic.model.refs import ACTOR
from judge.games.magic.oracle.discourse import A_PLAYER, mentioned
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.effects.describe_instruction import describe_instruction
from judge.games.magic.rules.evaluate import execute, players
from judge.games.magic.rules.option_words import telling_words
from judge.kernel.things import Word
from judge.record import say

MECHANIC = Mechanic({"action.villainous_choice": ("701.55a", None)})


class VillainousChoice(Effect, frozen=True):
    """An option that cannot be done may be chosen (rule 701.55b)."""

    who: Ref
    options: tuple[Effect, ...]


class Facing(Ref, frozen=True):
    """The player who is making the choice."""


MECHANIC.ref(Facing)(lambda _, ctx: ctx.mentioned.get("facing", ()))


@MECHANIC.effect(VillainousChoice)
def _face(effect: VillainousChoice, ctx: Context) -> None:
    game, rule, facing = ctx.game, "action.villainous_choice", players(effect.who, ctx)
    for player in (each for each in game.in_order() if each in facing):  # 701.55d
        ctx.mentioned["facing"] = (player,)
        words = {}
        for place, (option, own) in enumerate(
            zip(effect.options, telling_words(effect.options), strict=True), 1
        ):
            doer = players(getattr(steps_of(option)[0], "by", ACTOR), ctx)
            what = describe_instruction(option, ctx)
            label = say("villainous_choice.option", number=place, players=doer, what=what)
            words[Word(str(place), label, list(own))] = option
        game.log("rule", "villainous_choice.faces", player, rule=rule)
        (chosen,) = game.chooser.pick(ctx.question("choice.one_of", player)._replace(rule=rule), list(words))
        execute(words[chosen], ctx)


MECHANIC.rule("one_who_faces", "<subject>", spanned=True)(
    lambda span, who: mentioned(replace(span, notes=()), Facing(), A_PLAYER, who)
)
MECHANIC.rule("sentence", "[then] <one_who_faces> faces a villainous choice — <clauses> , or <clauses>")(
    lambda who, *options: VillainousChoice(who, options)
)
