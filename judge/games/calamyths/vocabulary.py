"""The words of a Calamyths scenario."""

from judge.kernel.vocabulary import Shape, Shortcut, Verb, Vocabulary

HOUSE_RULES: dict[str, tuple[str, ...]] = {
    "response_order": ("last_first", "first_first"),
    "lethal_damage": ("above_health", "equal_to_health"),
    "free_summon": ("waives_nothing", "waives_mana"),
    "further_permanents": ("paid", "forbidden"),
    "summons": ("arrive_at_once", "wait_for_responses"),
    "full_hand": ("draw_and_discard", "skip_draw"),
    "damage_lasts": ("one_turn", "forever"),
    "draw_phase": ("no_prestes", "prestes_allowed"),
    "empty_library": ("skip_draw", "loses"),
}
"""The points that the published rules leave open, each with its readings. The first is the default."""
HOUSE_NUMBERS = {"starting_life": 20, "deck_size": 40}

_REMOVABLE: Shape = ("creature", "demeurant", "permanent")

VOCABULARY = Vocabulary(
    steps=("draw", "main", "attack", "end"),
    default_step="main",
    zones=("battlefield", "hand", "graveyard", "exile", "library"),
    verbs={
        "play": Verb(keys={"targets": "references", "free": "flag"}, repeatable=True),
        "activate": Verb(keys={"targets": "references"}, repeatable=True),
        "attack": Verb("pairs", {"against": "reference"}, step="attack"),
        "block": Verb("pairs", step="attack"),
        "mulligan": Verb("flag", repeatable=True),
    },
    shortcuts={
        "combat": Shortcut("main", "attack"),
        "attack": Shortcut("main", "attack"),
        "end_turn": Shortcut("end", "draw", next_turn=True),
    },
    options={
        "mana": ("tracked", "assumed"),
        "toss_winner": "text",
        **HOUSE_RULES,
        **dict.fromkeys(HOUSE_NUMBERS, "count"),
    },
    player_keys={"life": "integer"},
    card_keys={
        "type": ("creature", "land", "preste", "demeurant", "terrain", "instant"),
        "cost": "text",
        "additional_cost": "text",
        "attack": "count",
        "health": "count",
        "lineage": "text",
        "mana": "text",
        "aura": "text",
        "activation_cost": "text",
        "damage": "count",
        "boost": "text",
        "destroy": _REMOVABLE,
        "exile": _REMOVABLE,
        "revive": "flag",
        "draw": "count",
        "text": "text",
    },
    step_synonyms={
        "untap": "draw",
        "precombat_main": "main",
        "combat": "attack",
        "declare_attackers": "attack",
        "declare_blockers": "attack",
        "end_of_turn": "end",
    },
    key_synonyms={
        "in_play": "battlefield",
        "deck": "library",
        "cast": "play",
        "summon": "play",
        "target": "targets",
        "power": "attack",
        "toughness": "health",
        "extra_cost": "additional_cost",
    },
)
