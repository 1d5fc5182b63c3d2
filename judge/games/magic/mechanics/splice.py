"""Splice (rule 702.47): a card adds its text and a cost to a spell, and stays in the hand."""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.magic.mechanics.definitions import built_in
from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.abilities import Keyword
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.casting.text import instructions
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.registry import Addition
from judge.kernel.errors import Illegal
from judge.record import CardName

MECHANIC = Mechanic({"keyword.splice": ("702.47a", "702.46a")})
MECHANIC.keyword("splice")(built_in)
MECHANIC.rule("keyword", "splice onto <type> <keyword_cost>")(
    lambda kind, cost: Keyword("splice", cost, quality=kind)
)


@MECHANIC.additions.append
def _splice(ctx: Context, request: Request) -> Iterator[Addition]:
    game, spell, player = ctx.game, ctx.source, ctx.controller
    hand = list(player.hand)
    for reference in request["splice"] if "splice" in request else _answered(ctx):
        card = game.refer(player, reference, hand)
        if card is None:
            raise Illegal("keyword.splice", "splice.not_in_hand", card=CardName(reference), player=player)
        if not (fitting := _fitting(card, ctx)):
            raise Illegal(("keyword.splice", "cast.choices"), "splice.cannot", card=card, spell=spell)
        hand.remove(card)
        game.log("effect", "splice.splices", player, rule="keyword.splice", card=card, spell=spell)
        yield Addition(instructions(card), fitting[0].cost)


def _fitting(card: Obj, ctx: Context) -> list[Keyword]:
    return [splice for splice in card.kit.keyword("splice") if fits(splice.quality, ctx.source, ctx)]


def _answered(ctx: Context) -> list[str]:
    """Like any optional cost that is not written, splicing is done only if an answer is waiting."""
    able = [card for card in ctx.controller.hand if _fitting(card, ctx)]
    chooser, question = ctx.game.chooser, ctx.question("choice.use_cost", name="splice")
    if not able or not chooser.confirm(question._replace(optional_cost=True), able.copy, usual=False):
        return []
    return [
        card.name for card in chooser.pick(ctx.question("splice.which"), able, 1, len(able), ordered=True)
    ]
