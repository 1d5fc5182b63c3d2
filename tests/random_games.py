"""Random scenarios in each game, for hypothesis. Many of their steps are illegal, on purpose."""

import os

from hypothesis import Phase, settings
from hypothesis import strategies as st

quick = settings(
    max_examples=int(os.environ.get("EXAMPLES", "40")),
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.generate],
)
"""Seeded, so that a failure repeats, and not shrunk, which takes minutes. Set EXAMPLES to search longer."""

PLAYERS = ["Ann", "Bob"]
TABLES = {
    "magic": {
        "options": {},
        "setup": {},
        "always": ["2 Mountain", "2 Island", "2 Swamp", "2 Plains"],
        "permanents": [
            "Grizzly Bears",
            "Wild Mongrel",
            "Blood Artist",
            "Gideon's Lawkeeper",
            "Drudge Skeletons",
            "Megrim",
            "Howling Mine",
            "Dauthi Slayer",
            "Nissa Revane",
            "Viridian Emissary",
            "Lightning Greaves",
            "Humility",
        ],
        "spells": [
            "Shock",
            "Doom Blade",
            "Living Death",
            "Think Twice",
            "Silence",
            "Swords to Plowshares",
            "Forest",
        ],
        "verbs": ["cast", "cast", "activate", "play"],
        "steps": ["upkeep", "precombat_main", "declare_attackers", "declare_blockers", "end"],
    },
    "wow": {
        "options": {},
        "setup": {"hero": "Warrax", "resources": 8},
        "always": [],
        "permanents": ["Masten Everspirit", "Crazy Igvand", "Krol Blade", "Voss Treebender", "Searing Totem"],
        "spells": [
            "Fire Blast",
            "Fireball",
            "Counterspell",
            "Vanquish",
            "Corruption",
            "Lady Jaina Proudmoore",
        ],
        "verbs": ["play", "play", "play", "resource", "strike", "protect"],
        "steps": ["ready", "action", "end"],
    },
    "calamyths": {
        "options": {
            "cards": {
                "Field": {"type": "land", "mana": 1},
                "Wolf": {"type": "creature", "cost": 1, "attack": 2, "health": 1},
                "Oak": {"type": "creature", "cost": 2, "attack": 1, "health": 3},
                "Spark": {"type": "preste", "cost": 1, "damage": 2},
            }
        },
        "setup": {"life": 20},
        "always": ["3 Field"],
        "permanents": ["Wolf", "Oak"],
        "spells": ["Spark", "Field"],
        "verbs": ["play"],
        "steps": ["main", "attack", "end"],
    },
}


@st.composite
def scenarios(draw, game=None):
    game = game or draw(st.sampled_from(sorted(TABLES)))
    table = TABLES[game]
    players = {
        name: table["setup"]
        | {
            "battlefield": table["always"] + draw(_some(table["permanents"], 3)),
            "hand": draw(_some(table["spells"] + table["permanents"][:2], 4)),
        }
        for name in PLAYERS
    }
    script = [draw(_step(game, players)) for _ in range(draw(st.integers(4, 12)))]
    return {"game": game, "choices": "assume", **table["options"], "players": players, "script": script}


def _some(names, most):
    return st.lists(st.sampled_from(names), min_size=1, max_size=most)


@st.composite
def _step(draw, game, players):
    table = TABLES[game]
    player = draw(st.sampled_from(PLAYERS))
    other = next(name for name in PLAYERS if name != player)
    own, theirs = (
        st.sampled_from(players[name]["battlefield"][len(table["always"]) :]) for name in (player, other)
    )
    verb = draw(st.sampled_from([*table["verbs"], *table["verbs"], "attack", "block", "resolve", "go_to"]))
    if verb == "resolve":
        return {"resolve": draw(st.sampled_from(["top", "all"]))}
    if verb == "go_to":
        return {"go_to": draw(st.sampled_from(table["steps"]))}
    if verb == "attack" or (verb == "block" and game == "wow"):
        return {"player": player, "attack": [draw(own)]} | (
            {"against": draw(theirs)} if game == "wow" else {}
        )
    if verb == "block":
        return {"player": player, "block": {draw(own): draw(theirs)}}
    held = st.sampled_from(players[player]["hand"])
    step = {"player": player, verb: draw(own if verb in ("activate", "strike", "protect") else held)}
    return step | ({"at": draw(st.sampled_from(table["steps"]))} if draw(st.integers(0, 3)) == 0 else {})
