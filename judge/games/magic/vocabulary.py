"""The words of a Magic scenario."""

from judge.kernel.vocabulary import Shape, Shortcut, Verb, Vocabulary

STEPS = (
    "untap", "upkeep", "draw", "precombat_main", "beginning_of_combat", "declare_attackers",
    "declare_blockers", "first_strike_damage", "combat_damage", "end_of_combat", "postcombat_main",
    "end", "cleanup",
)  # fmt: skip
ZONES = ("battlefield", "hand", "graveyard", "exile", "library", "command")
MAIN_PHASES = ("precombat_main", "postcombat_main")
COMBAT = STEPS[STEPS.index("beginning_of_combat") : STEPS.index("postcombat_main")]

_PAYING: dict[str, Shape] = {"paying": "references"}
_ANNOUNCED: dict[str, Shape] = {
    **_PAYING,
    "targets": "references",
    "x": "count",
    "modes": "counts",
    "divide": "counts",
    "pay_life": "count",
}
_CAST: dict[str, Shape] = {"using": "text", "kicker": "count", "replicate": "count", "splice": "references"}

VOCABULARY = Vocabulary(
    steps=STEPS,
    default_step="precombat_main",
    zones=ZONES,
    verbs={
        "cast": Verb(keys={**_ANNOUNCED, **_CAST}, repeatable=True),
        "activate": Verb(
            keys={**_ANNOUNCED, "ability": "count", "loyalty": "integer", "result": "text"}, repeatable=True
        ),
        "play": Verb(),
        "turn_up": Verb(keys={**_PAYING, "x": "count"}),
        "suspend": Verb(keys={**_PAYING, "x": "count"}),
        "foretell": Verb(),
        "plot": Verb(keys=_PAYING),
        "unlock": Verb(keys=_PAYING),
        "ignore": Verb(keys=_PAYING),
        "end_effect": Verb(keys=_PAYING),
        "roll": Verb(("planar",), {"result": ("blank", "chaos", "planeswalk")}),
        "attack": Verb("pairs", {"against": "reference"}, step="declare_attackers"),
        "block": Verb("pairs", step="declare_blockers"),
    },
    manual={
        "by_hand": Verb(),
        "move": Verb(
            keys={"to": (*ZONES, "library_bottom"), "from": (*ZONES, "stack"), "tapped": "flag"},
            required=("to",),
        ),
        "track_mana": Verb("flag", required=("player",)),
        "set_life": Verb("integer", required=("player",)),
        **dict.fromkeys(("gain_life", "lose_life", "draw_cards"), Verb("count", required=("player",))),
        "add_counters": Verb("integer", {"kind": "text", "to": "reference"}, required=("to",)),
        "make_token": Verb("text", {"count": "count", "tapped": "flag"}, required=("player",)),
        **dict.fromkeys(("tap", "untap"), Verb("references")),
    },
    has_policy=True,
    shortcuts={
        "draw": Shortcut("upkeep", "draw"),
        "combat": Shortcut("beginning_of_combat", "beginning_of_combat", unless_it_stops_a_trigger=True),
        "attack": Shortcut("beginning_of_combat", "declare_attackers"),
        "end_turn": Shortcut("end", "upkeep", next_turn=True),
    },
    options={
        "rules": ("current", "2014"),
        "mana": ("tracked", "assumed"),
        "plane": "texts",
        "readings": "any",
        "rel": ("regular", "competitive"),
        "format": ("constructed", "commander"),
    },
    player_keys={"life": "integer", "poison": "count", "commander_damage": "tally"},
    card_keys={
        "cost": "text",
        "type": "text",
        "power": "text",
        "toughness": "text",
        "loyalty": "count",
        "defense": "count",
        "colors": "texts",
        "keywords": "texts",
        "text": "text",
    },
    step_synonyms={
        "main": "precombat_main",
        "main_1": "precombat_main",
        "first_main": "precombat_main",
        "main_2": "postcombat_main",
        "second_main": "postcombat_main",
        "combat": "beginning_of_combat",
        "begin_combat": "beginning_of_combat",
        "start_of_combat": "beginning_of_combat",
        "attackers": "declare_attackers",
        "blockers": "declare_blockers",
        "first_strike": "first_strike_damage",
        "damage": "combat_damage",
        "end_combat": "end_of_combat",
        "end_of_turn": "end",
        "eot": "end",
    },
    key_synonyms={
        "in_play": "battlefield",
        "deck": "library",
        "command_zone": "command",
        "commander": "command",
        "commanders": "command",
        "target": "targets",
        "mode": "modes",
        "kicked": "kicker",
        "keyword": "keywords",
        "color": "colors",
        "colour": "colors",
        "colours": "colors",
    },
)
