"""The zones that an ability works from, where its own words say so (rule 113.6)."""

from __future__ import annotations

from msgspec.structs import replace

from judge.games.magic.model.abilities import Activated, Static, Triggered
from judge.games.magic.model.base import Ability, Node, walk
from judge.games.magic.model.conditions import AllTrue, Fits
from judge.games.magic.model.filters import In, conjuncts
from judge.games.magic.model.refs import ITSELF, THIS
from judge.games.magic.oracle.discourse import Unclear


def zone_asked(condition: Node) -> str | None:
    """For "this card is in your graveyard", that zone."""
    if not isinstance(condition, Fits) or condition.ref != THIS:
        return None
    parts = conjuncts(condition.filter)
    return next((part.zone for part in parts if isinstance(part, In) and part.zone != "battlefield"), None)


def placed(ability: Ability) -> Ability:
    """An ability that requires its card to be in some zone works from there (rule 113.6b)."""
    if not isinstance(ability, Static | Triggered | Activated):
        return ability
    condition = ability.only if isinstance(ability, Activated) else ability.condition
    asked = [zone for part in walk(condition) if (zone := zone_asked(part))]
    if not asked:
        return ability
    required = condition.conditions if isinstance(condition, AllTrue) else (condition,)
    if len(asked) > 1 or not any(zone_asked(part) for part in required if part):
        raise Unclear
    if isinstance(ability, Triggered) and any(on.subject == ITSELF for on in ability.on):
        return ability
    return replace(ability, zones=(asked[0],))
