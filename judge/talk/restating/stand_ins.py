"""What a model may make up for a card that the call leaves unnamed, and how the judge describes it."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from msgspec import to_builtins

from judge.colors import COLORS
from judge.games.magic.model.types import CARD_TYPES, SUBTYPES_OF, SUPERTYPES
from judge.kernel.setup import Setup
from judge.names import fold
from judge.record import Message
from judge.render.catalogue import entries
from judge.scenario.stand_ins import KEYWORDS
from judge.talk.restating.faults import Refused
from judge.talk.restating.form import Data, StandIn
from judge.talk.retelling import described
from judge.talk.story import Sketch

SIZES = ((2, 2), (1, 1), (7, 7))
"""What a creature of no stated size is tried as."""
UNSIZED = "creature"
FILLERS = ("land", "1/1", "sorcery")
"""What the unknown cards are tried as, if the game asks what they are."""

_N = r"(?:\d{1,3}|\$N)"
_BOOST = rf"[+-]{_N}/[+-]{_N}"
_THING = r"(?:creature|permanent|artifact|enchantment|land|planeswalker)"
_WORDS = r"[a-z]+(?: strike)?"
_EFFECTS = (
    rf"(?:destroy|exile|tap|untap) target {_THING}",
    r"(?:destroy|exile) all creatures",
    rf"return target {_THING} to its owner's hand",
    r"return target creature card from your graveyard to (?:the battlefield|your hand)",
    r"exile target creature, then return it to the battlefield under its owner's control",
    r"counter target spell",
    r"gain control of target creature(?: until end of turn)?",
    rf"(?:this spell|this creature|it) deals {_N} damage to (?:any target|each creature|each opponent)",
    rf"(?:target|this) creature (?:gets {_BOOST}|gains {_WORDS}) until end of turn",
    r"put a [+-]1/[+-]1 counter on (?:target|this) creature",
    r"target player (?:sacrifices a creature|discards a card)",
    rf"draw a card|you gain {_N} life|each opponent loses {_N} life",
    r"create a 1/1 white soldier creature token",
    r"add \{[wubrgc]\}|regenerate this creature|prevent all combat damage that would be dealt this turn",
)
_LEADS = (
    r"when(?:ever)? (?:this|a|another) creature (?:enters|dies|attacks|deals combat damage to a player), ",
    r"at the beginning of your (?:upkeep|end step), ",
    r"(?:\{\w\}|\{\w\}, \{t\}|[+−-]\d|sacrifice (?:a|this) creature): ",
)
_LASTING = (
    rf"(?:enchanted|equipped) creature (?:gets {_BOOST}|has {_WORDS}|can't attack or block)",
    rf"creatures you control (?:get {_BOOST}|have {_WORDS})",
    r"this creature can't (?:block|be blocked)|this spell can't be countered",
)
_PLAIN_TEXT = re.compile(rf"(?:(?:{'|'.join(_LEADS)})?(?:{'|'.join(_EFFECTS)})|{'|'.join(_LASTING)})\.?")
_PARAMETER = re.compile(rf" (?:{_N}|(?:\{{\w{{1,2}}\}})+|creature|from \w+)$")
_NAME = re.compile(r"[\w/+$' -]{1,30}")
_NOUNS = ("Equipment", "Aura", "Vehicle", "Creature", *CARD_TYPES)


def vet(name: str, card: StandIn) -> None:
    """It may have types, a size, keywords and everyday effects, and nothing else. Raises `Refused`."""
    subtypes = (word for words in SUBTYPES_OF.values() for word in words)
    kinds = {*CARD_TYPES, *SUPERTYPES, *subtypes}
    strange = [
        *([name] if not _NAME.fullmatch(name) else []),
        *(each for each in _kinds(card.type) if each not in kinds),
        *(each for each in card.keywords if _PARAMETER.sub("", fold(each)) not in keywords()),
        *(each for each in card.text.splitlines() if not _PLAIN_TEXT.fullmatch(fold(each))),
        *(each for each in (card.power, card.toughness) if isinstance(each, str) and each != "$N"),
    ]
    if strange:
        advice = f"The stand-in {name!r} cannot have {strange[0]!r}. Use only what the guide lists."
        raise Refused("restated.not_plain", advice)


@cache
def keywords() -> frozenset[str]:
    """The French glossary lists those whose names differ."""
    return frozenset((*KEYWORDS, *entries("fr", "keyword"), "protection", "flashback", "ninjutsu", "cascade"))


def is_unsized(card: StandIn) -> bool:
    return "Creature" in _kinds(card.type) and None in (card.power, card.toughness)


def definition(card: StandIn, size: tuple[int, int]) -> Data:
    """`size` makes up for what the call does not say."""
    made_up = {"power": size[0], "toughness": size[1]} if is_unsized(card) else {}
    return made_up | dict(to_builtins(card))


def descriptions(setup: Setup, unsized: set[str]) -> dict[str, Message]:
    """By name, which is the model's and is never shown."""
    placed = [entry for player in setup.players for zone in player.zones.values() for entry in zone]
    tokens = {fold(each.card) for each in placed if each.token}
    return {
        card.name: described(_sketch(card.details), fold(card.name) in tokens, card.name not in unsized)
        for card in setup.cards
    }


def _sketch(details: dict[str, Any]) -> Sketch:
    kinds = _kinds(details.get("type", "Creature"))
    size = (int(details["power"]), int(details["toughness"])) if "toughness" in details else None
    noun = next((each.lower() for each in _NOUNS if each in kinds), "card")
    colors = [COLORS.get(each.upper(), each.lower()) for each in details.get("colors", ())]
    abilities = [each.lower() for each in details.get("keywords", ())]
    return Sketch(noun=noun, size=size, keywords=abilities, colors=colors, kinds=kinds)


def _kinds(line: str) -> list[str]:
    return [each[0].upper() + each[1:] for each in line.split() if each.strip("—–-")]
