"""Assist (rule 702.132)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from judge.games.magic.mechanics.mechanic import Mechanic
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.casting import costs
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.events import Event, subjects
from judge.games.magic.rules.objects import Mana
from judge.games.magic.rules.registry import Addition
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal

MECHANIC = Mechanic({"keyword.assist": ("702.132a", None)})
MECHANIC.asked_by_name("assist")


@MECHANIC.additions.append
def _ask_for_help(ctx: Context, request: Request) -> Iterable[Addition]:
    """What the other player pays waits in the caster's pool, as mana that can only pay generic costs."""
    game, spell, player = ctx.game, ctx.source, ctx.controller
    if not spell.has("assist"):
        return ()
    others = [each for each in game.in_order() if each is not player]
    question = ctx.question("choice.use_cost", name="assist")._replace(optional_cost=True)
    if game.chooser.confirm(question, others.copy, usual=False):
        (helper,) = game.chooser.pick(ctx.question("assist.ask_who"), others)
        amount = game.chooser.number(ctx.question("assist.ask_amount", helper), 0, None)
        game.log("cost", "assist.helps", helper, rule="keyword.assist", mana=f"{{{amount}}}", card=spell)
        costs.pay(Context(game, spell, helper), (PayMana("{1}", amount),), {})
        if not game.mana_assumed:
            player.pool = (Mana("C", spell),) * amount + player.pool
    return ()


@MECHANIC.after(Kind.CAST)
def _no_more_than_the_generic_part(game: State, casts: Sequence[Event]) -> None:
    for spell in subjects(casts):
        if any(mana.source is spell for mana in spell.controller.pool):
            raise Illegal(("keyword.assist", "cast.pay"), "assist.too_much", card=spell)
