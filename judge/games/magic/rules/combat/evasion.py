"""Whether one creature may block another (rule 509.1b)."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.magic.model.events import Kind
from judge.games.magic.rules.combat.restrictions import require_untapped_creature
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.evaluate.refs import defender_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding, waived
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.refusals import (
    because,
    by_keyword,
    refused,
)
from judge.games.magic.rules.targeting import by_protection, protected_from
from judge.kernel.errors import Illegal
from judge.record import say

CAN_BLOCK: dict[str, Callable[[Obj, Obj], object]] = {
    "flying": lambda blocker, attacker: blocker.has("flying") or blocker.has("reach"),
    "shadow": lambda blocker, attacker: blocker.has("shadow"),
    "horsemanship": lambda blocker, attacker: blocker.has("horsemanship"),
    "fear": lambda blocker, attacker: blocker.is_a("Artifact") or "black" in blocker.traits.colors,
    "intimidate": lambda blocker, attacker: (
        blocker.is_a("Artifact") or blocker.traits.colors & attacker.traits.colors
    ),
    "skulk": lambda blocker, attacker: (blocker.traits.power or 0) <= (attacker.traits.power or 0),
}
"""For each evasion keyword: what it takes to block an attacker that has it."""


def require_able(blocker: Obj) -> None:
    require_untapped_creature(blocker, "block.choose", "blocker")


def require_may_block(blocker: Obj, attacker: Obj) -> None:
    require_able(blocker)
    if not attacker.attacking or defender_of(attacker) is not blocker.controller:
        raise Illegal(
            "block.choose", "combat.not_attacking_you", attacker=attacker, player=blocker.controller
        )
    require_unrestricted(blocker, attacker)


def require_unrestricted(blocker: Obj, attacker: Obj) -> None:
    game, player, event = blocker.game, blocker.controller, block(blocker, attacker)
    facts, rule = {"blocker": blocker, "attacker": attacker, "player": player}, "block.restrictions"
    for keyword, can_block in CAN_BLOCK.items():
        if attacker.has(keyword) and not can_block(blocker, attacker) and not waived(game, event, keyword):
            raise by_keyword(attacker, keyword, rule, say(f"combat.evades_{keyword}", **facts))
    if blocker.has("shadow") and (not attacker.has("shadow") or waived(game, event, "shadow")):
        raise by_keyword(blocker, "shadow", rule, say("combat.blocker_has_shadow", **facts))
    for kind in filter(None, (walk.quality for walk in attacker.kit.keyword("landwalk"))):
        lands = [] if waived(game, event, "landwalk", kind) else game.permanents(player, "Land")
        if any(fits(kind, land, Context(game, attacker)) for land in lands):
            raise by_keyword(attacker, "landwalk", rule, say("combat.landwalk", kind=describe(kind), **facts))
    if protected_from(attacker, blocker):
        raise by_protection(attacker, blocker, ("protection.block", rule), say("combat.protection", **facts))
    if forbidden := forbidding(game, event):
        keys = {attacker: "combat.cant_be_blocked", blocker: "combat.own_cant_block"}
        said = say(keys.get(forbidden.source, "combat.cant_block"), source=forbidden.source, **facts)
        raise refused(rule, said, *because(forbidden))


def block(blocker: Obj, attacker: Obj) -> Event:
    return Event(Kind.BLOCK, blocker, attacker, blocker.controller)
