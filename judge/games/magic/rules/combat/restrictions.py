"""Effects on a declaration as a whole, on what it costs, and on the combat rules that it is let off."""

from __future__ import annotations

import sys
from collections.abc import Sequence

from judge.games.magic.model.combat import Alone, Assigns, AtMost, BlockedBy, BlocksMore, Toll
from judge.games.magic.model.effects import PayMana
from judge.games.magic.model.events import Kind
from judge.games.magic.rules.casting.price import Price
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.evaluate import count, execute, fits, matches
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import active, applying
from judge.games.magic.rules.objects import Obj, Player
from judge.games.magic.rules.refusals import (
    because,
    cause,
    how_they_were_tapped,
    refused,
)
from judge.games.magic.rules.state import State
from judge.kernel.errors import Illegal
from judge.record import say


def require_untapped_creature(obj: Obj, rule: str, role: str) -> None:
    """What it takes to be an attacker or a blocker at all (rules 508.1a, 509.1a)."""
    if not obj.is_a("Creature"):
        why = cause(obj, lambda traits: "Creature" not in traits.types, "why.unmade")
        raise refused((rule, "combat.creatures"), say("combat.not_a_creature", card=obj), *why)
    if obj.is_a("Battle"):
        raise Illegal(rule, "combat.is_a_battle", card=obj)
    if obj.tapped:
        raise refused(rule, say(f"combat.tapped_{role}", card=obj), *how_they_were_tapped([obj]))


def require_together(game: State, declared: Sequence[Event], whole: bool = True) -> None:
    """`declared` is all of one player's attacks or blocks, or if not `whole`, those so far."""
    if not declared:
        return
    kind = declared[0].kind
    rule = f"{kind}.restrictions"
    already = [obj for obj in game.battlefield if (obj.attacking if kind == Kind.ATTACK else obj.is_blocker)]
    alone = whole and len({each.subject for each in declared} | set(already)) == 1
    for each in declared:
        for limit in applying(game, Alone, each):
            if len(declared) > 1 if limit.effect.required else alone:
                key = "limit.only_alone" if limit.effect.required else "limit.not_alone"
                raise refused(rule, say(key, card=each.subject, what=kind), *because(limit))
    for cap in active(game, AtMost):
        counted = {each.subject for each in declared if matches(cap.effect.on, each, cap.context)}
        if len(counted) > cap.effect.most:
            said = say("limit.too_many", source=cap.source, most=cap.effect.most, what=kind)
            raise refused(rule, said, *because(cap))


def limiting(game: State, possible: Sequence[Event]) -> bool:
    """Whether an effect makes one of these depend on the rest of the declaration."""
    return any(applying(game, kind, event) for kind in (Alone, AtMost) for event in possible)


def require_blocked_by(attacker: Obj, number: int, whole: bool = True) -> None:
    for each in active(attacker.game, BlockedBy):
        least, most = each.effect.least if whole else 1, each.effect.most or number
        if not least <= number <= most and fits(each.effect.attacker, attacker, each.context):
            bound = least if number < least else most
            key = "limit.too_few_blockers" if number < least else "limit.too_many_blockers"
            said = say(key, attacker=attacker, count=bound, source=each.source)
            raise refused("block.restrictions", said, *because(each))


def most_blocked_by(blocker: Obj) -> int:
    effects = active(blocker.game, BlocksMore)
    more = [each.effect.additional for each in effects if fits(each.effect.blocker, blocker, each.context)]
    return sys.maxsize if None in more else 1 + sum(filter(None, more))


def pay_tolls(game: State, player: Player, declared: Sequence[Event]) -> None:
    """All of them as one cost (rules 508.1h, 509.1d)."""
    due = {(each.key, event.subject): each for event in declared for each in applying(game, Toll, event)}
    price = "".join(each.effect.mana * count(each.effect.times, each.context) for each in due.values())
    if not price:
        return
    price = Price.of(price).written
    sources, kind = list(dict.fromkeys(each.source for each in due.values())), declared[0].kind
    game.log("cost", "limit.toll", player, rule=f"{kind}.cost", cost=price, sources=sources, what=kind)
    ctx = Context(game, sources[0], player)
    ctx.paying = True
    try:
        execute(PayMana(price), ctx)
    except Illegal as refusal:
        said = say("limit.toll", player=player, cost=price, sources=sources, what=kind)
        lines = (line for each in due.values() for line in because(each))
        raise refused((f"{kind}.cost", "cost.resources"), said, refusal.reason, *lines) from None


def assigning(creature: Obj) -> dict[str, Obj]:
    """The unusual ways in which it assigns combat damage, each with what says so."""
    return {
        each.effect.how: each.source
        for each in active(creature.game, Assigns)
        if fits(each.effect.creature, creature, each.context)
    }
