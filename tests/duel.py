"""A two-player table with made-up cards, for the tests of lasting effects."""

import json

from playing import clean, play

BEAR = {"type": "Creature — Bear", "cost": "{1}{G}", "power": 2, "toughness": 2}
STOCK = {
    "Cub": BEAR,
    "Ox": BEAR | {"type": "Creature — Ox", "power": 3, "toughness": 5},
    "Zap": {"type": "Instant", "cost": "{R}", "text": "Zap deals 3 damage to any target."},
    "Doom": {"type": "Instant", "cost": "{B}", "text": "Destroy target creature."},
}


def creature(text, **more):
    return BEAR | {"text": text} | more


def instant(text):
    return {"type": "Instant", "cost": "{W}", "text": text}


def enchantment(text):
    return {"type": "Enchantment", "cost": "{W}", "text": text}


def aura(text):
    return {"type": "Enchantment — Aura", "cost": "{W}", "text": "Enchant creature\n" + text}


def scenario(cards, ann, bob, script, **settings):
    """`ann`, `bob` and `script` are YAML; the steps of the script are one a line."""
    head = {"mana": "assumed", "cards": STOCK | cards} | settings
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in head.items()]
    lines += ["players:", f"  Ann: {{{ann}}}", f"  Bob: {{{bob}}}", "script:"]
    return "\n".join(lines + [f"  - {{{step.strip()}}}" for step in script.strip().splitlines()])


def holds(*parts, **settings):
    return clean(scenario(*parts, **settings))


def outcome(*parts, **settings):
    return play(scenario(*parts, **settings))["outcome"]
