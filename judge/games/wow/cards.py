"""The bundled cards, and those that a scenario defines."""

from __future__ import annotations

import re
from typing import Any

from judge.games.wow.model import (
    Card,
    Damage,
    Destroy,
    Effect,
    Exhaust,
    Heal,
    HostControllerDiscards,
    Interrupt,
    Limit,
    Power,
    Ready,
    ReturnToHand,
)
from judge.kernel.errors import Invalid
from judge.kernel.pieces import UNKNOWN
from judge.kernel.setup import CardSetup
from judge.names import fold
from judge.record import say

BUNDLED = (
    Card(UNKNOWN, ""),
    Card("Ta'zo", "hero", health=25),
    Card("Warrax", "hero", health=30),
    Card("Apprentice Teep", "ally", 1, 2, 1, ("elusive",)),
    Card("Crazy Igvand", "ally", 2, 0, 6, ("protector",)),
    Card("Donna Calister", "ally", 5, 1, 7, ("protector",), powers=(Power("opposing_attack", Ready()),)),
    Card("Kagra of the Crossroads", "ally", 1, 1, 2, ("ferocity",)),
    Card("Lady Jaina Proudmoore", "ally", 8, 7, 4, ("unique",), stops_opposing_allies=True),
    Card("Masten Everspirit", "ally", 5, 4, 2, powers=(Power("destroyed", ReturnToHand(), optional=True),)),
    Card(
        "Voss Treebender", "ally", 1, 2, 1, powers=(Power("attacks", Exhaust(), "character", optional=True),)
    ),
    Card("Krol Blade", "weapon", 3, atk=3, strike_cost=1),
    Card("Counterspell", "ability", 2, keywords=("instant",), target="ability", effect=Interrupt()),
    Card("Fire Blast", "ability", 1, keywords=("instant",), target="character", effect=Damage(2, "fire")),
    Card("Vanquish", "ability", 4, target="ally", effect=Destroy()),
    Card(
        "Corruption",
        "ability",
        2,
        keywords=("instant",),
        target="character",
        attaches=True,
        powers=(
            Power("your_turn", Damage(1, "shadow", "host")),
            Power("host_destroyed", HostControllerDiscards()),
        ),
    ),
    Card(
        "Fireball",
        "ability",
        4,
        target="character",
        attaches=True,
        effect=Damage(4, "fire"),
        powers=(Power("your_turn", Damage(1, "fire", "host")),),
    ),
    Card(
        "Searing Totem",
        "totem",
        2,
        0,
        1,
        ("instant",),
        limit=Limit("Fire Totem", 1),
        powers=(Power("each_turn", Damage(1, "fire"), "character"),),
    ),
)

FRENCH_NAMES = {
    "Apprentice Teep": "Apprenti Teep",
    "Counterspell": "Contresort",
    "Crazy Igvand": "Igvand le Fou",
    "Fire Blast": "Trait de feu",
    "Fireball": "Boule de Feu",
    "Kagra of the Crossroads": "Kagra de la Croisée",
    "Krol Blade": "Lame de Krol",
    "Lady Jaina Proudmoore": "Dame Jaina Portvaillant",
    "Searing Totem": "Totem incendiaire",
    "Vanquish": "Terrasser",
}
"""Boule de Feu is the French article's. The others are our own, and may differ from the printed ones."""

KEYWORDS = ("elusive", "ferocity", "instant", "protector", "unique")
_TYPES: dict[str, Any] = {
    **{word: word for word in ("hero", "totem", "ally", "weapon", "equipment", "ability")},
    "creature": "ally",
    "instant": "ability",
    "sorcery": "ability",
}
"""By precedence: an "ability ally totem" is a totem."""
_LIMIT = re.compile(r"(.+?) ?\(([0-9]{1,3})\)")


def defined(setup: CardSetup) -> Card:
    details = setup.details
    words = re.findall(r"[a-z]+", fold(details.get("type", "")))
    kind = next((kind for word, kind in _TYPES.items() if word in words), None)
    if kind is None:
        fix = say("setup.one_of", options=list(dict.fromkeys(_TYPES.values())))
        raise Invalid(say("tabletop.needs_type", card=setup.name), setup.line, fix)
    if kind in ("hero", "ally", "totem") and "health" not in details:
        raise Invalid(say("tabletop.needs_key", card=setup.name, key="health"), setup.line)
    effect = _effect(setup, kind)
    written = details.get("keywords", ())
    tags = [Limit(found[1], int(found[2])) for each in written if (found := _LIMIT.fullmatch(each))]
    unread = [each for each in written if fold(each) not in KEYWORDS and not _LIMIT.fullmatch(each)]
    unread += [*(tag.tag for tag in tags[1:]), *re.findall(r".*\(.*", details.get("type", ""))]
    return Card(
        setup.name,
        kind,
        keywords=tuple(word for word in KEYWORDS if word in (*words, *map(fold, written))),
        limit=tags[0] if tags else None,
        target="character" if effect else None,
        effect=effect,
        unread=details.get("text") or ", ".join(unread),
        **{key: details[key] for key in ("cost", "atk", "health", "strike_cost") if key in details},
    )


def _effect(setup: CardSetup, kind: str) -> Effect | None:
    keys = [key for key in ("damage", "heal") if key in setup.details]
    if not keys:
        return None
    if kind != "ability":
        raise Invalid(say("tabletop.stray_key", card=setup.name, key=keys[0]), setup.line)
    if len(keys) > 1:
        raise Invalid(say("wow.one_effect", card=setup.name), setup.line)
    amount = setup.details[keys[0]]
    return Damage(amount) if keys == ["damage"] else Heal(amount)
