"""Targets and modes that are named with a permanent spell, and belong to its trigger (MTR 4.2)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from judge.games.magic.model.abilities import Activated, Triggered
from judge.games.magic.model.base import has, walk
from judge.games.magic.model.events import Kind
from judge.games.magic.model.flow import Modal
from judge.games.magic.model.refs import ITSELF, Target
from judge.games.magic.rules import targeting
from judge.games.magic.rules.casting.costs import Request
from judge.games.magic.rules.memory import Memory
from judge.games.magic.rules.objects import AbilityObj, Obj, Part
from judge.kernel.errors import Illegal

_TARGETS_USED: Memory[int | None] = Memory(None)
"""How many of the early targets its triggers have taken; None until one has taken anything."""


def set_aside(spell: Obj, parts: Sequence[Part], request: Request) -> Request:
    """The request, less what only a trigger of the spell could be asking for."""
    effects = tuple(each.effect for each in spell.kit.triggered if _comes_with_it(each))
    if not effects or not spell.cast_as or spell.is_a("Instant") or spell.is_a("Sorcery"):
        return request
    keys: list[str] = []
    if has(effects, Modal) and not any(has(part.effect, Modal) for part in parts):
        keys += ["modes"]
    if has(effects, Target) and not any(map(targeting.slots, parts)):
        keys += ["targets", "divide"]
    spell.cast_as.notes.early = {key: request[key] for key in keys if request.get(key)}
    return {key: value for key, value in request.items() if key not in keys}


def _comes_with_it(ability: Activated | Triggered) -> bool:
    return isinstance(ability, Triggered) and any(
        (on.destination == "battlefield" or on.kind == Kind.CAST) and ITSELF in walk(on.subject)
        for on in ability.on
    )


def answer_for(item: AbilityObj, announce: Callable[[AbilityObj, Request], None]) -> Request:
    """What this trigger takes of it: as many of the targets as it can. If it cannot, its player is asked."""
    game, source, effect = item.game, item.source, item.ability.effect
    early = source.cast_as.notes.early if source.cast_as else {}
    if not early or not _comes_with_it(item.ability) or not has(effect, Modal, Target):
        return {}
    used = _TARGETS_USED[source]
    targets = early.get("targets", ())[used or 0 :]
    keys = ("modes", "divide") if has(effect, Modal) else ("divide",)
    rest: dict[str, Any] = {key: early[key] for key in keys if key in early and used is None}
    requests: list[Request] = [rest | {"targets": targets[:size]} for size in range(len(targets), 0, -1)]
    refusals, taken = [], dict[str, Any]()
    for request in (*requests, *([rest] if rest else [])):
        try:
            with game.trial():
                announce(item, request)
        except Illegal as refusal:
            refusals.append(refusal.reason)
        else:
            taken, _TARGETS_USED[source] = dict(request), (used or 0) + len(request.get("targets", ()))
            break
    if refusals and "targets" not in taken:
        game.log("warning", "trigger.early_refused", item=item, reason=refusals[-1])
    return taken
