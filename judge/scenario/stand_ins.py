"""`2/2 with flying`, `sorcery`: a card that is named by all that matters about it."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from judge.colors import COLOR_WORDS
from judge.names import fold

KEYWORDS = {
    "flying": "flying|vol",
    "reach": "reach|portee",
    "trample": "trample|pietinement",
    "deathtouch": "deathtouch|contact mortel",
    "first strike": "first strike|initiative",
    "double strike": "double strike|double initiative",
    "lifelink": "lifelink|lien de vie",
    "haste": "haste|celerite",
    "hexproof": "hexproof|defense talismanique",
    "shroud": "shroud|linceul",
    "defender": "defender|defenseur",
    "infect": "infect|infection",
    "wither": "wither|fletrissure",
    "fear": "fear|peur",
    "prowess": "prowess|prouesse",
    "undying": "undying|survivance",
    "persist": "persist|persistance",
    "shadow": "shadow|distorsion",
    **{word: word for word in ("vigilance", "menace", "indestructible", "flash", "intimidate", "flanking")},
    **{word: word for word in ("ferocity", "elusive", "protector", "stealth")},
    **{
        f"protection from {color}": f"protection from {color}|pro {color}|pro-{color}"
        f"|protection contre le {spellings.split('|')[1]}"
        for color, spellings in COLOR_WORDS.items()
    },
}
"""Each word as the rules have it, with the ways to say it."""

NOUNS = {
    **dict.fromkeys(("flier", "flyer", "volant", "volante"), "flying"),
    "trampler": "trample",
    "lifelinker": "lifelink",
    "deathtoucher": "deathtouch",
    "first striker": "first strike",
    "double striker": "double strike",
}
"""What a creature with a keyword is called."""
KINDS = {
    "Land": "land|terrain",
    "Instant": "instant|ephemere",
    "Sorcery": "sorcery|rituel",
    "Artifact": "artifact|artefact",
    "Enchantment": "enchantment|enchantement",
}
"""A card of which only the type matters."""

_KIND = {word: kind for kind, spellings in KINDS.items() for word in spellings.split("|")}
_COLOR = {word: color for color, spellings in COLOR_WORDS.items() for word in spellings.split("|")}
_KEYWORD = {word: keyword for keyword, spellings in KEYWORDS.items() for word in spellings.split("|")}
_SIZE = re.compile(r"(?P<before>[a-z -]*)\b(?P<power>\d{1,4})/(?P<toughness>\d{1,4})(?P<after>(?:,? .*)?)")
_TOKEN = re.compile(r"(?: ([a-z]+))? token\b")
_QUALITIES = sorted({*_COLOR, *_KEYWORD, *NOUNS, "creature", "vanilla"}, key=len, reverse=True)
_QUALITY = rf"(?:,? (?:with|avec|and|et))?,? (?:le |la |l')?({'|'.join(_QUALITIES)})\b"
"""It is long, and so is compiled only when it is needed."""


class StandIn(NamedTuple):
    power: str
    """Empty, like `toughness`, if it is no creature."""
    toughness: str
    details: dict[str, Any]
    """Its `colors` and `keywords`, if it has any, or its `type`."""
    token: bool = False


def stand_in(name: str) -> StandIn | None:
    if "/" not in name:
        kind = _KIND.get(fold(name))
        return StandIn("", "", {"type": kind}) if kind else None
    token = _TOKEN.search(fold(name))
    subtype = token[1] if token and token[1] and not re.match(_QUALITY, f" {token[1]}") else ""
    plain = fold(name).replace(f" {subtype} token" if subtype else " token", "", 1) if token else fold(name)
    if not (found := _SIZE.fullmatch(plain)):
        return None
    before = f" {found['before']}".rstrip()
    if before.startswith((" with", " avec", " and", " et ", " le ", " la ")):
        return None
    words, rest = [], before + found["after"]
    while quality := re.match(_QUALITY, rest):
        words.append(quality[1])
        rest = rest[quality.end() :]
    details: dict[str, Any] = {
        "colors": [_COLOR[word] for word in words if word in _COLOR],
        "keywords": [keyword for word in words if (keyword := _KEYWORD.get(word) or NOUNS.get(word))],
    }
    details = {key: each for key, each in details.items() if each}
    details |= {"type": f"Creature — {subtype.title()}"} if subtype else {}
    return None if rest else StandIn(found["power"], found["toughness"], details, bool(token))
