"""Ability words and flavor words: labels before a dash that have no rules meaning (rules 207.2c-d)."""

from __future__ import annotations

import re

_ABILITY_WORDS = frozenset((
    "adamant", "addendum", "alliance", "battalion", "bloodrush", "celebration", "channel", "chroma",
    "cohort", "constellation", "converge", "corrupted", "council's dilemma", "coven", "delirium",
    "descend 4", "descend 8", "disappear", "domain", "eerie", "eminence", "enrage", "fateful hour",
    "fathomless descent", "ferocious", "flurry", "formidable", "grandeur", "hellbent", "heroic", "imprint",
    "infusion", "inspired", "join forces", "kinship", "landfall", "lieutenant", "magecraft", "metalcraft",
    "morbid", "opus", "pack tactics", "paradox", "parley", "radiance", "raid", "rally", "renew", "repartee",
    "revolt", "secret council", "spell mastery", "strive", "survival", "sweep", "tempting offer",
    "threshold", "undergrowth", "valiant", "vivid", "void", "will of the council",
))  # fmt: skip
# A lone word could be a keyword, so only those that are known to be flavor are passed over.
_LONE_FLAVOR_WORDS = frozenset((
    "ability", "abraxas", "affirmative", "allies", "archery", "arrest", "attack", "avoidance", "berserk",
    "berzerker", "betrayal", "blizzaga", "blizzara", "blizzard", "body-print", "boomerang", "brimstone",
    "brontosaurus", "caan", "camouflage", "ceremorphosis", "chainsword", "chaos", "chaosbringer", "cheer",
    "conceal", "cross-slash", "cura", "curaga", "cure", "dance", "darkness", "decimate", "detonate",
    "diana", "disarm", "displacement", "dissolve", "dualcast", "endurant", "engulf", "eukrasia",
    "explosive", "feed", "fira", "firaga", "fire", "friends", "grav-cannon", "hagneia", "heckle",
    "hellmasker", "hide", "immune", "impound", "intangibility", "item", "jast", "jump", "kerplunk",
    "krishna", "machina", "magic", "martyrdom", "mesmerize", "mug", "murasame", "mutsunokami", "negative",
    "net", "nitro-9", "nosh", "omnislash", "pain", "phaeron", "polymorphine", "pray", "protect",
    "protector", "radaway", "rage", "raise", "rejuvenation", "repair", "reveal", "revelation", "rosarius",
    "sarcophagus", "sec", "share", "shieldwall", "skyswarm", "slipstream", "somersault", "split",
    "spoilers", "stagger", "starfall", "starscourge", "steal", "stimpak", "stowage", "summon", "tax",
    "technopathy", "teleport", "thay", "throw", "thundaga", "thundara", "thunder", "timey-wimey", "titanic",
    "tools", "trance", "whirlwind",
))  # fmt: skip
_SMALL_WORDS = frozenset(("a", "an", "and", "for", "from", "in", "it", "of", "on", "the", "to", "with"))
_LABEL = re.compile(r"(?:^|(?<=• )|(?<=[IV] — ))([^\n—•:{\"]+?) — (?=\S)", re.MULTILINE)
_CHAPTERS = re.compile(r"[IV]+(, [IV]+)*")


def without_labels(text: str) -> str:
    return _LABEL.sub(lambda found: "" if _is_label(found[1]) else found[0], text) if " — " in text else text


def _is_label(words: str) -> bool:
    """A flavor word is in title case, which a keyword or an instruction is not."""
    if words.lower() in _ABILITY_WORDS or words.lower() in _LONE_FLAVOR_WORDS:
        return True
    parts = words.split()
    if len(parts) < 2 or _CHAPTERS.fullmatch(words):
        return words.endswith("!") and words[0].isupper()
    ends = all(len(part) > 1 and part[0].isupper() for part in (parts[0], parts[-1]))
    return ends and len(parts) < 8 and all(part in _SMALL_WORDS or not part[0].islower() for part in parts)
