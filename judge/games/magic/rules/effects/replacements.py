"""What each kind of replacement or prevention effect makes of an event (rules 614, 615)."""

from __future__ import annotations

from typing import Any

from msgspec.structs import replace

from judge.games.magic.model import continuous as c
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.actions.damage import can_be_damaged
from judge.games.magic.rules.actions.zones import shuffle, successor
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, select, value
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.links import link_exiled
from judge.games.magic.rules.objects import Player
from judge.games.magic.rules.registry import Rules
from judge.games.magic.rules.replacement import Replacement, carry_out, label_of, preventable
from judge.games.magic.rules.state import InForce, State

RULES = Rules()
_COUNTED = (Kind.DAMAGE, Kind.COUNTERS, Kind.CREATE, Kind.DRAW, Kind.GAIN_LIFE, Kind.LOSE_LIFE)
"""The kinds of event whose amount has a word of its own."""


def _tell(key: str, ctx: Context, rule: str = "replacement", **facts: Any) -> None:
    ctx.game.log("rule", key, rule=rule, source=ctx.source, **facts)


def _tell_diverted(move: Event, zone: str, by: Replacement) -> None:
    game, source = by.source.game, label_of(by.source.game, by)
    own = by.source in (move.subject, move.result) and source == by.source.label
    facts = {"source": source, "card": move.subject, "to": f"to_{zone}", "instead": f"to_{move.destination}"}
    game.log("rule", "effect.diverts_itself" if own else "effect.diverted", rule="replacement", **facts)


@RULES.outcome(c.Divert)
def _divert(outcome: c.Divert, event: Event, ctx: Context, each: Replacement) -> list[Event]:
    if outcome.zone != event.destination:
        _tell_diverted(event, outcome.zone, each)
    diverted = replace(event, destination=outcome.zone, position=outcome.position, result=None)
    diverted.counters = outcome.counters
    if outcome.zone == "exile":
        diverted.result = card = successor(diverted, counters=dict(outcome.counters))
        link_exiled([card], ctx)  # 607.2b
    return [diverted]


@RULES.outcome(c.ShuffledIn)
def _shuffled_in(outcome: c.ShuffledIn, event: Event, ctx: Context, _: Replacement) -> list[Event]:
    """The card moves with the rest of the event, so it goes to a random place in a shuffled library."""
    game, card = ctx.game, event.obj
    game.log("rule", "limit.shuffled_in", card.owner, rule="replacement", card=card)
    shuffle(game, card.owner)
    for each in card.owner.library:
        each.shuffled = True
    place = game.random().randint(0, len(card.owner.library))
    diverted = replace(event, destination="library", position=place)
    diverted.result = successor(diverted, shuffled=True)
    return [diverted]


@RULES.outcome(c.EntersOnlyIf)
def _enters_only_if(outcome: c.EntersOnlyIf, event: Event, ctx: Context, each: Replacement) -> list[Event]:
    carry_out(outcome.effect, event, ctx)
    if ctx.done:
        return [event]
    _tell_diverted(event, "graveyard", each)
    return [] if event.origin == "graveyard" else [replace(event, destination="graveyard", result=None)]


@RULES.outcome(c.EntersUnder)
def _enters_under(outcome: c.EntersUnder, event: Event, ctx: Context, _: Replacement) -> list[Event]:
    assert event.result
    event.result.default_controller = event.player = ctx.controller
    _tell("limit.enters_under", ctx, player=ctx.controller, card=event.result)
    return [event]


@RULES.outcome(c.Instead)
def _instead(outcome: c.Instead, event: Event, ctx: Context, each: Replacement) -> list[Event]:
    if event.kind == Kind.STEP:
        _tell("effect.skipped", ctx, what=event.detail)
    elif not isinstance(outcome.effect, c.Regenerated):  # That has a line of its own.
        what = event.kind if event.kind in vars(Kind).values() else "other"
        ctx.game.log(
            "rule", "effect.replaced", rule="replacement", source=label_of(ctx.game, each), what=what
        )
    if outcome.effect:
        carry_out(outcome.effect, event, ctx)
    return []


@RULES.outcome(c.Scale)
def _scale(outcome: c.Scale, event: Event, ctx: Context, _: Replacement) -> list[Event]:
    amount = max(0, event.amount * outcome.times + value(outcome.plus, ctx)) // (1 + outcome.halved)
    key = f"effect.scaled_{event.kind}" if event.kind in _COUNTED else "effect.scaled"
    _tell(key, ctx, old=event.amount, new=amount)
    return [replace(event, amount=amount)]


@RULES.outcome(c.AsItEnters)
def _as_it_enters(outcome: c.AsItEnters, event: Event, ctx: Context, _: Replacement) -> list[Event]:
    carry_out(outcome.effect, event, ctx)
    return [event]


@RULES.outcome(c.Prevent)
def _prevent(outcome: c.Prevent, event: Event, ctx: Context, each: Replacement) -> list[Event]:
    if not preventable(ctx.game, event):
        ctx.that_much = 0
        return [event]
    most = event.amount if outcome.amount is None else min(event.amount, count(outcome.amount, ctx))
    ctx.that_much = amount = _absorb(ctx.game, each, most)
    facts = {"source": label_of(ctx.game, each), "amount": amount, "to": event.subject}
    ctx.game.log("rule", "effect.prevented", rule="prevention", **facts)
    return [replace(event, amount=event.amount - amount)]


@RULES.outcome(c.Redirect)
def _redirect(outcome: c.Redirect, event: Event, ctx: Context, each: Replacement) -> list[Event]:
    able = ctx.only_one("instruction.where_redirected", [*filter(can_be_damaged, select(outcome.to, ctx))])
    if not able:
        _tell("not_done.no_redirection", ctx, rule="redirection")
        return [event]
    to = able[0]
    ctx.that_much = amount = _absorb(ctx.game, each, event.amount)
    _tell("effect.redirected", ctx, rule="redirection", amount=amount, to=to)
    player = to if isinstance(to, Player) else to.controller
    rest = replace(event, amount=event.amount - amount)
    return [rest, replace(event, subject=to, player=player, amount=amount)]


def _absorb(game: State, each: Replacement, amount: int) -> int:
    """How much of the amount a shield takes, which uses it up by as much (rule 615.7)."""
    shield = each.origin
    if not isinstance(shield, InForce) or shield.shield is None:
        return amount
    amount = min(amount, shield.shield)
    shield.shield -= amount
    game.end_effects(lambda effect: effect.shield == 0)
    return amount
