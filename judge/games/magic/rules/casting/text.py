"""What a spell will do: its text, or that of both halves, and what the way of casting it adds."""

from __future__ import annotations

from typing import TypeVar, cast

from msgspec.structs import astuple

from judge.games.magic.model.abilities import Spell
from judge.games.magic.model.amounts import TimesPaid
from judge.games.magic.model.base import Condition, Cost, Effect, has
from judge.games.magic.model.casting import PaidFor
from judge.games.magic.model.conditions import AllTrue, Compare, Fits, Untrue
from judge.games.magic.model.effects import Attach
from judge.games.magic.model.filters import Is, all_of
from judge.games.magic.model.flow import If, Seq, seq
from judge.games.magic.model.refs import THIS, Target
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import holds
from judge.games.magic.rules.objects import Obj, Part

N = TypeVar("N")


def parts_of(spell: Obj, ctx: Context, request: Request) -> tuple[list[Part], Cost]:
    """The parts, and the cost of those that a mechanic adds."""
    if spell.face is None:  # 702.102d
        left, right = (ability.effect for ability in spell.kit.of(Spell))
        parts = [Part(left, ctx), Part(right, ctx.fork())]
    else:
        parts = [Part(_as_paid_for(instructions(spell), ctx), ctx)]
    additions = [each for adding in spell.game.ruleset.additions for each in adding(ctx, request)]
    parts += [Part(each.text, ctx.fork()) for each in additions]
    return parts, tuple(part for each in additions for part in each.cost)


def bound_for_graveyard(ctx: Context) -> bool:
    """Whether the resolving spell is a card that nothing has yet sent elsewhere (rule 608.2n)."""
    return not (ctx.source.gone or ctx.source.is_copy or ctx.notes.exiled_after)


def instructions(spell: Obj) -> Effect:
    kinds = [keyword.quality for keyword in spell.kit.keyword("enchant") if keyword.quality]
    if spell.is_a("Aura") and kinds:  # 303.4a
        return Attach(THIS, Target(all_of(*dict.fromkeys(kinds))))  # 702.5c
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
