"""`2/2 with flying`: a creature that is named by all that matters about it."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from judge.names import fold

COLORS = {
    "white": "white|blanc|blanche",
    "blue": "blue|bleu|bleue",
    "black": "black|noir|noire",
    "red": "red|rouge",
    "green": "green|vert|verte",
}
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
        f"protection from {color}": f"protection from {color}|protection contre le {spellings.split('|')[1]}"
        for color, spellings in COLORS.items()
    },
}
"""Each word as the rules have it, with the ways to say it."""

_COLOR = {word: color for color, spellings in COLORS.items() for word in spellings.split("|")}
_KEYWORD = {word: keyword for keyword, spellings in KEYWORDS.items() for word in spellings.split("|")}
_ADJECTIVE = {"flier": "flying", "flyer": "flying", "volante": "flying", "volant": "flying", **_KEYWORD}
_SHAPE = re.compile(
    r"(?P<before>(?:[a-z]+ )*)(?P<power>\d{1,4})/(?P<toughness>\d{1,4})(?P<after>(?: [a-z]+)*?)"
    r"(?: (?:with|avec) (?P<keywords>.+))?"
)
_SEPARATOR = re.compile(r",? (?:and|et) |, ")
_ARTICLE = re.compile(r"^(?:le |la |l')")


class StandIn(NamedTuple):
    power: str
    toughness: str
    details: dict[str, Any]
    """Its `colors` and `keywords`, if it has any."""


def stand_in(name: str) -> StandIn | None:
    if "/" not in name or not (found := _SHAPE.fullmatch(fold(name))):
        return None
    plain = [word for word in (found["before"] + found["after"]).split() if word != "creature"]
    listed = [_ARTICLE.sub("", each) for each in _SEPARATOR.split(found["keywords"] or "") if each]
    if not set(plain) <= {*_COLOR, *_ADJECTIVE} or not set(listed) <= set(_KEYWORD):
        return None
    details = {
        "colors": [_COLOR[word] for word in plain if word in _COLOR],
        "keywords": [_ADJECTIVE[word] for word in (*plain, *listed) if word in _ADJECTIVE],
    }
    return StandIn(found["power"], found["toughness"], {key: each for key, each in details.items() if each})
