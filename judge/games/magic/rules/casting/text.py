"""What a spell will do: its text, or that of both halves, what is spliced on, and where it then goes."""

from __future__ import annotations

from typing import TypeVar, cast

from msgspec.structs import astuple

from judge.games.magic.model.abilities import Keyword, Spell
from judge.games.magic.model.amounts import TimesPaid
from judge.games.magic.model.base import Amount, Condition, Cost, Effect, has
from judge.games.magic.model.casting import PaidFor
from judge.games.magic.model.conditions import AllTrue, Compare, Fits, Untrue
from judge.games.magic.model.continuous import AddTypes, Gain, Modify, SetPT
from judge.games.magic.model.effects import Attach, PutCounters
from judge.games.magic.model.filters import LAND, Is, all_of
from judge.games.magic.model.flow import Apply, If, Seq, seq
from judge.games.magic.model.refs import THIS, YOURS, Target
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import fits, holds
from judge.games.magic.rules.objects import Obj, Part
from judge.kernel.errors import Illegal
from judge.record import CardName

N = TypeVar("N")


class PutAway(Effect, frozen=True):
    """The last step of resolving, for a spell that does not go to the graveyard."""


def parts_of(spell: Obj, ctx: Context, request: Request) -> tuple[list[Part], Cost]:
    """The parts, and what splicing adds to the cost."""
    if spell.face is None:  # 702.102d
        left, right = (ability.effect for ability in spell.kit.of(Spell))
        parts = [Part(left, ctx), Part(right, ctx.fork())]
    else:
        parts = [Part(_as_paid_for(_instructions(spell), ctx), ctx)]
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


def _as_paid_for(part: N, ctx: Context) -> N:
    """Without the text that needs a cost that was not chosen, which has no targets then (rule 601.2c)."""
    if isinstance(part, If) and _asks_what_was_paid(part.condition):
        live = part.then if holds(part.condition, ctx) else part.otherwise
        return cast(N, If(AllTrue(()), _as_paid_for(live, ctx)) if live else If(part.condition, Seq(())))
    if isinstance(part, tuple):
        return cast(N, tuple(_as_paid_for(each, ctx) for each in part))
    if isinstance(part, Effect) and has(part, If):
        return type(part)(*_as_paid_for(astuple(part), ctx))
    return part


def _asks_what_was_paid(condition: Condition) -> bool:
    match condition:
        case Untrue(inner):
            return _asks_what_was_paid(inner)
        case Compare(TimesPaid(), _, int()):
            return True
        case Fits(ref, PaidFor() | Is("kicked")):
            return ref == THIS
    return False


def _awakening(counters: Amount) -> Effect:  # 702.113a
    land = Target(all_of(LAND, YOURS))
    changes = (AddTypes(("Creature", "Elemental")), SetPT(0, 0), Gain(Keyword("haste")))
    return seq(PutCounters("+1/+1", counters, land), Apply(Modify(land, changes), "forever"))


def _splice(spell: Obj, parts: list[Part], request: Request) -> Cost:
    """Each spliced card adds its text and its cost, and stays in the hand (rule 702.47)."""
    game, ctx = spell.game, parts[0].context
    hand = list(ctx.controller.hand)
    cost: Cost = ()
    for reference in request["splice"] if "splice" in request else _answered_splices(spell, ctx):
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


def _answered_splices(spell: Obj, ctx: Context) -> list[str]:
    """Like any optional cost that is not written, splicing is done only if an answer is waiting."""
    able = [
        card
        for card in ctx.controller.hand
        if any(fits(keyword.quality, spell, ctx) for keyword in card.kit.keyword("splice"))
    ]
    question = ctx.question("choice.use_cost", name="splice")
    if not able or not ctx.game.chooser.confirm(question, able.copy, usual=False):
        return []
    return [
        card.name for card in ctx.game.chooser.pick(ctx.question("ways.what_to_splice"), able, 1, len(able))
    ]
