"""Whether one creature may block another (rule 509.1b)."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.magic.model.events import Kind
from judge.games.magic.rules.context import Context
from judge.games.magic.rules.describe import describe
from judge.games.magic.rules.evaluate import fits
from judge.games.magic.rules.evaluate.refs import defender_of
from judge.games.magic.rules.events import Event
from judge.games.magic.rules.in_force import forbidding, waived
from judge.games.magic.rules.layers.causes import explained, granted, unmade
from judge.games.magic.rules.objects import Obj
from judge.games.magic.rules.targeting import protected_from, why_protected
from judge.kernel.errors import Illegal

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
    if not blocker.is_a("Creature"):
        raise explained(
            Illegal(("block.choose", "combat.creatures"), "combat.not_a_creature", card=blocker),
            unmade(blocker),
        )
    if blocker.tapped:
        raise Illegal("block.choose", "combat.tapped_blocker", card=blocker)


def require_may_block(blocker: Obj, attacker: Obj) -> None:
    game, player = blocker.game, blocker.controller
    facts = {"blocker": blocker, "attacker": attacker}
    require_able(blocker)
    if not attacker.attacking or defender_of(attacker) is not player:
        raise Illegal("block.choose", "combat.not_attacking_you", player=player, **facts)
    for keyword, can_block in CAN_BLOCK.items():
        evades = attacker.has(keyword) and not can_block(blocker, attacker)
        if evades and not waived(game, block(blocker, attacker), keyword):
            raise explained(
                Illegal((f"keyword.{keyword}", "block.restrictions"), f"combat.evades_{keyword}", **facts),
                granted(attacker, keyword),
            )
    if blocker.has("shadow") and (
        not attacker.has("shadow") or waived(game, block(blocker, attacker), "shadow")
    ):
        raise explained(
            Illegal(("keyword.shadow", "block.restrictions"), "combat.blocker_has_shadow", **facts),
            granted(blocker, "shadow"),
        )
    for walk in attacker.kit.keyword("landwalk"):
        if waived(game, block(blocker, attacker), "landwalk", walk.quality):
            continue
        if walk.quality and any(
            fits(walk.quality, land, Context(game, attacker)) for land in game.permanents(player, "Land")
        ):
            kind = describe(walk.quality)
            raise explained(
                Illegal(
                    ("keyword.landwalk", "block.restrictions"),
                    "combat.landwalk",
                    player=player,
                    kind=kind,
                    **facts,
                ),
                granted(attacker, "landwalk"),
            )
    if protected_from(attacker, blocker):
        raise explained(
            Illegal(("protection.block", "block.restrictions"), "combat.protection", **facts),
            why_protected(attacker, blocker),
        )
    if forbidden := forbidding(game, block(blocker, attacker)):
        key = "combat.cant_be_blocked" if forbidden.source is attacker else "combat.cant_block"
        raise Illegal("block.restrictions", key, source=forbidden.source, **facts)


def block(blocker: Obj, attacker: Obj) -> Event:
    return Event(Kind.BLOCK, blocker, attacker, blocker.controller)
