"""What a spell will do: its text, or that of both halves, what is spliced on, and where it then goes."""

from __future__ import annotations

from judge.cards.model.abilities import Keyword, Spell
from judge.cards.model.base import Amount, Cost, Effect
from judge.cards.model.continuous import AddTypes, Gain, Modify, SetPT
from judge.cards.model.effects import Attach, PutCounters
from judge.cards.model.filters import LAND, all_of
from judge.cards.model.flow import Apply, Seq, seq
from judge.cards.model.refs import THIS, YOURS, Target
from judge.games.magic.casting.costs import Request
from judge.games.magic.context import Context
from judge.games.magic.evaluate import fits
from judge.games.magic.objects import Obj, Part
from judge.kernel.errors import Illegal
from judge.record import CardName


class PutAway(Effect, frozen=True):
    """The last step of resolving, for a spell that does not go to the graveyard."""


def parts_of(spell: Obj, ctx: Context, request: Request) -> tuple[list[Part], Cost]:
    """The parts, and what splicing adds to the cost."""
    if spell.face is None:  # 702.102d
        left, right = (ability.effect for ability in spell.kit.of(Spell))
        parts = [Part(left, ctx), Part(right, ctx.fork())]
    else:
        parts = [Part(_instructions(spell), ctx)]
    for keyword in spell.kit.keyword("awaken") if "awaken" in ctx.paid else ():
        parts.append(Part(_awakening(keyword.amount or 0), ctx.fork()))
    cost = _splice(spell, parts, request)
    if "buyback" in ctx.paid or spell.has("rebound") or spell.is_a("Adventure") or spell.is_a("Omen"):
        parts.append(Part(PutAway(), ctx.fork()))
    return parts, cost


def _instructions(spell: Obj) -> Effect:
    kinds = [keyword.quality for keyword in spell.kit.keyword("enchant") if keyword.quality]
    if spell.is_a("Aura") and kinds:  # 303.4a
        return Attach(THIS, Target(kinds[0]))
    effects = [ability.effect for ability in spell.kit.of(Spell)]
    return seq(*effects) if effects else Seq(())


def _awakening(counters: Amount) -> Effect:  # 702.113a
    land = Target(all_of(LAND, YOURS))
    changes = (AddTypes(("Creature", "Elemental")), SetPT(0, 0), Gain(Keyword("haste")))
    return seq(PutCounters("+1/+1", counters, land), Apply(Modify(land, changes), "forever"))


def _splice(spell: Obj, parts: list[Part], request: Request) -> Cost:
    """Each spliced card adds its text and its cost, and stays in the hand (rule 702.47)."""
    game, ctx = spell.game, parts[0].context
    hand = list(ctx.controller.hand)
    cost: Cost = ()
    for reference in request.get("splice", ()):
        card = game.refer(ctx.controller, reference, hand)
        if card is None:
            raise Illegal(
                "keyword.splice", "cast.splice_not_in_hand", card=CardName(reference), player=ctx.controller
            )
        splices = [keyword for keyword in card.kit.keyword("splice") if fits(keyword.quality, spell, ctx)]
        if not splices:
            raise Illegal(("keyword.splice", "cast.choices"), "cast.cannot_splice", card=card, spell=spell)
        hand.remove(card)
        game.log("effect", "cast.splices", ctx.controller, rule="keyword.splice", card=card, spell=spell)
        parts.append(Part(_instructions(card), ctx.fork()))
        cost += splices[0].cost
    return cost
