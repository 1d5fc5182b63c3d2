"""The words of a type line (rule 205)."""

from judge.games.magic.model.word_lists import listed

SUPERTYPES = ("Basic", "Legendary", "Ongoing", "Snow", "World")
CARD_TYPES = (
    "Kindred", "Enchantment", "Artifact", "Land", "Creature", "Planeswalker", "Battle", "Instant", "Sorcery",
    "Plane",
)  # fmt: skip
PERMANENT_TYPES = frozenset({"Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"})
BASIC_LAND_TYPES = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}

ARTIFACT_TYPES = listed("artifact types")
PLANESWALKER_TYPES = listed("planeswalker types")
LAND_TYPES = listed("land types")
CREATURE_TYPES = listed("creature types")

SUBTYPES_OF = {
    "Artifact": ARTIFACT_TYPES,
    "Battle": frozenset({"Siege"}),
    "Creature": CREATURE_TYPES,
    "Enchantment": listed("enchantment types"),
    "Instant": listed("spell types"),
    "Kindred": CREATURE_TYPES,
    "Land": LAND_TYPES,
    "Planeswalker": PLANESWALKER_TYPES,
    "Sorcery": listed("spell types"),
}
