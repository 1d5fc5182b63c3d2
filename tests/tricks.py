"""Scenarios in which Ann holds Trick, a made-up card whose text is under test."""

import json

from playing import clean

CARDS = {
    "Cub": {"cost": "{G}", "type": "Creature — Bear", "power": 1, "toughness": 1},
    "Ox": {"cost": "{3}{G}", "type": "Creature — Ox", "power": 4, "toughness": 4},
    "Relic": {"cost": "{2}", "type": "Artifact"},
    "Doom": {"cost": "{B}", "type": "Instant", "text": "Destroy target permanent."},
}
RESOLVE = {"resolve": "all"}


def cast(card="Trick", player="Ann", **details):
    return {"player": player, "cast": card, **details}


def answer(reply, player="Ann"):
    return {"player": player, "choose": reply}


def scenario(text, script, ann=None, bob=None, kind="Sorcery", cost="{X}{U}"):
    body = {"power": 2, "toughness": 2} if "Creature" in kind else {}
    ann = dict(ann or {})
    ann["hand"] = ["Trick", *ann.get("hand", [])]
    cards = CARDS | {"Trick": {"cost": cost if "X" in text else "{U}", "type": kind, "text": text, **body}}
    whole = {"mana": "assumed", "cards": cards, "players": {"Ann": ann, "Bob": bob or {}}, "script": script}
    return json.dumps(whole, ensure_ascii=False)


def check(text, script, facts, **setup):
    return clean(scenario(text, [*script, {"expect": facts}], **setup))
