"""The words of a World of Warcraft TCG scenario."""

from judge.kernel.vocabulary import Shortcut, Verb, Vocabulary

VOCABULARY = Vocabulary(
    steps=("ready", "draw", "action", "attack", "defend", "end", "wrap_up"),
    default_step="action",
    zones=("battlefield", "resources", "hand", "graveyard", "exile", "library"),
    verbs={
        "play": Verb(keys={"targets": "references"}, repeatable=True),
        "resource": Verb(),
        "attack": Verb("pairs", {"against": "reference"}),
        "protect": Verb(step="defend"),
        "strike": Verb(),
    },
    shortcuts={"draw": Shortcut("ready", "draw"), "end_turn": Shortcut("end", "ready", next_turn=True)},
    options={"mana": ("tracked", "assumed")},
    player_keys={"hero": "entry", "resources": "count", "exhausted_resources": "count", "life": "integer"},
    card_keys={
        "type": "text",
        "cost": "count",
        "atk": "count",
        "health": "count",
        "keywords": "texts",
        "strike_cost": "count",
        "damage": "count",
        "text": "text",
    },
    step_synonyms={
        "untap": "ready",
        "main": "action",
        "precombat_main": "action",
        "postcombat_main": "action",
        "declare_attackers": "attack",
        "attack_window": "attack",
        "declare_blockers": "defend",
        "defend_window": "defend",
        "end_of_turn": "end",
        "cleanup": "wrap_up",
    },
    key_synonyms={
        "in_play": "battlefield",
        "deck": "library",
        "removed": "exile",
        "chain": "stack",
        "baton": "priority",
        "exhausted": "tapped",
        "cast": "play",
        "target": "targets",
        "power": "atk",
        "toughness": "health",
        "keyword": "keywords",
    },
)
