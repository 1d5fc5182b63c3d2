"""Each evergreen keyword works on a card that a scenario defines, and the same card without it does not."""

import json

import pytest
from playing import play

ATTACK = {"player": "Ann", "attack": ["Hero"]}
BLOCK = {"player": "Bob", "block": {"Grizzly Bears": "Hero"}}
END = {"go_to": "end"}
RESOLVE = {"resolve": "all"}
BOBS_TURN = {"turn": 2, "step": "declare_attackers"}
SHOCK = {"player": "Bob", "cast": "Shock", "targets": ["Hero"], "at": "precombat_main"}


def refused(step):
    return step | {"ruling": "illegal"}


def card(name, **facts):
    return {"expect": {"cards": {name: facts}}}


def life(**totals):
    return {"expect": {"life": totals}}


UNBLOCKABLE = [ATTACK, refused(BLOCK)]
SCRIPTS = {
    "deathtouch": [
        ATTACK,
        {"player": "Bob", "block": {"Sliver Queen": "Hero"}},
        END,
        card("Sliver Queen", zone="graveyard"),
    ],
    "defender": [refused(ATTACK)],
    "double strike": [ATTACK, END, life(Bob=14)],
    "fear": UNBLOCKABLE,
    "first strike": [ATTACK, BLOCK, END, card("Hero", zone="battlefield")],
    "flash": [{"player": "Ann", "cast": "spare", "at": "end"}],
    "flying": UNBLOCKABLE,
    "haste": [{"player": "Ann", "cast": "spare"}, RESOLVE, {"player": "Ann", "attack": ["spare"]}],
    "hexproof": [refused(SHOCK)],
    "hexproof from red": [refused(SHOCK)],
    "indestructible": [ATTACK, BLOCK, END, card("Hero", zone="battlefield")],
    "infect": [ATTACK, END, {"expect": {"poison": {"Bob": 3}, "life": {"Bob": 20}}}],
    "intimidate": UNBLOCKABLE,
    "lifelink": [ATTACK, END, life(Ann=23)],
    "menace": UNBLOCKABLE,
    "mountainwalk": UNBLOCKABLE,
    "protection from green": UNBLOCKABLE,
    "protection from creatures": UNBLOCKABLE,
    "protection from instants": [refused(SHOCK)],
    "protection from everything": [refused(SHOCK)],
    "prowess": [{"player": "Ann", "cast": "Quicken"}, RESOLVE, card("Hero", power=4)],
    "reach": [
        {"player": "Bob", "attack": ["Faerie Macabre"], "at": BOBS_TURN},
        {"player": "Ann", "block": {"Hero": "Faerie Macabre"}},
    ],
    "shroud": [refused(SHOCK)],
    "trample": [ATTACK, BLOCK, END, life(Bob=19)],
    "vigilance": [ATTACK, card("Hero", tapped=False)],
    "ward {2}": [SHOCK, RESOLVE, card("Hero", zone="battlefield")],
}


def outcome(keywords, script, kind="Creature — Scout"):
    hero = {"cost": "{U}", "type": kind, "power": 3, "toughness": 2, "keywords": keywords}
    in_hand = any("spare" in step.values() for step in script)
    ann = {"battlefield": ["Island"], "hand": ["Quicken"]}
    ann["hand" if in_hand else "battlefield"].append({"card": "Hero", "id": "spare"})
    bob = {"battlefield": ["Grizzly Bears", "Sliver Queen", "Faerie Macabre", "Mountain"], "hand": ["Shock"]}
    players = {"Ann": ann, "Bob": bob}
    scenario = {"choices": "assume", "cards": {"Hero": hero}, "players": players, "script": script}
    return play(json.dumps(scenario))["outcome"]


@pytest.mark.parametrize("keyword", SCRIPTS)
def test_keyword(keyword):
    assert outcome([keyword], SCRIPTS[keyword]) == "clean"
    assert outcome([], SCRIPTS[keyword]) == "flagged"


@pytest.mark.parametrize(
    ("kind", "keyword", "verb", "zone"),
    [
        ("Artifact — Equipment", "equip {1}", "activate", "battlefield"),
        ("Enchantment — Aura", "enchant creature", "cast", "hand"),
    ],
)
def test_keyword_that_attaches(kind, keyword, verb, zone):
    ann = {"battlefield": ["Island", "Grizzly Bears"], "hand": []}
    ann[zone].append("Charm")
    attach = {"player": "Ann", verb: "Charm"}
    scenario = {
        "cards": {"Charm": {"cost": "{U}", "type": kind, "keywords": [keyword]}},
        "players": {"Ann": ann, "Bob": {}},
        "script": [refused(attach | {"targets": ["Island"]}), attach | {"targets": ["Grizzly Bears"]}],
    }
    answer = play(json.dumps(scenario))
    assert answer["outcome"] == "clean"
    assert "Charm" in [each["name"] for each in answer["state"]["players"]["Ann"]["battlefield"]]
